#include "core/explain/numbers.h"
#include "core/explain/phase_text.h"
#include "core/explain/withholding.h"
#include "core/practice/progress.h"
#include "tests/support/practice.h"
#include "tests/support/registry.h"

namespace downhill::test {

class WithholdingTest : public QObject {
    Q_OBJECT

    static QStringList workingOf(const Frame& frame, const Phase& phase) {
        const PhaseText text = describePhase(frame, phase);
        QStringList lines{plainText(text.sentence)};
        for (const Line& line : text.lines)
            lines << print(line, 4).text();
        return lines;
    }

private slots:
    void aWithheldNumberPrintsAsAQuestionMark() {
        QCOMPARE(numberText(withheld) + steadyText(-withheld) + shortText(withheld), "???");
        QCOMPARE(numberText(NAN), "—");
    }

    void noPhaseStillToComeCanBeReadFromTheFrame() {
        for (const Scene& scene : pencilScenes()) {
            const Exercise exercise = exerciseIn(practised(scene));
            Work work = workOn(Practice{}, exercise).value();
            for (std::size_t open = 0; open < exercise.questions.size(); ++open) {
                const Query& asked = exercise.questions[open];
                const FramePtr shown = withoutUnknown(exercise.frame, earnedBy(work, exercise, asked.phase));
                const std::vector<Query> readable = questionsOf(*shown);
                QCOMPARE(readable.size(), exercise.questions.size());
                for (std::size_t i = 0; i < readable.size(); ++i) {
                    const double value = readable[i].line.result.value;
                    // A row's own error and gradient are not on record, but made from the values before them.
                    const bool isDerived =
                        scene.plan.problem.hasNetwork() &&
                        (readable[i].topic == Topic::Error || readable[i].topic == Topic::Gradient) &&
                        !std::isnan(readable[i].line.expression.exactly()) &&
                        (!readable[i].ofBatch || shown->next->batchSize == 1);
                    if (i >= open && !isDerived)
                        QVERIFY2(std::isnan(value), qPrintable(plainText(readable[i].name)));
                    if (readable[i].phase < asked.phase)
                        QCOMPARE(value, exercise.questions[i].line.result.value);
                }
                QCOMPARE(isWithheld(shown->next->batchLoss), asked.topic <= Topic::Error);
                if (asked.topic == Topic::Gradient)
                    QVERIFY(isWithheld(shown->next->gradient[asked.line.result.part.parameter]));
                work.answers[open].state = Answer::Skipped;
            }
        }
    }

    void aPhaseThatIsReachedIsWhole() {
        std::vector<Scene> scenes = pencilScenes();
        for (const Rule rule : {Rule::PerceptronMargin, Rule::Hebb}) {
            scenes.push_back(sceneWith(R"("data": {"inputs": [[3, 3], [1, 1]], "targets": [[1], [-1]]},
                "network": {"layers": [{"activation": "sign", "weights": [[0.5, -1]], "biases": [0]}]})"));
            scenes.back().plan.training.rule = rule;
        }
        for (const Scene& scene : scenes) {
            const Exercise exercise = exerciseIn(scene);
            for (int index = 0; index < std::ssize(exercise.phases); ++index)
                QCOMPARE(workingOf(*withoutUnknown(exercise.frame, {exercise.phases, index}),
                                   exercise.phases[index]),
                         workingOf(*exercise.frame, exercise.phases[index]));
        }
    }
};

DOWNHILL_TEST(WithholdingTest);

} // namespace downhill::test

#include "withholding_test.moc"
