#include "core/explain/numbers.h"
#include "core/practice/drill.h"
#include "core/practice/marking.h"
#include "core/practice/slips.h"
#include "tests/support/practice.h"
#include "tests/support/registry.h"

#include <set>

namespace downhill::test {

class TallyTest : public QObject {
    Q_OBJECT

    static constexpr WeakSpot bias{Slip::BiasLeftOut, Topic::Sum};

    static TallyEntry on(int day, const WeakSpot& spot, int made, int avoided) {
        return {QDate(2027, 3, day), {{spot, {made, avoided}}}};
    }

    static SlipCounts countsFor(const Frame& frame, const Query& question, double typed) {
        const Attempt attempt = markAnswer(frame, question, typed, 4);
        return countsOf(frame, question, {},
                        {{}, attempt.slip == Slip::None ? Answer::Right : Answer::Open, {attempt}}, 4);
    }

    static std::vector<Scene> scenesOfEveryConvention() {
        std::vector<Scene> scenes = pencilScenes();
        for (Scene scene : {mazur(), bowl(0.3), randomScene({2, 1}, Activation::Tanh, 2)}) {
            scene.plan.problem.fitting().conventions = {true, false, DeltaSign::Descent, true};
            scenes.push_back(scene);
        }
        for (const Rule rule : {Rule::Perceptron, Rule::PerceptronMargin, Rule::Hebb})
            for (const double weight : {0.0, -0.3}) {
                scenes.push_back(
                    perceptronOn("[[2, 3], [1, 1]]", weight == 0 ? "[[-1], [1]]" : "[[1], [-1]]", "sign"));
                scenes.back().plan.start.setConstant(weight);
                scenes.back().plan.training.rule = rule;
                scenes.back().plan.training.rate = 0.3;
            }
        for (std::size_t rule = 0; rule < countOf<Rule>; ++rule)
            if (!goesRowByRow(static_cast<Rule>(rule)))
                for (Scene scene : {bowl(0.3), formulaScene("x^2 + sin(y)", {0.7, -1.3}, 0.1)}) {
                    scene.plan.training.rule = static_cast<Rule>(rule);
                    scenes.push_back(scene);
                }
        return scenes;
    }

private slots:
    void aSlipCountsOnceForAValue() {
        const Exercise exercise = exerciseIn(mazur());
        const auto counts = [&](const Answer& before, const Answer& after) {
            return countsOf(*exercise.frame, exercise.questions[0], before, after, 4);
        };
        const Attempt slip{0.0275, Slip::BiasLeftOut};
        const Answer once{{}, Answer::Open, {slip}};
        QVERIFY(counts({}, once) == SlipCounts({{bias, {1, 0}}}));
        QVERIFY(counts(once, {{}, Answer::Open, {slip, slip}}).empty());
        QVERIFY(counts(once, {{}, Answer::Right, {slip, {0.3775}}}).empty());
        QVERIFY(counts({}, {{}, Answer::Shown}).empty());
        QVERIFY(counts({}, {{}, Answer::Right, {{0.3775}}, true}).empty());
        QCOMPARE(counts({}, {{}, Answer::Shown, {}, true}).at({Slip::Unknown, Topic::Sum}).made, 1);
        const Answer right{{}, Answer::Right, {{0.3775}}};
        QCOMPARE(counts({}, right).at(bias).avoided, 1);
        QVERIFY(counts(right, right).empty());
    }

    void beingRightShowsNothingWhereTheSlipChangesNothing() {
        const Exercise exercise = exerciseIn(oneWeight());
        QVERIFY(!countsFor(*exercise.frame, exercise.questions[0], 2.25).contains(bias));
    }

    void aSlipFadesByExercisesAndGoesOnALaterDay() {
        SlipTally tally{on(1, bias, 1, 11)};
        for (const auto& [day, trend] :
             {std::pair{1, Trend::Persists}, {1, Trend::Fading}, {1, Trend::Fading}, {2, Trend::Gone}}) {
            tally.push_back(on(day, bias, 0, 1));
            QCOMPARE(weakPointsOf(tally).front().trend, trend);
        }
        tally.push_back(on(5, {Slip::BiasLeftOut, Topic::Activation}, 2, 0));
        const WeakPoint point = weakPointsOf(tally).front();
        QVERIFY(point.trend == Trend::Persists && point.count == SlipCount(3, 15) && point.days == 2 &&
                point.last == QDate(2027, 3, 5));
        QCOMPARE(point.history, std::vector({true, false, false, false, false, true}));
    }

    void beingRightElsewhereHealsNothing() {
        SlipTally tally{on(1, {Slip::WrongSign, Topic::Gradient}, 1, 0)};
        tally.insert(tally.end(), 5, on(2, {Slip::WrongSign, Topic::Sum}, 0, 4));
        tally.push_back(on(2, {Slip::Unknown, Topic::Sum}, 0, 20));
        tally.push_back(on(2, {Slip::Unknown, Topic::Gradient}, 0, 20));
        QCOMPARE(weakPointsOf(tally).front().trend, Trend::Persists);
        QCOMPARE(soundTopicsOf(tally), std::vector{Topic::Sum});
    }

