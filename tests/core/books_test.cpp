#include "core/explain/glossary.h"
#include "core/explain/matrix_form.h"
#include "core/explain/numbers.h"
#include "core/explain/phase_text.h"
#include "core/explain/symbols.h"
#include "core/export/arithmetic.h"
#include "core/landscape/surface.h"
#include "core/lesson/built_in.h"
#include "core/notation/markup.h"
#include "core/practice/marking.h"
#include "core/practice/practice_words.h"
#include "core/practice/progress.h"
#include "core/scene/book_json.h"
#include "core/scene/book_words.h"
#include "core/scene/terrain.h"
#include "core/support/input_error.h"
#include "core/training/neighbourhood.h"
#include "tests/support/books.h"
#include "tests/support/practice.h"
#include "tests/support/registry.h"

namespace downhill::test {

class BooksTest : public QObject {
    Q_OBJECT

    static Scene twoRows() {
        return sceneWith(
            R"("data": {"inputs": [[1, 0.5], [-1, 2]], "targets": [[0.9], [0.2]]}, "training": {"rate": 0.5},
            "network": {"layers": [{"activation": "sigmoid", "weights": [[0.2, -0.4], [0.7, 0.1]], "biases": [0.1, -0.3]},
                                   {"activation": "sigmoid", "weights": [[0.5, -0.6]], "biases": [0.2]}]})");
    }

    /// Li Hang's example 2.1.
    static Scene threePoints() { return perceptronOn("[[3, 3], [4, 3], [1, 1]]", "[[1], [1], [0]]"); }

    static Exercise exerciseAsWritten(const Scene& scene) {
        setLettering(scene.lettering.value_or(Lettering()));
        return exerciseIn(scene);
    }

    static const Query& asked(const Exercise& exercise, const QString& name) {
        const auto question =
            std::ranges::find(exercise.questions, name, [](const Query& q) { return plainText(q.name); });
        if (question == exercise.questions.end())
            qFatal("Nothing is called %s", qPrintable(name));
        return *question;
    }

    static QString marked(const Scene& scene, const QString& name, double typed) {
        const Exercise exercise = exerciseIn(scene);
        const Attempt attempt = markAnswer(*exercise.frame, asked(exercise, name), typed, 4);
        return nameOf(attempt.slip) + (attempt.also == Slip::None ? "" : ' ' + nameOf(attempt.also));
    }

    static QString refusalOf(const QString& keys) {
        try {
            sceneWith(
                R"("data": {"inputs": [[1]], "targets": [[1]]}, "network": {"layers": [{"activation": "linear", "neurons": 1}]}, )" +
                keys);
        } catch (const InputError& error) {
            return error.message();
        }
        return {};
    }

private slots:
    void cleanup() {
        setLettering({});
        setMyBook({});
    }

    void hanAndKambersTablesComeOutInTheirNotation() {
        const Exercise exercise = exerciseAsWritten(inBook(hanAndKamber(), "han-kamber"));
        const std::pair<QString, double> published[] = {
            {"I₄", -0.7},    {"O₄", 0.332},   {"I₅", 0.1},    {"O₅", 0.525},   {"I₆", -0.105}, {"O₆", 0.474},
            {"w₄₆", -0.261}, {"w₅₆", -0.138}, {"w₁₄", 0.192}, {"w₁₅", -0.306}, {"w₂₄", 0.4},   {"w₂₅", 0.1},
            {"w₃₄", -0.508}, {"w₃₅", 0.194},  {"θ₆", 0.218},  {"θ₅", 0.194},   {"θ₄", -0.408}};
        for (const auto& [name, value] : published)
            QVERIFY2(std::abs(asked(exercise, name).line.result.value - value) < 5e-4, qPrintable(name));
        // The book rounds O₆ first, and so has 0.1311.
        for (const auto& [name, value] : {std::pair{"Err₆", 0.1311}, {"Err₅", -0.0065}, {"Err₄", -0.0087}})
            QCOMPARE(markAnswer(*exercise.frame, asked(exercise, name), value, 4).slip, Slip::None);
        QCOMPARE(plainText(asked(exercise, "Err₆").line.formula()), "Err₆ = (T₆ − O₆) · O₆ · (1 − O₆)");
        QCOMPARE(plainText(asked(exercise, "w₄₆").line.formula()), "w₄₆ ← w₄₆ + l · Err₆ · O₄");
        QCOMPARE(plainText(asked(exercise, "θ₄").line.formula()), "θ₄ ← θ₄ + l · Err₄");
        QCOMPARE(plainText(formulaOf({Phase::Update}, *exercise.frame)), "w ← w + l · Err · O_in");
        QCOMPARE(print(asked(exercise, "∂J/∂θ₆").line, 4).text(), "∂J/∂θ₆ = −Err₆ = −0.1312");
    }

