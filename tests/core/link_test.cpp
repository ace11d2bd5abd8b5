#include "core/lesson/built_in.h"
#include "core/lesson/lesson_file.h"
#include "core/link.h"
#include "core/practice/progress.h"
#include "core/scene/link_packing.h"
#include "core/share.h"
#include "core/support/limits.h"
#include "tests/support/practice.h"
#include "tests/support/registry.h"
#include "tests/support/text_files.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QUrl>

namespace downhill::test {

class LinkTest : public QObject {
    Q_OBJECT

    static inline const QString site = "https://example.edu/nn/index.html";

    static QString linkTo(const Scene& scene) { return shareablesOf(scene).front().linkAt(site).value(); }
    static Scene sceneAt(const QString& link) { return readLink(link).opened.value().scene; }
    static QString linkWith(const QByteArray& text) { return site + "#scene=" + packedForLink(text).value(); }
    static QString savedPath(const QString& name) { return QFINDTESTDATA("../saved/format-1/" + name); }

    static QString refusalOf(const QString& link) {
        try {
            readLink(link);
        } catch (const InputError& error) {
            return error.message();
        }
        return {};
    }

    static Scene halfDoneHomework() {
        Scene scene = practised(oneWeight());
        scene.position.step = 2;
        scene.practice->homework = true;
        scene.practice->hints = false;
        scene.practice->student = "Ada Byron";
        giveAnswer(scene, exerciseIn(scene), 123.456);
        return scene;
    }

private slots:
    void anAddressNamesALessonOrAnExample() {
        const LessonEntry lesson = builtInLessons()[1];
        const QString address = site + "?utm_source=mail&lesson=" + lesson.id + "&page=2&language=ru&play=1";
        const Link link = readLink(address);
        QCOMPARE(link.opened.value().lesson->source, lesson.id);
        QCOMPARE(link.opened->page, 1);
        QCOMPARE(sceneText(link.opened->scene), sceneText(builtInLesson(lesson.id)->sceneOf(1)));
        QVERIFY(link.plays);
        QVERIFY(languageInLink(address) == Language::Russian);
        QVERIFY(languageInLink(site + "?language=RU-ru.") == Language::Russian);
        QVERIFY(!languageInLink(site + "?language=de"));
        QCOMPARE(readLink("(" + site + "?lesson=2&amp;page=3).").opened.value().page, 2);
        QCOMPARE(readLink("file:///c%23/downhill.html?lesson=2#top").opened.value().page, 0);
        QCOMPARE(readLink(site + "?Example=Two-Wells.").example, "two-wells");
        for (const char* ending : {"", "?", "#", "#_=_", "?lesson=&play=0", "?fbclid=7"}) {
            const Link plain = readLink(site + ending);
            QVERIFY2(!plain.opened && plain.example.isEmpty() && !plain.plays, ending);
        }
    }

    void aWrongAddressNamesItsFault() {
        QVERIFY(refusalOf(site + "?lesson=knitting").contains("“knitting”"));
        for (const QString page : {"0", "99", "two", "-1", "99999999999"})
            QVERIFY2(refusalOf(site + "?lesson=1&page=" + page).contains("page “" + page + "”"),
                     qPrintable(page));
        QVERIFY(refusalOf(site + "?page=2").contains("no lesson"));
        QVERIFY(refusalOf(site + "?lesson=1&example=xor").contains("only one"));
    }

    void aSceneComesBackWhole() {
        for (const char* name : {"scene.downhill", "adam-thawed.downhill", "wide-run.downhill"}) {
            Scene scene = loadScene(savedPath(name));
            scene.title = "Спуск & 100% #1 ∂J 😀";
            const QString link = linkTo(scene);
            QVERIFY(link.contains(QRegularExpression("html#scene=[A-Za-z0-9]+$")));
            QVERIFY(sceneAt(link).plan.saved);
            QCOMPARE(sceneText(sceneAt(link)), sceneText(scene));
        }
    }

    void theSavedLinksOpenWhole() {
        QCOMPARE(sceneText(sceneAt(readTextFile(savedPath("scene.link")))),
                 sceneText(loadScene(savedPath("scene.downhill"))));
        const Opened lecture = readLink(readTextFile(savedPath("lecture.link"))).opened.value();
        QCOMPARE(lessonText(*lecture.lesson), lessonText(*openSource(savedPath("lecture.downhill")).lesson));
        QCOMPARE(lecture.page, 1);
    }

    void mailAndChatDoNoHarm() {
        const QString link = linkTo(mazur());
        const auto wrapped = [&link](const QString& lineBreak) {
            return QString(link).replace(QRegularExpression("(.{18})"), "\\1" + lineBreak);
        };
        const auto encoded = [](const QString& text) { return QString(QUrl::toPercentEncoding(text)); };
        for (const QString& mangled :
             {link + '.', "Look: <" + link + ">, and tell me Zb", "[here](" + link + ")", wrapped("\r\n"),
              wrapped("\n> > "), wrapped("<br>"), link.left(60) + "%20 \u200B" + link.mid(60),
              QString(link).replace("#", "%23").replace("=", "%3D"), QString(link).replace("#", "?fbclid=a#"),
              "https://check.example/?url=" + encoded(encoded(wrapped("\n"))) + "&data=05"}) {
            QVERIFY2(isLink(mangled), qPrintable(mangled));
            QCOMPARE(sceneText(sceneAt(mangled)), sceneText(mazur()));
        }
    }