    void aDrillTakesTurnsAndSkipsWhatIsGone() {
        const WeakSpot rate{Slip::RateLeftOut, Topic::Update};
        const WeakSpot input{Slip::InputLeftOut, Topic::Gradient};
        SlipTally tally{on(1, bias, 5, 0), on(1, rate, 1, 0), on(1, input, 2, 0)};
        tally.insert(tally.end(), 3, on(2, bias, 0, 1));
        QVERIFY(drillFor(weakPointsOf(tally)) == std::vector({input, rate, input, rate, input, rate}));
    }

    void everySlipThatCanBeMadeCanBeDrilledAndHealed() {
        SlipTally tally;
        for (const Scene& scene : scenesOfEveryConvention()) {
            const Exercise exercise = exerciseIn(scene);
            for (const Query& question : exercise.questions) {
                std::vector<Attempt> slips = slipsOf(*exercise.frame, question);
                slips.insert(slips.end(), {{777}, {printNumber(question.line.result.value, 2).value}});
                for (const Attempt& slip : slips)
                    tally.push_back({QDate(2027, 3, 1), countsFor(*exercise.frame, question, slip.value)});
            }
        }
        const std::vector<WeakPoint> points = weakPointsOf(tally);
        QCOMPARE(points.size(), countOf<Slip> - 1);
        const Book other{
            {true, false, DeltaSign::Descent, true}, {}, PerceptronForm{Activation::BipolarStep}};
        QStringList faults;
        std::uint32_t seed = 0;
        for (const WeakPoint& point : points)
            for (const auto& [trend, spot] : point.spots)
                for (const Book& book : {Book(), other}) {
                    const auto drill = drillQuestionFor(spot, book, ++seed);
                    if (!drill ||
                        !countsFor(*drill->frame, drill->question, drill->question.line.result.value)
                             .contains(spot))
                        faults << textOf(SlipCounts{{spot, {}}});
                }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void aDrillShowsWhatTheSlipNeedsAndIsFreshEachTime() {
        std::set<double> answers;
        for (std::uint32_t seed = 1; seed <= 20; ++seed) {
            const DrillQuestion drill =
                drillQuestionFor({Slip::UpdatedWeights, Topic::Delta}, {}, seed).value();
            const double slipped = drill.question.line.expression.evaluate([&drill](const Quantity& operand) {
                const auto updated = std::ranges::find(drill.updated, operand.symbol, &Quantity::symbol);
                return printNumber(updated == drill.updated.end() ? operand.value : updated->value, 4).value;
            });
            QCOMPARE(markAnswer(*drill.frame, drill.question, slipped, 4).slip, Slip::UpdatedWeights);
            answers.insert(drill.question.line.result.value);
        }
        QCOMPARE(answers.size(), 20U);
    }

    void aSlipInCrossEntropyIsDrilledWithIt() {
        Scene scene = mazur();
        scene.plan.problem.fitting().loss = Loss::CrossEntropy;
        const Exercise exercise = exerciseIn(scene);
        std::set<std::pair<Topic, Loss>> drilled;
        for (const Query& question : exercise.questions)
            for (const auto& [spot, count] : countsFor(*exercise.frame, question, 777))
                drilled.emplace(spot.topic, drillQuestionFor(spot, {}, 1).value().frame->problem().loss());
        using enum Topic;
        const std::set<std::pair<Topic, Loss>> expected{
            {Sum, Loss::Quadratic},      {Activation, Loss::Quadratic}, {Error, Loss::CrossEntropy},
            {Delta, Loss::CrossEntropy}, {Delta, Loss::Quadratic},      {Gradient, Loss::Quadratic},
            {Update, Loss::Quadratic}};
        QVERIFY(drilled == expected);
    }

    void readsWhatItWroteAndSkipsTheRest() {
        QVERIFY(slipCountsIn("bias-left-out:sums:" + nameOf(bias.rule) + "::2:3") ==
                SlipCounts({{bias, {2, 3}}}));
        const SlipCounts counts{
            {bias, {2, 3}},
            {{Slip::WrongWay, Topic::Update, Rule::Adam, true}, {1, 0}},
            {{Slip::WrongSign, Topic::Error, bias.rule, false, Loss::CrossEntropy}, {1, 4}}};
        QVERIFY(slipCountsIn(textOf(counts)) == counts);
        QVERIFY(slipCountsIn("new-slip:sums:adam::1:1 ::: none:sums:adam::1:1 " + textOf(counts) +
                             " wrong-sign:su") == counts);
    }
};

DOWNHILL_TEST(TallyTest);

} // namespace downhill::test

#include "tally_test.moc"