    /// Worked out apart from Downhill, from the formulas and the start that the book gives.
    void hagansSensitivitiesHaveTheirTwo() {
        const Exercise exercise = exerciseAsWritten(inBook(sceneWith(R"(
            "data": {"inputs": [[1]], "targets": [[1.7071067811865475]]}, "training": {"rate": 0.1},
            "network": {"layers": [{"activation": "sigmoid", "weights": [[-0.27], [-0.41]], "biases": [-0.48, -0.13]},
                                   {"activation": "linear", "weights": [[0.09, -0.17]], "biases": [0.48]}]})"),
                                                           "hagan"));
        for (const auto& [name, value] : {std::pair{"s⁽²⁾", -2.5216495061943913},
                                          {"s⁽¹⁾₁", -0.04945093230795375},
                                          {"s⁽¹⁾₂", 0.0997219903504643},
                                          {"w⁽¹⁾₁₁", -0.2650549067692046},
                                          {"w⁽²⁾₁₁", 0.17089988748010126},
                                          {"b⁽²⁾", 0.7321649506194392}})
            QCOMPARE(asked(exercise, name).line.result.value, value);
        QCOMPARE(plainText(asked(exercise, "n⁽¹⁾₁").line.formula()), "n⁽¹⁾₁ = w⁽¹⁾₁₁ · p + b⁽¹⁾₁");
    }

