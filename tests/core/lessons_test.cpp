#include "core/lesson/built_in.h"
#include "core/lesson/lesson_file.h"
#include "core/support/input_error.h"
#include "core/training/race.h"
#include "tests/support/quoted_numbers.h"
#include "tests/support/registry.h"
#include "tests/support/text_files.h"

#include <QDir>
#include <QTest>

namespace downhill::test {

class LessonsTest : public QObject {
    Q_OBJECT

    static QDir lessonFolder() { return QFINDTESTDATA("../../resources/lessons"); }

    static void addLessonRows() {
        QTest::addColumn<QString>("name");
        for (const QFileInfo& file : lessonFolder().entryInfoList({"*.downhill"}))
            QTest::newRow(qPrintable(file.baseName())) << file.baseName();
    }

    /// Where the window would be after an attempt, and whether the page would have called it done on the way.
    struct Tried {
        Scene scene;
        std::vector<Standing> runs;
        bool metGoal = false;

        const Frame& frame() const { return *runs.front().frame; }
    };

    static Tried tried(const Solution& attempt, const Condition* goal = nullptr) {
        Tried result{attempt.scene, {}};
        std::vector<PlanPtr> plans{std::make_shared<const Plan>(attempt.scene.plan)};
        for (const PinnedRun& run : attempt.scene.pinned)
            plans.push_back(std::make_shared<const Plan>(run.plan));
        Race race;
        race.adopt(plans, attempt.scene.stop);
        race.seek(attempt.scene.position.step);
        const auto look = [&](bool withVerdict) {
            result.runs = race.standings({.withVerdict = withVerdict});
            result.scene.position.step = race.step();
            result.metGoal = result.metGoal || (goal && holds(*goal, result.scene, result.frame()));
        };
        for (StepCount nextLook = 0; attempt.plays && race.advance();)
            if (goal && race.step() >= nextLook) {
                look(false);
                nextLook = race.step() * 5 / 4;
            }
        look(true);
        return result;
    }

    struct PageCheck {
        const Page& page;
        const JsonField& scene;
        QuotedNumbers& known;
        QStringList faults = {};
        std::vector<const Task::Slip*> provoked = {};

        void verify(const JsonField& claim) {
            claim.withKeys({"page", "scene", "change", "play", "run", "facts", "slip", "sums", "given"});
            known.addAllIn(claim["change"]);
            known.addAllIn(claim["given"]);
            const Tried result = tried(readSolution(claim, scene),
                                       claim["slip"].exists() && page.task ? &page.task->goal : nullptr);
            const auto run = claim["run"].exists() ? claim["run"].whole(1, std::ssize(result.runs)) : 1;
            for (const QString& name : claim["facts"].exists() ? claim["facts"].keys() : QStringList())
                verifyFact(name, claim["facts"][name].text(), result.scene, result.runs[run - 1]);
            if (claim["slip"].exists()) {
                const Task::Slip* slip =
                    page.task ? page.task->slipIn(result.scene, result.frame()) : nullptr;
                if (!slip || slip - page.task->slips.data() + 1 != claim["slip"].whole(1, 8) ||
                    result.metGoal)
                    faults << QString("a wrong attempt meets the goal, or is not told as slip %1")
                                  .arg(claim["slip"].number());
                provoked.push_back(slip);
            }
            if (claim["sums"].exists())
                for (const JsonField& sum : claim["sums"].items(1, 100))
                    faults << known.addSum(sum.text());
        }

        /// In a race, “ended” and the verdict are those of the run's own stop.
        void verifyFact(const QString& name, const QString& claimed, const Scene& at, const Standing& run) {
            std::optional<Fact> fact = factOf(name, at, *run.frame);
            if (name == "ended")
                fact = static_cast<double>(run.endedAt.value_or(-1));
            if (name == "verdict" && run.endedAt)
                fact = nameOf(run.verdict.outcome);
            const auto* number = fact ? std::get_if<double>(&*fact) : nullptr;
            if (number ? !roundsTo(*number, claimed) : fact != Fact(claimed))
                faults << QString("%1 is %2, not %3")
                              .arg(name,
                                   number ? QString::number(*number, 'g', 10)
                                   : fact ? std::get<QString>(*fact)
                                          : "unknown",
                                   claimed);
            if (number)
                known.add(*number);
        }

        void verifyQuestion() {
            if (!page.question)
                return;
            const Question& question = *page.question;
            const auto right = std::ranges::find_if(question.choices, &Question::Choice::right);
            const bool hasChoices = right != question.choices.end();
            if (!question.asks.isEmpty()) {
                const Fact value = factOf(question.asks, page.scene, tried({page.scene}).frame()).value();
                const QString answer = hasChoices ? QString(right->text).replace(u'−', '-')
                                                  : QString::number(question.answer.value());
                if (!roundsTo(std::get<double>(value), answer))
                    faults << "the answer is not the value of " + question.asks;
            }
            static const QRegularExpression order(R"([Pp]ress \*\*(Play|Next))");
            if ((hasChoices ? right->say : question.say).contains(order))
                faults << "the reply sends the student to a button, where “then” would show the outcome";
            if (question.outcome && !question.outcome->plays && question.outcome->scene == page.scene)
                faults << "the outcome shows nothing new";
        }

        void verifyTask() {
            const Tried untouched = tried({page.scene});
            if (!page.task)
                return;
            const Task& task = *page.task;
            if (holds(task.goal, page.scene, untouched.frame()) || task.slipIn(page.scene, untouched.frame()))
                faults << "the task is judged before it is tried";
            if (task.solution ? !tried(*task.solution, &task.goal).metGoal
                              : std::ranges::count(task.goal, "practice", &Requirement::fact) == 0)
                faults << "no solution meets the goal";
            for (const Task::Slip& slip : task.slips)
                if (std::ranges::count(provoked, &slip) == 0)
                    faults << "no claim provokes the slip: " + slip.say;
        }

