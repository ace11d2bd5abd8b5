#include "core/explain/phase_sentences.h"

#include "core/definitions/words.h"
#include "core/explain/estimates.h"
#include "core/explain/formula_lines.h"
#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/explain/update_lines.h"
#include "core/notation/markup.h"

#include <QCoreApplication>

namespace downhill {
namespace {

class PhaseWords {
    Q_DECLARE_TR_FUNCTIONS(PhaseWords)

public:
    PhaseWords(const Frame& frame, int decimals)
        : frame_(frame),
          next_(*frame.next),
          problem_(frame.problem()),
          row_(countText(next_.followedExample + 1)),
          decimals_(decimals) {}

    QString takeRows() const {
        if (next_.batchSize == 1)
            return tr("This step learns from row %1 alone: its inputs $x$ go in, and its target $y$ is what "
                      "should come out.")
                .arg(row_);
        return (next_.batchSize == problem_.rows()
                    ? tr("This step learns from all the rows ($n = %1$).")
                    : tr("This step learns from a batch of the rows ($n = %1$)."))
                   .arg(countText(next_.batchSize)) +
               ' ' + tr("Each goes through the same arithmetic; we follow row %1.").arg(row_);
    }

    QString forward(int layer) const {
        const QString activation = wordsFor(problem_.network().layer(layer).activation).title;
        if (layer == problem_.network().depth())
            return tr("The output weighs what comes in and adds it up. Its activation (%1) turns the sum $z$ "
                      "into the prediction $ŷ$.")
                .arg(activation);
        return tr("Each neuron weighs what comes in and adds it up. Its activation (%1) turns the sum $z$ "
                  "into the signal $a$ that it passes on.")
            .arg(activation);
    }

    QString prediction() const {
        const double z = next_.pass.z[1](0, 0);
        if (problem_.network().width(1) > 1)
            return tr("Each neuron fires, or not, by the sign of its sum.");
        const Activation f = problem_.network().output();
        const QString said = targetText(next_.pass.a[1](0, 0), problem_.classes());
        if (withTieSettled(z) == 0)
            return (firesOnTie(f) ? tr("The sum is exactly 0, and %1 fires on a tie: it says %2.")
                                  : tr("The sum is exactly 0, and %1 does not fire on a tie: it says %2."))
                .arg(wordsFor(f).title, said);
        return (z > 0 ? tr("The sum is above 0, so the neuron fires: it says %1.")
                      : tr("The sum is below 0, so the neuron does not fire: it says %1."))
            .arg(said);
    }

    QString error() const {
        if (!problem_.hasNetwork())
            return tr("The height of the ground here is the formula's value.");
        QStringList said{problem_.errorScale(1) == 1
                             ? translated(definitionOf(problem_.loss()).idea)
                             : tr("Each miss is squared, so that none cancels another. With no $½$, a 2 "
                                  "comes down when we differentiate.")};
        if (next_.batchSize > 1)
            said << (conventions_.sum ? tr("$J$ is the sum of the rows' errors.")
                                      : tr("$J$ is the mean of the rows' errors."));
        if (problem_.penalty().any())
            said << tr("The penalty on the weights is added to that.");
        return said.join(' ');
    }

    QString derivatives() const {
        const Derivatives found = derivativesAt(frame_);
        QStringList said{tr("The derivative by a variable, with any others held still, is how steeply the "
                            "ground rises along it.")};
        if (found.arePiecewise)
            said << tr("The formula has several pieces, and the one that holds here counts; where two tie, "
                       "their mean.");
        if (found.areSettled)
            said << tr("The chain rule gives 0/0 or the like here, which counts as 0.");
        return said.join(' ');
    }

    QString gradient(bool ofBias) const {
        if (!problem_.hasNetwork())
            return derivatives();
        QStringList said{ofBias ? biasSlope() : weightSlope()};
        if (next_.batchSize > 1)
            said << (conventions_.sum ? tr("The step uses the sum over the rows.")
                                      : tr("The step uses the mean over the rows."));
        if (problem_.penalty().any() && !ofBias)
            said << tr("The penalty's own slope is added to that.");
        return said.join(' ');
    }

    QString outputDelta() const {
        if (!problem_.hasPlainOutput() && !definitionOf(problem_.loss()).isMatched())
            return tr("Raising one sum of a softmax lowers all its other outputs, so each $δ$ takes in the "
                      "misses of them all.");
        QStringList said{translated(definitionOf(problem_.loss()).onDelta)};
        if (problem_.errorScale(1) != 1)
            said << tr("The 2 comes down from the square.");
        if (isTurned())
            said << tr("Its sign is that of the way downhill: $δ = −∂J/∂z$.");
        return said.join(' ');
    }

    Text update(const Part& focus) const {
        const std::vector<int> free = frame_.training.freeParameters(problem_.parameterCount());
        if (free.empty())
            return Text(tr("Every parameter is frozen, so nothing changes."));
        const auto inFocus = [&](int index) {
            const Place place = problem_.placeOf(index).value_or(Place{});
            return index == focus.parameter || Part::ofNeuron(place.layer, place.neuron) == focus;
        };
        const auto first = std::ranges::find_if(free, inFocus); // the one whose line comes first
        return moveSentence(frame_, first == free.end() ? free.front() : *first);
    }