    /// The numbers come from each book's formulas, written out apart from Downhill.
    void everyTextbookTakesItsOwnStep() {
        struct Step {
            const char* id;
            QStringList
                names; ///< of the error, the first hidden δ, the weight to there from x₂, and the last bias
            std::array<double, 4> values;
            const char* update;
        };
        const std::array mean{0.064165143388, -0.011693401407, -0.402872079978, 0.202356517234};
        const std::array turnedMean{0.064165143388, 0.011693401407, -0.402872079978, 0.202356517234};
        const std::array sum{0.128330286775, -0.011693401407, -0.405744159956, 0.204713034468};
        const std::array turnedSum{0.128330286775, 0.011693401407, -0.405744159956, 0.204713034468};
        const std::array unhalved{0.128330286775, -0.023386802814, -0.405744159956, 0.204713034468};
        const std::vector<Step> steps{
            {"downhill", {"J", "δ⁽¹⁾₁", "w⁽¹⁾₁₂", "b⁽²⁾"}, mean, "wⱼᵢ ← wⱼᵢ − α · δⱼ · aᵢ"},
            {"bishop", {"E", "δ⁽¹⁾₁", "w⁽¹⁾₁₂", "w⁽²⁾₀"}, sum, "wⱼᵢ ← wⱼᵢ − η · δⱼ · zᵢ"},
            {"fausett", {"J", "δ⁽¹⁾₁", "w⁽¹⁾₂₁", "b⁽²⁾"}, turnedMean, "wᵢⱼ ← wᵢⱼ + α · δⱼ · zᵢ"},
            {"hagan", {"F", "s⁽¹⁾₁", "w⁽¹⁾₁₂", "b⁽²⁾"}, unhalved, "wⱼᵢ ← wⱼᵢ − α · sⱼ · aᵢ"},
            {"han-kamber", {"J", "Err₃", "w₂₃", "θ₅"}, turnedSum, "wᵢⱼ ← wᵢⱼ + l · Errⱼ · Oᵢ"},
            {"haykin", {"E", "δ⁽¹⁾₁", "w⁽¹⁾₁₂", "b⁽²⁾"}, turnedMean, "wⱼᵢ ← wⱼᵢ + η · δⱼ · yᵢ"},
            {"li-hang", {"J", "δ⁽¹⁾₁", "w⁽¹⁾₁₂", "b⁽²⁾"}, mean, "w ← w + η · y · x"},
            {"mitchell", {"E", "δ₃", "w₃₂", "w₅₀"}, turnedSum, "wⱼᵢ ← wⱼᵢ + η · δⱼ · oᵢ"},
            {"ng", {"J", "dz⁽¹⁾₁", "w⁽¹⁾₁₂", "b⁽²⁾"}, mean, "wⱼᵢ ← wⱼᵢ − α · dzⱼ · aᵢ"},
            {"nielsen", {"C", "δ⁽²⁾₁", "w⁽²⁾₁₂", "b⁽³⁾"}, mean, "wⱼᵢ ← wⱼᵢ − η · δⱼ · aᵢ"}};
        QCOMPARE(steps.size(), textbooks().size());
        for (const Step& step : steps) {
            const Book book = bookNamed(step.id);
            const Exercise exercise = exerciseAsWritten(inBook(twoRows(), step.id));
            for (int i = 0; i < 4; ++i)
                QVERIFY2(std::abs(asked(exercise, step.names[i]).line.result.value - step.values[i]) < 1e-11,
                         step.id);
            QCOMPARE(plainText(updateFormulaOf(book)), step.update);
            QVERIFY(parseBook(bookText(book)) == book);
        }
    }

    void everyPerceptronEndsWhereItsBookDoes() {
        for (const auto& [id, end] : {std::pair{"li-hang", vectorOf({1, 1, -3})},
                                      {"fausett", vectorOf({1, 1, -3})},
                                      {"hagan", vectorOf({1, 1, -3})},
                                      {"mitchell", vectorOf({2, 2, -6})},
                                      {"haykin", vectorOf({2, 2, -6})}})
            QVERIFY2(trainedToVerdict(inBook(threePoints(), id)).trainer.state().parameters == end, id);
        // Only Hagan's takes a sum of 0 for a 1, and so finds nothing wrong with the first row.
        QVERIFY(trained(inBook(threePoints(), "hagan"), 1).state().parameters.isZero());
        QVERIFY(trained(inBook(threePoints(), "li-hang"), 1).state().parameters == vectorOf({3, 3, 1}));
        QVERIFY(perceptronOf(inBook(threePoints(), "bishop")) == PerceptronForm());
    }

    void adalineGoesByThatName() {
        Scene scene = threePoints();
        scene.plan.training.rate = 0.1;
        useAdaline(scene);
        QCOMPARE(titleOf(scene.plan.training.rule, scene.plan.problem), "ADALINE");
        // The sums are 0 and then 2.2, for targets of 1.
        QVERIFY(trained(scene, 2).state().parameters.isApprox(vectorOf({-0.18, -0.06, -0.02})));
    }

    void theGroundAndItsCurvatureFollow() {
        Scene plain = twoRows();
        plain.plan.problem.fitting().penalty = {0, 0.1};
        const double penalty = 0.05 * (0.04 + 0.16 + 0.49 + 0.01 + 0.25 + 0.36);
        for (const Conventions& conventions : allConventions()) {
            const double scale = (conventions.sum ? 2 : 1) * (conventions.half ? 1 : 2);
            const Scene scene = under(plain, conventions);
            QVERIFY(std::abs(trained(scene, 0).loss() - (scale * 0.064165143388 + penalty)) < 1e-11);
            const Terrain terrain =
                terrainOf(scene.plan.problem, {0, 1, false, Region{{-1, 1}, {-1, 1}}}, scene.plan.start);
            const Surface surface = computeSurface(terrain, 3, 3);
            QCOMPARE(surface.at(0, 2), terrain.lossAt({1, -1}));
            const Scene line = under(bowl(0.1), conventions);
            QVERIFY(std::abs(greatestCurvature(line.plan, line.plan.start) /
                                 greatestCurvature(bowl(0.1).plan, line.plan.start) -
                             scale) < 1e-4);
        }
    }

