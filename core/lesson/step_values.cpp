#include "core/lesson/step_values.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/export/latex.h"
#include "core/lesson/asked_value.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct StepValueText {
    Q_DECLARE_TR_FUNCTIONS(StepValueText)
};

std::pair<Symbol, double> symbolAndValue(const QString& kind, const Part& part, const Frame& frame) {
    const StepRecord& step = *frame.next;
    if (part.isParameter()) {
        const WrittenParameter written = writtenParameter(frame.problem(), part.parameter);
        return kind == "next"
                   ? std::pair(written.symbol, written.sign * step.after.parameters[part.parameter])
                   : std::pair(written.gradient, written.sign * step.gradient[part.parameter]);
    }
    const Network& network = frame.problem().network();
    if (kind == "signal")
        return {outputSymbol(network, part.layer, part.neuron), step.pass.a[part.layer](part.neuron, 0)};
    return {neuronSymbol(network, kind == "sum" ? Symbol::Sum : Symbol::Delta, part.layer, part.neuron),
            (kind == "sum" ? step.pass.z : step.pass.delta)[part.layer](part.neuron, 0)};
}

/// Takes an answer that is rounded to two decimals, or to two significant digits if that is finer.
double usualTolerance(double answer) {
    return shortNumber(lastPlace(answer, 2) / 2, 1).value;
}

void setAnswer(Question& question, double answer) {
    if (question.answer ? question.within == usualTolerance(*question.answer) : question.within == 0)
        question.within = usualTolerance(answer);
    question.answer = answer;
    question.draft.reset();
}

} // namespace

std::optional<StepValue> stepValue(const QString& name, const Scene& scene, const Frame& frame) {
    const auto asked = askedValue(name, scene);
    if (!asked || !frame.next || isAsking(scene)) // or the editor would tell an exercise's answers
        return std::nullopt;
    const QString kind = name.section(':', 0, 0);
    const auto [symbol, exact] = symbolAndValue(kind, asked->part, frame);
    if (!std::isfinite(exact))
        return std::nullopt;
    const int decimals = std::max(4, scene.display.decimals);
    const QString equation = plainText(symbol) + " = " + numberText(exact, decimals);
    const QString formula = '$' + latexMath(symbol) + '$';
    StepValue value{name, symbol, printNumber(exact, decimals).value, equation,
                    StepValueText::tr("What is %1 in this step?").arg(formula)};
    if (kind == "next") {
        value.label = StepValueText::tr("new %1").arg(equation);
        value.question = StepValueText::tr("What is %1 after this step?").arg(formula);
    } else if (asked->part.isNeuron() && frame.problem().rows() > 1) {
        value.question = StepValueText::tr("What is %1 for row %2?")
                             .arg(formula, countText(frame.next->followedExample + 1));
    }
    return value;
}

bool isFrameOf(const Scene& scene, const Frame& frame) {
    return frame.step() == scene.position.step && !frame.plan->firstDifference(scene.plan);
}

bool isSameStep(const Scene& one, const Scene& other) {
    return one.position.step == other.position.step && one.display.followed == other.display.followed &&
           !one.plan.firstDifference(other.plan);
}

std::vector<StepValue> stepValues(const Scene& scene, const Frame& frame) {
    const Problem& problem = scene.plan.problem;
    std::vector<StepValue> values;
    if (problem.parameterCount() > mostParametersByHand)
        return values;
    const auto add = [&](const QString& name) {
        if (auto value = stepValue(name, scene, frame))
            values.push_back(std::move(*value));
    };
    const auto addLayer = [&](const QString& kind, int layer) {
        for (int neuron = 1; neuron <= problem.network().width(layer); ++neuron)
            add(QString("%1:%2,%3").arg(kind).arg(layer).arg(neuron));
    };
    const int depth = problem.network().depth();
    for (int layer = 1; layer <= depth; ++layer) {
        if (problem.network().layer(layer).activation != Activation::Linear) // or the two are one
            addLayer("sum", layer);
        addLayer("signal", layer);
    }
    for (int layer = depth; layer >= 1; --layer)
        addLayer("delta", layer);
    for (const char* kind : {"slope:", "next:"})
        for (const int index : frame.training.freeParameters(problem.parameterCount()))
            add(kind + problem.parameterName(index));
    return values;
}

void typeAnswer(Question& question, const QString& typed) {
    if (const auto number = parseAnswer(typed))
        return setAnswer(question, *number);
    if (question.answer && question.within == usualTolerance(*question.answer))
        question.within = 0;
    question.answer.reset();
    question.draft = typed;
}

void askFor(Page& page, const QString& name, const Frame& frame) {
    Question& question = *page.question;
    const auto former = stepValue(question.asks, page.scene, frame);
    const auto value = stepValue(name, page.scene, frame);
    question.asks = value ? name : QString();
    if (!value)
        return;
    if (question.text.trimmed().isEmpty() || (former && question.text == former->question))
        question.text = value->question;
    if (question.answer || question.draft)
        setAnswer(question, value->value);
    standAtAskedValue(page);
}

void retakePage(Page& page, Scene scene, const Frame* frame) {
    const QString asks = page.question ? page.question->asks : QString();
    const bool hasSameValues = isSameStep(scene, page.scene);
    restage(page, std::move(scene));
    if (asks.isEmpty())
        return;
    Question& question = *page.question;
    question.asks = asks;
    if (!standAtAskedValue(page))
        question.asks.clear();
    if (hasSameValues || !question.answer)
        return;
    if (const auto value = frame ? stepValue(asks, page.scene, *frame) : std::nullopt)
        setAnswer(question, value->value);
    else // it was the answer for other numbers
        typeAnswer(question, {});
}

} // namespace downhill