    void everyCutAndEveryWrongLetterIsNoticed() {
        const QString link = linkTo(oneWeight());
        for (auto at = site.size() + 2; at < link.size() - 2; ++at) {
            QVERIFY2(refusalOf(link.left(at)).contains("cut off or damaged"), qPrintable(link.left(at)));
            const QString changed = QString(link).replace(at, 1, link[at] == 'q' ? 'r' : 'q');
            QVERIFY(!refusalOf(changed).isEmpty() || sceneText(sceneAt(changed)) == sceneText(oneWeight()));
        }
    }

    void oversizedLinksAreRefused() {
        const QByteArray bomb = qCompress(QByteArray(20'000'000, ' ')).mid(4).toBase64();
        const QString link =
            site + "#scene=" + QString(bomb).replace('Z', "Za").replace('+', "Zb").replace('/', "Zc");
        QVERIFY(link.size() < limits::linkLength);
        QVERIFY(refusalOf(link).contains("holds more"));
        QVERIFY(refusalOf(site + "#scene=" + QString(2'000'000, 'A')).contains("longer than the limit"));
        const QByteArray text = sceneText(oneWeight());
        QCOMPARE(refusalOf(linkWith(text.leftJustified(limits::linkedBytes))), "");
        QVERIFY(!packedForLink(text.leftJustified(limits::linkedBytes + 1)));
    }

    void aLinkIsHeldToTheRulesOfAFile() {
        QVERIFY(refusalOf(linkWith(R"({"format": 2})")).contains("newer Downhill"));
        QVERIFY(refusalOf(linkWith(R"({"format": 1, "formula": {"expression": "x"}, "file": "a"})"))
                    .contains("file"));
        QVERIFY(
            refusalOf(linkWith(R"({"format": 1, "data": {"generated": {"shape": "line", "count": 1e9}}})"))
                .contains("count"));
    }

    void aLargeSceneGetsNoLink() {
        const auto withRows = [](int count) {
            return shareablesOf(sceneWith(R"("network": {"layers": [{"activation": "tanh", "neurons": 1}]},
                "data": {"generated": {"shape": "moons", "count": )" +
                                          QByteArray::number(count) + "}}"))
                .front();
        };
        QVERIFY(withRows(2'000).linkAt(site));
        QVERIFY(!withRows(10'000).linkAt(site));
        QVERIFY(!withRows(100'000).linkAt(site));
    }

    void homeworkIsSharedWithoutTheStudent() {
        Scene done = halfDoneHomework();
        QVERIFY(sceneText(done).contains("Ada") && sceneText(done).contains("123.456"));
        QCOMPARE(shareablesOf(done).size(), 1U);
        const Scene set = sceneAt(linkTo(done));
        QVERIFY(isSetHomework(set) && !set.practice->hints && set.practice->work.empty());
        QCOMPARE(set.practice->student, "");

        stopAsking(done, nullptr);
        done.position.step = 9;
        const std::vector<Shareable> both = shareablesOf(done);
        QCOMPARE(both.size(), 2U);
        QVERIFY(!both[0].scene.practice);
        QCOMPARE(both[0].scene.position.step, 9);
        QCOMPARE(sceneText(both[1].scene), sceneText(set));
    }

    void aLectureIsSharedWholeAndWithoutTheStudent() {
        Lesson lecture{
            "/home/ada/week1.downhill", "Week 1", {{"One", "", mazur()}, {"Two", "", halfDoneHomework()}}};
        const Shareable shared =
            shareablesOf(lecture.sceneOf(1), std::make_shared<const Lesson>(lecture), 1).front();
        const Opened opened = readLink(shared.linkAt(site).value()).opened.value();
        QCOMPARE(opened.page, 1);
        QCOMPARE(opened.lesson->pages.size(), 2U);
        QVERIFY(!isBuiltIn(*opened.lesson));
        QCOMPARE(readLink(opened.lesson->source).opened.value().lesson->source, opened.lesson->source);
        const QTemporaryDir folder;
        shared.saveAs(folder.filePath("a"));
        for (const QString& text : {QString(lessonText(*opened.lesson)), readTextFile(folder.filePath("a"))})
            QVERIFY(text.contains("Week 1") && !text.contains("Ada", Qt::CaseInsensitive) &&
                    !text.contains("123.456"));
    }

    void aLessonsPageIsSharedByNameUntilItIsChanged() {
        const LessonPtr lesson = builtInLesson("3");
        Scene scene = lesson->sceneOf(1);
        QCOMPARE(shareablesOf(scene, lesson, 1).front().linkAt(site).value(),
                 site + "?lesson=" + lesson->source + "&page=2");
        ++scene.position.step;
        QCOMPARE(sceneAt(shareablesOf(scene, lesson, 1).front().linkAt(site).value()).position,
                 scene.position);
        QCOMPARE(shareablesOf(scene, lesson, 1).back().kind, Shareable::LessonPage);
    }

    void tablesAreNotTakenForLinks() {
        for (const char* text : {"x,y\n1,2", "https://a.org/?page=2", "https://a.org/?lesson=1\t5",
                                 "url,n\nhttps://a.org/?lesson=1,5"})
            QVERIFY2(!isLink(text), text);
    }

    void aTypedAddressIsTidied() {
        QCOMPARE(pageAddressIn(" example.edu/nn/ "), "https://example.edu/nn/");
        QCOMPARE(pageAddressIn("http://ada:secret@example.edu/my course/?token=1#scene=A"),
                 "http://example.edu/my%20course/");
        for (const char* typed : {"", "my site", "javascript://a", "ftp://example.edu"})
            QCOMPARE(pageAddressIn(typed), "");
    }
};

DOWNHILL_TEST(LinkTest);

} // namespace downhill::test

#include "link_test.moc"