        void verifyQuotedNumbers() {
            QStringList texts{page.title, page.text, page.notes};
            if (const auto& question = page.question) {
                texts << question->text << question->say;
                if (question->answer)
                    texts << QString::number(*question->answer, 'g', 10);
                for (const Question::Choice& choice : question->choices)
                    texts << (choice.right ? choice.text : QString()) << choice.say;
                for (const Question::Miss& miss : question->misses)
                    texts << miss.say;
            }
            if (page.task) {
                texts << page.task->text << page.task->praise;
                for (const Task::Slip& slip : page.task->slips)
                    texts << slip.say;
            }
            for (const QString& number : known.unknownIn(texts.join('\n')))
                faults << "nothing backs the number " + number;
        }
    };

    static QString answerOn(const Page& page) {
        if (!page.question)
            return "-";
        const std::vector<Question::Choice>& choices = page.question->choices;
        if (choices.empty())
            return page.question->answer ? QString::number(*page.question->answer) : "?";
        return '#' +
               QString::number(std::ranges::find_if(choices, &Question::Choice::right) - choices.begin() + 1);
    }

private slots:
    void everyClaimIsTrue_data() { addLessonRows(); }
    void everyClaimIsTrue() {
        QFETCH(QString, name);
        try {
            const JsonField root =
                JsonField::parse(readTextFile(lessonFolder().filePath(name + ".downhill")));
            const JsonField claims =
                JsonField::parse(readTextFile(QFINDTESTDATA("../lessons/" + name + ".json")));
            const Lesson lesson = readLesson(root);
            const std::vector<JsonField> scenes = pageScenes(root);
            QStringList faults;
            QuotedNumbers known; // a page may recall what an earlier one found
            for (int index = 0; index < std::ssize(lesson.pages); ++index) {
                PageCheck check{lesson.pages[index], scenes[index], known};
                known.addAllIn(root["pages"].at(index));
                for (const JsonField& claim : claims.items(1, 1000))
                    if (claim["page"].whole(1, std::ssize(lesson.pages)) == index + 1)
                        check.verify(claim);
                check.verifyQuestion();
                check.verifyTask();
                check.verifyQuotedNumbers();
                for (const QString& fault : check.faults)
                    faults << QString("page %1: %2").arg(index + 1).arg(fault);
            }
            for (const QString& fault : faults)
                qWarning("%s", qUtf8Printable(fault));
            QVERIFY(faults.isEmpty());
        } catch (const InputError& error) {
            QFAIL(error.what());
        }
    }

    void eachLessonAsksAndSetsTasks_data() { addLessonRows(); }
    void eachLessonAsksAndSetsTasks() {
        QFETCH(QString, name);
        const Lesson lesson =
            readLesson(JsonField::parse(readTextFile(lessonFolder().filePath(name + ".downhill"))));
        QVERIFY(
            std::ranges::any_of(lesson.pages, [](const Page& page) { return page.question.has_value(); }));
        if (name.front().isDigit())
            QVERIFY(std::ranges::count_if(lesson.pages, [](const Page& page) {
                        return page.task && !page.task->slips.empty();
                    }) >= 2);
    }

    void eachLessonEndsWithARecap() {
        for (const LessonEntry& entry : builtInLessons()) {
            const LessonPtr lesson = builtInLesson(entry.id);
            const Page& last = lesson->pages.back();
            QVERIFY2(entry.number == 0 || (last.title == "Recap" && !last.question && !last.task),
                     qPrintable(entry.id));
            QVERIFY2(std::ranges::all_of(lesson->pages, &Page::strict), qPrintable(entry.id));
        }
    }

    void theChainRuleComesBeforeBackpropagation() {
        const std::vector<LessonEntry> entries = builtInLessons();
        QList<int> numbers;
        for (QString id = "neuron"; !id.isEmpty(); id = lessonAfter(*builtInLesson(id)))
            numbers << std::ranges::find(entries, id, &LessonEntry::id)->number;
        QCOMPARE(numbers, QList({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 16, 12, 13, 14, 15, 17, 18}));
    }

    /// released-keys.txt has a line for each lesson that has been released, with the answer under each key.
    void aKeyNeverGoesToAnotherQuestion() {
        const QStringList lines = readTextFile(QFINDTESTDATA("../lessons/released-keys.txt")).split('\n');
        const std::vector<LessonEntry> entries = builtInLessons();
        for (const QString& line : lines.filter(" ")) {
            const QStringList released = line.simplified().split(' ');
            const auto entry = std::ranges::find(entries, released.front(), &LessonEntry::id);
            QVERIFY2(entry != entries.end(), qPrintable(line));
            QCOMPARE(QSet(entry->keys.begin(), entry->keys.end()).size(), entry->pages);
            const LessonPtr lesson = builtInLesson(entry->id);
            QSet<int> all;
            for (int key = 0; key + 1 < released.size(); ++key) {
                all << key;
                if (const auto page = entry->keys.indexOf(key); page >= 0)
                    QCOMPARE(entry->id + ' ' + answerOn(lesson->pages[page]),
                             entry->id + ' ' + released[key + 1]);
            }
            QVERIFY2(entry->isFinished(all) && !entry->isFinished(all - QSet{1}), qPrintable(entry->id));
        }
    }
};

DOWNHILL_TEST(LessonsTest);

} // namespace downhill::test

#include "lessons_test.moc"
