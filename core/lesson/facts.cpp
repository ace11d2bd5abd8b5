#include "core/lesson/facts.h"

#include "core/lesson/asked_value.h"
#include "core/pictures/reading.h"

#include <QRegularExpression>

namespace downhill {
namespace {

using MaybeFact = std::optional<Fact>;
using FactFinder = std::function<MaybeFact(const Scene&, const Frame&)>;

template <class Value>
Fact asFact(Value value) {
    if constexpr (std::is_same_v<Value, bool>)
        return QString(value ? "yes" : "no");
    else if constexpr (std::is_enum_v<Value>)
        return nameOf(value);
    else if constexpr (std::is_arithmetic_v<Value>)
        return static_cast<double>(value);
    else
        return value;
}

template <class Find>
FactFinder ofScene(Find find) {
    return [find](const Scene& scene, const Frame&) { return asFact(find(scene)); };
}

template <class Find>
FactFinder ofFrame(Find find, bool (*applies)(const Frame&) = nullptr) {
    return [=](const Scene&, const Frame& frame) {
        return !applies || applies(frame) ? MaybeFact(asFact(find(frame))) : std::nullopt;
    };
}

int hiddenNeuronsOf(const Frame& frame) {
    int count = 0;
    for (int layer = 1; layer < frame.problem().network().depth(); ++layer)
        count += frame.problem().network().width(layer);
    return count;
}

/// The class that the network sees in the student's drawing.
MaybeFact drawingFact(const Scene& scene, const Frame& frame) {
    if (!frame.problem().hasPictures() || !scene.display.sketch)
        return std::nullopt;
    const Reading reading = readingOf(frame, scene.display, true);
    if (reading.example || reading.isBlank || !reading.said)
        return std::nullopt;
    return shortClassName(frame.problem(), *reading.said);
}

const std::map<QString, FactFinder>& plainFacts() {
    using F = const Frame&;
    using S = const Scene&;
    constexpr auto hasNetwork = [](F f) { return f.problem().hasNetwork(); };
    constexpr auto classifies = [](F f) { return f.problem().isClassifier(); };
    constexpr auto isTested = [](F f) { return f.test.has_value(); };
    static const std::map<QString, FactFinder> all{
        {"step", ofFrame([](F f) { return f.step(); })},
        {"epoch", ofFrame([](F f) { return f.state.epoch; })},
        {"phase", ofScene([](S s) { return s.position.phase; })},
        {"verdict", ofFrame([](F f) { return f.verdict ? nameOf(f.verdict->outcome) : QString("none"); })},
        {"loss", ofFrame([](F f) { return f.loss; })},
        {"test_loss", ofFrame([](F f) { return f.test->loss; }, isTested)},
        {"accuracy", ofFrame([](F f) { return f.predictions.percentRight(); }, classifies)},
        {"test_accuracy", ofFrame([](F f) { return f.test->percentRight(); },
                                  [](F f) { return f.test && f.problem().isClassifier(); })},
        {"wrong", ofFrame([](F f) { return f.predictions.count - f.predictions.right; }, classifies)},
        {"largest_weight", ofFrame([](F f) { return largestMagnitude(f.parameters()); })},
        {"rule", ofFrame([](F f) { return f.training.rule; })},
        {"rate", ofFrame([](F f) { return f.training.rate; })},
        {"batch", ofFrame([](F f) { return f.training.batchSize(f.problem().rows()); })},
        {"shuffle", ofFrame([](F f) { return f.training.shuffle; })},
        {"beta1", ofFrame([](F f) { return f.training.tuning.beta1; })},
        {"changes", ofFrame([](F f) { return f.plan->changes.size(); })},
        {"start", ofFrame([](F f) { return f.plan->initial; })},
        {"l1", ofFrame([](F f) { return f.problem().penalty().l1; })},
        {"l2", ofFrame([](F f) { return f.problem().penalty().l2; })},
        {"rows", ofFrame([](F f) { return f.problem().rows(); })},
        {"scaling", ofFrame([](F f) { return f.problem().data()->scaling(); }, hasNetwork)},
        {"error", ofFrame([](F f) { return f.problem().loss(); }, hasNetwork)},
        {"activation", ofFrame([](F f) { return f.problem().network().output(); }, hasNetwork)},
        {"first_activation",
         ofFrame([](F f) { return f.problem().network().layer(1).activation; }, hasNetwork)},
        {"layers", ofFrame([](F f) { return f.problem().network().depth(); }, hasNetwork)},
        {"hidden_neurons", ofFrame(hiddenNeuronsOf, hasNetwork)},
        {"practice", ofScene([](S s) { return QString(isPracticeFinished(s) ? "finished" : "open"); })},
        {"runs", ofScene([](S s) { return s.pinned.size() + 1; })},
        {"unit", ofScene([](S s) { return s.display.unit; })},
        {"overlay", ofScene([](S s) { return s.display.overlay; })},
        {"bend", ofScene([](S s) { return s.display.bend; })},
        {"nudged", ofScene([](S s) { return s.display.nudged; })},
        {"nudge_by", ofScene([](S s) { return s.display.nudgeBy; })},
        {"read_as", drawingFact},
        {"secant", ofScene([](S s) { return s.display.secant; })},
        {"activation_weight", ofScene([](S s) { return s.display.activationWeight; })},
        {"activation_bias", ofScene([](S s) { return s.display.activationBias; })},
    };
    return all;
}

MaybeFact outputFact(const Frame& frame, int row, int output) {
    const Predictions& predicted = frame.predictions;
    const auto shown = std::ranges::find(predicted.rows, row);
    if (shown == predicted.rows.end() || output >= predicted.outputs.rows())
        return std::nullopt;
    return predicted.outputs(output, shown - predicted.rows.begin());
}

MaybeFact neuronFact(const Frame& frame, const QString& kind, const QString& name) {
    const auto neuron = neuronNamed(name, frame.problem());
    if (!neuron || !frame.next)
        return std::nullopt;
    const Signals& pass = frame.next->pass;
    return (kind == "sum"      ? pass.z
            : kind == "signal" ? pass.a
                               : pass.delta)[neuron->layer](neuron->neuron, 0);
}

/// The parts of a frame that take work, from the cheapest to the dearest.
enum class Groundwork { None, Loss, Predictions, TestPredictions, Gradient, Verdict };

Groundwork groundworkFor(const QString& fact) {
    if (fact == u"loss")
        return Groundwork::Loss;
    if (fact == u"accuracy" || fact == u"wrong" || fact.startsWith(u"output:"))
        return Groundwork::Predictions;
    if (fact.startsWith(u"test_"))
        return Groundwork::TestPredictions;
    if (fact.startsWith(u"slope:") || fact.startsWith(u"gradient:"))
        return Groundwork::Gradient;
    return fact == u"verdict" ? Groundwork::Verdict : Groundwork::None;
}

/// False if it cannot be known in passing.
bool layGroundwork(Groundwork part, Frame& frame, Run& run) {
    Trainer& trainer = run.trainer();
    switch (part) {
    case Groundwork::None: break;
    case Groundwork::Loss: frame.loss = trainer.loss(); break;
    case Groundwork::Predictions: frame.predictions = predictRows(frame.problem(), frame.parameters()); break;
    case Groundwork::TestPredictions:
        if (frame.problem().hasTestRows())
            frame.test = predictTestRows(frame.problem(), frame.parameters());
        break;
    case Groundwork::Gradient:
        frame.gradient = trainer.gradient();
        if (!trainer.isFullBatch())
            trainer.objective().lossAndGradient(frame.parameters(), frame.gradient);
        break;
    case Groundwork::Verdict:
        if (!run.justStopped()) // a run that plays on past its stop is not judged again
            return trainer.stopReason(run.stopTests()) == StopReason::None;
        frame.verdict = frameOf(run).verdict;
    }
    return true;
}

bool meets(const Requirement& required, const Scene& scene, const Frame& frame) {
    const auto fact = factOf(required.fact, scene, frame);
    if (!fact)
        return false;
    if (const auto* word = std::get_if<QString>(&*fact))
        return required.words.contains(*word, Qt::CaseInsensitive);
    // A sum of tenths may miss a round number by a last bit.
    const double value = std::get<double>(*fact);
    const double slack = 1e-9 * std::abs(value);
    return required.words.isEmpty() && value + slack >= required.range.from &&
           value - slack <= required.range.to;
}

} // namespace

QStringList plainFactNames() {
    QStringList names;
    for (const auto& [name, find] : plainFacts())
        names << name;
    return names;
}

bool isFactName(const QString& name, const Problem& problem) {
    static const QRegularExpression numbered(
        R"(^(output:\d{1,7}(,\d{1,3})?|gradient:\d{1,2}|(sum|signal|delta):\d{1,2},\d{1,4})$)");
    static const QRegularExpression prefix("^(start|slope|next):");
    return plainFacts().contains(name) || numbered.match(name).hasMatch() ||
           problem.parameterNamed(QString(name).remove(prefix));
}

std::optional<Fact> factOf(const QString& name, const Scene& scene, const Frame& frame) {
    if (const auto plain = plainFacts().find(name); plain != plainFacts().end())
        return plain->second(scene, frame);
    const QString kind = name.section(':', 0, -2);
    const QString subject = name.section(':', -1);
    if (kind == "output")
        return outputFact(frame, subject.section(',', 0, 0).toInt() - 1,
                          std::max(0, subject.section(',', 1).toInt() - 1));
    if (const int layer = subject.toInt();
        kind == "gradient" && layer >= 1 && layer <= frame.problem().network().depth())
        return frame.gradientSize(layer);
    if (kind == "sum" || kind == "signal" || kind == "delta")
        return neuronFact(frame, kind, subject);
    const auto index = frame.problem().parameterNamed(subject);
    if (!index || (kind == "next" && !frame.next))
        return std::nullopt;
    return (kind == "start"   ? frame.plan->start
            : kind == "slope" ? frame.gradient
            : kind == "next"  ? frame.next->after.parameters
                              : frame.parameters())[*index];
}

bool holds(const Condition& condition, const Scene& scene, const Frame& frame) {
    return !condition.empty() && std::ranges::all_of(condition, [&](const Requirement& required) {
        return meets(required, scene, frame);
    });
}

bool holdsInPassing(const Condition& condition, const Scene& scene, Run& run) {
    using enum Groundwork;
    Frame frame;
    frame.inForce = run.trainer().sharedProblem();
    frame.plan = run.trainer().sharedPlan();
    frame.state = run.trainer().state();
    frame.cleared = frame.state.parameters;
    frame.training = run.trainer().training();
    for (const Groundwork part : {None, Loss, Predictions, TestPredictions, Gradient, Verdict}) {
        bool laid = false;
        for (const Requirement& required : condition)
            if (groundworkFor(required.fact) == part &&
                !((std::exchange(laid, true) || layGroundwork(part, frame, run)) &&
                  meets(required, scene, frame)))
                return false;
    }
    return !condition.empty();
}

} // namespace downhill