    void aVerdictIsTheSameInEveryBook() {
        for (const Scene& own : {bowl(0.3), bowl(5), fourValleys(4, 4), fourValleys(-9, -9), mazur()}) {
            const Verdict wanted = trainedToVerdict(own).verdict;
            Scene scene = under(own, {.sum = true, .half = false, .delta = DeltaSign::Descent});
            const double scale = 2 * scene.plan.problem.rows();
            scene.plan.training.rate /= scale;
            scene.stop.lossChange *= scale;
            const Verdict verdict = trainedToVerdict(scene).verdict;
            QCOMPARE(verdict.outcome, wanted.outcome);
            QCOMPARE(verdict.detail, wanted.detail);
        }
    }

    void onlyOurOwnRateIsMadeToSuit() {
        QCOMPARE(inBook(bowl(0.3), "bishop").plan.training.rate, 0.3);
        Scene scene = bowl(0.3);
        useBook(scene, bookNamed("bishop"), RateChosenBy::Downhill);
        QCOMPARE(scene.plan.training.rate, 0.15);
        scene = bowl(0.3);
        useBookButKeepRun(scene, bookNamed("mitchell"));
        QCOMPARE(scene.plan.problem.conventions().delta, DeltaSign::Descent);
        QCOMPARE(trained(scene, 5).loss(), trained(bowl(0.3), 5).loss());
        QCOMPARE(departuresFrom(bookNamed("mitchell"), scene), QStringList{"$J$ is a mean over the rows"});
    }

    void aThresholdIsTheBiasWithTheOtherSign() {
        const Scene scene = under(hanAndKamber(), {.threshold = true});
        QVERIFY(trained(scene, 3).state().parameters == trained(hanAndKamber(), 3).state().parameters);
        const Exercise exercise = exerciseIn(scene);
        QCOMPARE(print(asked(exercise, "z⁽¹⁾₁").line, 4).text().section(" = ", 2),
                 "0.2 · 1 + 0.4 · 0 + (−0.5) · 1 − 0.4 = −0.7");
        QVERIFY(std::abs(asked(exercise, "θ⁽²⁾").line.result.value + 0.218) < 5e-4);
        QCOMPARE(plainText(parameterSymbol(scene.plan.problem, 3)), "−θ⁽¹⁾₁");
    }

    void anAnswerOfAnotherBookIsWrongAndNamed() {
        const Conventions turned{.delta = DeltaSign::Descent};
        QCOMPARE(marked(hanAndKamber(), "δ⁽²⁾", 0.1312), "descent-delta");
        QCOMPARE(marked(hanAndKamber(), "δ⁽¹⁾₁", -0.0087), "descent-delta");
        QCOMPARE(marked(hanAndKamber(), "δ⁽²⁾", 0.2623), "descent-delta half-left-out");
        QCOMPARE(marked(under(hanAndKamber(), turned), "δ⁽²⁾", -0.1312), "gradient-delta");
        QCOMPARE(marked(under(hanAndKamber(), turned), "δ⁽²⁾", 0.5261), "slope-left-out");
        QCOMPARE(marked(under(hanAndKamber(), turned), "b⁽²⁾", 0.3361), "half-left-out");
        QCOMPARE(marked(under(hanAndKamber(), {.half = false}), "J", 0.1384), "half-put-in");
        QCOMPARE(marked(hanAndKamber(), "z⁽¹⁾₁", 0.1), "threshold-for-bias");
        QCOMPARE(marked(under(hanAndKamber(), {.threshold = true}), "z⁽¹⁾₁", 0.1), "bias-for-threshold");
        QCOMPARE(marked(under(twoRows(), {.sum = true}), "J", 0.0642), "mean-for-sum");
        QCOMPARE(marked(twoRows(), "J", 0.2567), "sum-for-mean half-left-out");
        QCOMPARE(marked(threePoints(), "ŷ", -1), "signs-for-bits");
        QCOMPARE(marked(inBook(threePoints(), "mitchell"), "ŷ", 0),
                 "activation-left-out"); // which is as likely
        QCOMPARE(marked(inBook(threePoints(), "mitchell"), "w₁", 3), "by-margin");
        QCOMPARE(marked(inBook(threePoints(), "li-hang"), "w₁", 6), "by-miss");
        QCOMPARE(diagnosisOf({0, Slip::DescentDelta}),
                 "That is right where δ = −∂J/∂z (Fausett, Han and Kamber, Haykin, Mitchell). Here δ = "
                 "∂J/∂z, which has the opposite sign.");
    }