    /// None where the change of the error decides.
    std::optional<QString> otherTest() const {
        const Watch& watch = next_.after.watch;
        const bool stops = next_.stopAfter != StopReason::None;
        if (next_.stopAfter == StopReason::StepLimit)
            return tr("This step reaches the step limit, so the run stops.");
        if (!watch.measured())
            return tr("The tests wait for the end of the epoch. Rows still to come: %1.")
                .arg(countText(problem_.rows() - next_.after.position));
        if (next_.stopAfter == StopReason::Diverged)
            return tr("The error or a weight is running away, so the run stops.");
        if (next_.stopAfter == StopReason::Repeats)
            return tr("The weights are back where they were after an earlier epoch. The run would repeat "
                      "itself, so it stops.");
        if (next_.stopAfter == StopReason::Patience)
            return tr("The error on the rows held out has stopped falling, so the run stops.");
        if (definitionOf(frame_.training.rule).finish == Finish::OneEpoch)
            return stops ? tr("Every row has had its turn, so the run stops.")
                         : tr("The rule has had only a part of this epoch, so the run goes on.");
        if (!stops && meetsTest())
            return tr("The run was changed in the middle of this epoch, so the test waits for a whole one.");
        if (countsMistakes(frame_.training.rule))
            return stops
                       ? tr("A whole epoch has passed without a mistake, so the run stops.")
                       : tr("Mistakes in this epoch: %1. So the run goes on.").arg(watch.mistakesLastEpoch());
        return std::nullopt;
    }

    Text lossTest() const {
        const auto shown = [this](double loss) { return math::strong(printNumber(loss, decimals_).math()); };
        const Text went = worded(next_.batchSize < problem_.rows()
                                     ? tr("Over this epoch, the error on all rows went from %1 to %2.")
                                     : tr("The error went from %1 to %2."),
                                 {shown(next_.epochLossBefore), shown(lossAfterEpoch(frame_))});
        const bool isBelow = next_.stopAfter == StopReason::LossBelow;
        if (isBelow || (frame_.stop.lossChange == 0 && frame_.stop.lossBelow != 0))
            return went + worded(isBelow ? tr("That is below the target of %1, so the run stops.")
                                         : tr("That is not below the target of %1, so the run goes on."),
                                 {shortNumber(frame_.stop.lossBelow).math()});
        if (frame_.stop.lossChange == 0)
            return went + Text(tr("The test on its change is off, so the run goes on."));
        return went + worded(next_.stopAfter != StopReason::None
                                 ? tr("The change is less than %1, so the run stops.")
                                 : tr("The change is not less than %1, so the run goes on."),
                             {math::equation(ownSymbol(problem_, {Symbol::Tolerance}),
                                             shortNumber(frame_.stop.lossChange).math())});
    }

    Text stopTest() const {
        if (next_.stopAfter == StopReason::WeightChange)
            return worded(tr("The weights moved by less than %1, so the run stops."),
                          {shortNumber(frame_.stop.weightChange).math()});
        const auto other = otherTest();
        return other ? Text(*other) : lossTest();
    }

private:
    bool isTurned() const { return conventions_.delta == DeltaSign::Descent; }

    bool meetsTest() const {
        const Watch& watch = next_.after.watch;
        return countsMistakes(frame_.training.rule)
                   ? watch.mistakesLastEpoch() == 0
                   : std::abs(watch.loss() - watch.lossBefore()) < frame_.stop.lossChange;
    }

    QString biasSlope() const {
        if (conventions_.threshold)
            return isTurned()
                       ? tr("A threshold is taken from the sum $z$, and $δ$ points downhill, so its slope is "
                            "the neuron's $δ$ itself.")
                       : tr("A threshold is taken from the sum $z$, so its slope is the neuron's $−δ$.");
        return isTurned()
                   ? tr("A bias goes straight into the sum $z$, and $δ$ points downhill, so its slope is the "
                        "neuron's $−δ$.")
                   : tr("A bias goes straight into the sum $z$, so its slope is the neuron's $δ$ itself.");
    }

    QString weightSlope() const {
        const QString idea = tr("A weight matters as much as the signal that it carries: its slope is that "
                                "signal times the $δ$ that it feeds.");
        return isTurned() ? idea + ' ' + tr("The minus is there because $δ$ points downhill.") : idea;
    }

    const Frame& frame_;
    const StepRecord& next_;
    const Problem& problem_;
    const Conventions& conventions_ = problem_.conventions();
    QString row_;
    int decimals_;
};

/// With its formulas between dollar signs.
QString markedSentence(const Frame& frame, const Phase& phase, const PhaseWords& words) {
    switch (phase.kind) {
    case Phase::TakeRows: return words.takeRows();
    case Phase::Forward: return words.forward(phase.layer);
    case Phase::Sum:
        if (frame.problem().conventions().threshold)
            return PhaseWords::tr("Each input is multiplied by its weight, and all is added up. A threshold "
                                  "is the weight of an input that is always −1.");
        return PhaseWords::tr("Each input is multiplied by its weight, and all is added up. A bias is the "
                              "weight of an input that is always 1.");
    case Phase::Prediction: return words.prediction();
    case Phase::Error: return words.error();
    case Phase::Compare: return comparisonSentence(frame);
    case Phase::OutputDelta: return words.outputDelta();
    case Phase::HiddenDelta:
        return PhaseWords::tr("A hidden neuron has no target. The neurons that it feeds send their $δ$ back "
                              "along the same weights, and the total is scaled by its own slope.");
    case Phase::BiasGradient: return words.gradient(true);
    default: return words.gradient(false);
    }
}

} // namespace

Text phaseSentence(const Frame& frame, const Phase& phase, const Part& focus, int decimals) {
    const PhaseWords words(frame, decimals);
    if (phase.kind == Phase::Update)
        return words.update(focus);
    return phase.kind == Phase::StopTest ? words.stopTest()
                                         : readText(lettered(markedSentence(frame, phase, words)));
}

} // namespace downhill