    /// The engine itself, run under the other conventions, gives the answers to try.
    void whatAnotherErrorGivesIsNeverUnknown() {
        for (const Scene& scene : pencilScenes()) {
            if (!scene.plan.problem.hasNetwork() || scene.plan.training.rule != Rule::GradientDescent)
                continue;
            const Exercise own = exerciseIn(scene);
            for (const Conventions& conventions : allConventions()) {
                if (conventions.threshold)
                    continue;
                const Exercise other = exerciseIn(under(scene, conventions));
                for (std::size_t i = 0; i < own.questions.size(); ++i) {
                    QVERIFY(markAnswer(*own.frame, own.questions[i], other.questions[i].line.result.value, 4)
                                .slip != Slip::Unknown);
                    QVERIFY(
                        markAnswer(*other.frame, other.questions[i], own.questions[i].line.result.value, 4)
                            .slip != Slip::Unknown);
                }
            }
        }
    }

    void markedWorkTravelsWithItsBook() {
        Scene scene = practised(inBook(hanAndKamber(), "han-kamber"));
        scene.practice->topics = {Topic::Delta};
        const Exercise exercise = exerciseAsWritten(scene);
        giveAnswer(scene, exercise, -0.1312);
        giveAnswer(scene, exercise, 0.1312);
        const Scene opened = parseScene(sceneText(scene));
        QVERIFY(opened.practice == scene.practice && opened.lettering == scene.lettering);
        QCOMPARE(openQuestion(*workOn(*opened.practice, exerciseIn(opened))), 1);
        const QString report = reportText(opened);
        QVERIFY2(report.contains("Err₆\tanswered\t2\t\t−0.1312 (Err as ∂J/∂I); 0.1312") &&
                     report.contains("w₃₅ = 0.2"),
                 qPrintable(report));
        // The same numbers under another convention are another exercise.
        QCOMPARE(openQuestion(*workOn(*opened.practice, exerciseIn(under(opened, {})))), 0);
    }

    void aFileSaysOnlyWhatDiffers() {
        QVERIFY(!sceneText(mazur()).contains("conventions") && !sceneText(mazur()).contains("notation"));
        QVERIFY(sceneText(inBook(mazur(), "hagan")).contains(R"("conventions": {"half": false})"));
        QVERIFY(refusalOf(R"("conventions": {"delta": "up"})").contains("gradient, descent"));
        QVERIFY(refusalOf(R"("notation": {"output": "y"})").contains("another value"));
        QVERIFY(refusalOf(R"("notation": {"rate": "<b>"})").contains("notation.rate"));
        QCOMPARE(refusalOf(R"("notation": {"output": "y", "target": "t", "bias": "w0"})"), "");
    }

    void matricesHaveARowForEachInputWhereTheBookDoes() {
        const Exercise exercise = exerciseIn(hanAndKamber());
        setLettering(bookNamed("han-kamber").lettering);
        const MatrixTerm weights = matrixForm(*exercise.frame, {Phase::Update}, 1).front()[2];
        QCOMPARE(weights.cells.size(), 3U);
        QCOMPARE(weights.cells[2][0].value, -0.5);
        const MatrixEquation sums = matrixForm(*exercise.frame, {Phase::Forward, 1}, 1).front(); // Wᵀ · x
        QCOMPARE(sums[2].cells[0][2].value, -0.5);
        const MatrixEquation back = matrixForm(*exercise.frame, {Phase::HiddenDelta, 1}, 1).front();
        QCOMPARE(back[3].cells.size(), 2U);
        const MatrixEquation slopes = matrixForm(*exercise.frame, {Phase::WeightGradient}, 1).front();
        QVERIFY(std::abs(slopes[0].cells[2][1].value -
                         slopes[2].cells[2][0].value * slopes[4].cells[0][1].value) < 1e-15);
    }

    void wordsTakeTheLetters() {
        const Lettering mitchell = bookNamed("mitchell").lettering;
        QCOMPARE(letteredIn(mitchell, "Error J, a step of −α∇J, and %n z's"),
                 "Error E, a step of −η∇E, and %n z's");
        QCOMPARE(plainText(readText(
                     letteredIn(mitchell, "The rate $α$ (alpha) and a sum $z = wx + b$, so $a_{in} = ŷ$."))),
                 "The rate η and a sum net = wx + w₀, so o_in = o.");
        QCOMPARE(letteredIn(bookNamed("bishop").lettering, "$a = f(z)$, $E = y − ŷ$"),
                 "$z = h(a)$, $e = t − y$");
        QCOMPARE(letteredIn(mitchell, "$J = b^2 + y$", {"b", "y"}), "$E = b^2 + y$");
        setLettering(bookNamed("han-kamber").lettering);
        QVERIFY(meaningOf("l").startsWith("ℓ is the learning rate"));
        QVERIFY(meaningOf("θ").startsWith("θ is a bias"));
        QCOMPARE(meaningOf("α"), "");
    }

    void noExplanationMixesTwoNotations() {
        const QRegularExpression ours(R"([αŷ]|(?<![A-Za-z])[Jzyb](?![A-Za-z]))");
        for (const Scene& own : {mazur(), twoRows(), threePoints(), turningLine()}) {
            const Scene scene = inBook(own, "mitchell");
            setLettering(*scene.lettering);
            const auto found = ours.match(Arithmetic(scene).written(Notation::Text));
            QVERIFY2(
                !found.hasMatch(),
                qPrintable(Arithmetic(scene).written(Notation::Text).mid(found.capturedStart() - 30, 60)));
        }
    }

    void lessonsTakeTheLettersAndKeepTheirNumbers() {
        setMyBook(bookNamed("han-kamber"));
        const LessonPtr lesson = builtInLesson("backpropagation");
        QVERIFY(lesson->pages[2].scene.plan.problem.conventions() == Conventions());
        // Its δ has the other sign than Err, so it does not go by that name.
        QVERIFY2(lesson->pages[2].text.contains("$δ = (O − T)·f′(I)$"), qPrintable(lesson->pages[2].text));
        QCOMPARE(departuresFrom(myBook(), lesson->pages[2].scene),
                 QStringList{"$δ = ∂J/∂z$, and the step is subtracted"});

        setMyBook(bookNamed("mitchell"));
        const QRegularExpression ours(R"([αŷ]|(?<![A-Za-z])[Jz](?![A-Za-z]))");
        for (const LessonEntry& entry : builtInLessons()) {
            const LessonPtr each = builtInLesson(entry.id);
            for (const Page& page : each->pages) {
                const QString words = page.title + ' ' + page.text +
                                      (page.task ? page.task->text + page.task->praise : "") +
                                      (page.question ? page.question->text + ' ' + page.question->say : "");
                QVERIFY2(!words.contains(ours), qPrintable(words));
            }
        }
    }
};

DOWNHILL_TEST(BooksTest);

} // namespace downhill::test

#include "books_test.moc"
