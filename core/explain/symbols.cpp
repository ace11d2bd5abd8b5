#include "core/explain/symbols.h"

#include "core/definitions/words.h"
#include "core/explain/formula_lines.h"
#include "core/explain/numbers.h"
#include "core/explain/term_expressions.h"
#include "core/notation/markup.h"

#include <QCoreApplication>
#include <QVarLengthArray>

namespace downhill {
namespace {

struct SymbolText {
    Q_DECLARE_TR_FUNCTIONS(SymbolText)
};

int indexAmong(int count, int index) {
    return count > 1 ? index + 1 : 0;
}

Symbol seatedIn(const Network& network, const Symbol& symbol) {
    QVarLengthArray<int, 16> widths;
    for (int l = 0; l <= network.depth(); ++l)
        widths << network.width(l);
    return symbol.within({widths.data(), static_cast<std::size_t>(widths.size())});
}

} // namespace

Symbol parameterSymbol(const Problem& problem, int index) {
    if (problem.formula())
        return Symbol::variable(problem.formula()->variables[index]);
    const Network& network = problem.network();
    const Place place = network.placeOf(index);
    if (place.isBias() && problem.conventions().threshold)
        return Symbol::composed(Symbol::Negated,
                                {neuronSymbol(network, Symbol::Threshold, place.layer, place.neuron)});
    if (place.isBias())
        return neuronSymbol(network, Symbol::Bias, place.layer, place.neuron);
    if (network.isSingleNeuron())
        return {.kind = Symbol::Weight, .input = indexAmong(network.width(0), place.input)};
    return seatedIn(network, {Symbol::Weight, indexAmong(network.depth(), place.layer - 1), place.neuron + 1,
                              place.input + 1});
}

Symbol gradientSymbol(const Problem& problem, int index) {
    return Symbol::derivative(ownSymbol(problem, {Symbol::Error}), parameterSymbol(problem, index));
}

double writtenSign(const Problem& problem, int index) {
    return problem.conventions().threshold && problem.isBias(index) ? -1 : 1;
}

WrittenParameter writtenParameter(const Problem& problem, int index) {
    const Symbol held = parameterSymbol(problem, index);
    const Symbol& symbol = held.kind == Symbol::Negated ? held.of.front() : held;
    return {symbol, Symbol::derivative(ownSymbol(problem, {Symbol::Error}), symbol),
            writtenSign(problem, index)};
}

Symbol ownSymbol(const Problem& problem, const Symbol& symbol) {
    return problem.formula() ? symbol.avoiding(problem.formula()->variables) : symbol;
}

Symbol neuronSymbol(const Network& network, Symbol::Kind kind, int layer, int neuron) {
    return seatedIn(network,
                    {kind, indexAmong(network.depth(), layer - 1), indexAmong(network.width(layer), neuron)});
}

Symbol outputSymbol(const Network& network, int layer, int neuron) {
    if (layer > 0 && layer < network.depth())
        return neuronSymbol(network, Symbol::Activation, layer, neuron);
    return seatedIn(network, {layer == 0 ? Symbol::Input : Symbol::Prediction, 0,
                              indexAmong(network.width(layer), neuron)});
}

Symbol targetSymbol(const Network& network, int neuron) {
    return seatedIn(network, {Symbol::Target, 0, indexAmong(network.width(network.depth()), neuron)});
}

Math derivedSymbol(const Derived& derived, int ownInputs) {
    const Symbol first{Symbol::Input, 0, indexAmong(ownInputs, derived.first)};
    if (derived.kind == Derived::Sine)
        return math::row({{Math::Function, "sin"}, first});
    return derived.first == derived.second ? math::power(first, math::digits(2))
                                           : math::row({first, Symbol{Symbol::Input, 0, derived.second + 1}});
}

QString inputLabel(const Problem& problem, int input) {
    const int own = problem.data()->ownInputCount();
    if (input >= own)
        return plainText(derivedSymbol(problem.data()->preparation().derived[input - own], own));
    const QString name = problem.data()->examples().inputNames.value(input);
    return name.trimmed().isEmpty() ? plainText(outputSymbol(problem.network(), 0, input)) : name;
}

QString targetLabel(const Problem& problem, int target) {
    const QString name = problem.data()->examples().targetNames.value(target);
    return name.trimmed().isEmpty() ? plainText(targetSymbol(problem.network(), target)) : name;
}

QString classLabel(const Problem& problem, int index) {
    QString name = problem.data()->examples().classNames.value(index);
    if (!name.trimmed().isEmpty())
        return name;
    return problem.data()->targetCount() == 1
               ? lettered("y = ") + targetText(problem.classes().at(index), problem.classes())
               : targetLabel(problem, index);
}

Math lossFormula(const Problem& problem) {
    if (problem.formula())
        return math::equation(ownSymbol(problem, {Symbol::Error}), typedFormula(*problem.formula()));
    return lossFormula(problem.loss(), problem.network().output(), problem.penalty(), problem.conventions());
}

Math lossFormula(Loss loss, Activation output, const Penalty& penalty, const Conventions& conventions) {
    using E = Expression;
    const E w = Symbol{Symbol::Weight};
    const Math n = Symbol{Symbol::RowCount};
    const auto [factor, term] = factorised(conventions.errorOf(loss, output));
    const double size = std::abs(factor);
    Math sum = factor < 0 ? math::row({math::sign("−")}) : Math();
    if (!conventions.sum)
        sum << (size == 0.5 ? math::ratio(math::digits(1), math::row({math::digits(2), n}))
                            : math::ratio(E(size).symbols(), n))
            << math::operation("·");
    else if (size != 1)
        sum << E(size).symbols() << math::operation("·");
    sum << E::overAll(inGeneral(term)).symbols();
    if (penalty.l1 != 0)
        sum << math::operation("+") << (Symbol::tagged(Symbol::Penalty, "1") * E::overAll(abs(w))).symbols();
    if (penalty.l2 != 0)
        sum << math::operation("+")
            << (E(0.5) * Symbol::tagged(Symbol::Penalty, "2") * E::overAll(E::squared(w))).symbols();
    return math::equation(Symbol{Symbol::Error}, sum);
}

Math conditional(const Math& value, const Math& condition, const Math& otherwise) {
    return math::row(worded(SymbolText::tr("%1 if %2, else %3"), {value, condition, otherwise}).pieces);
}

Math ActivationWords::definition() const {
    return math::equation(Symbol::composed(Symbol::Function, {{Symbol::Sum}}), formula);
}

Math ActivationWords::slopeDefinition() const {
    return math::equation(Symbol::composed(Symbol::Slope, {{Symbol::Sum}}), derivative);
}

ActivationWords wordsFor(Activation activation) {
    const ActivationDefinition& f = definitionOf(activation);
    const Expression slope = inGeneral(f.slope, [](Letter letter) {
        return Expression(letter == Letter::A ? Symbol{Symbol::Function} : symbolOf(letter));
    });
    return {translated(f.title), inGeneral(f.value).symbols(), slope.symbols()};
}

QStringList scalingTitles() {
    return {SymbolText::tr("none"), SymbolText::tr("mean 0, spread 1"), SymbolText::tr("from 0 to 1")};
}

QString titleOf(Rule rule) {
    return translated(definitionOf(rule).title);
}

QString titleOf(Rule rule, const Problem& problem) {
    return isAdaline(problem, rule) ? QStringLiteral("ADALINE") : titleOf(rule);
}

bool isAdaline(const Problem& problem, Rule rule) {
    return rule == Rule::GradientDescent && problem.isClassifier() && problem.network().depth() == 1 &&
           problem.network().output() == Activation::Linear && problem.classes().from < 0;
}

QString weightIndicesSentence() {
    const Lettering& lettering = currentLettering();
    if (lettering.straightThrough)
        return lettering.inputFirst ? SymbolText::tr("Inputs and neurons are numbered straight through; a "
                                                     "weight leads from its first index to its second.")
                                    : SymbolText::tr("Inputs and neurons are numbered straight through; a "
                                                     "weight leads to its first index from its second.");
    const QString indices = lettering.inputFirst
                                ? SymbolText::tr("A raised number is the layer; of a weight's two lower "
                                                 "ones, the first is its input and the second the neuron.")
                                : SymbolText::tr("A raised number is the layer; of a weight's two lower "
                                                 "ones, the first is the neuron and the second its input.");
    return lettering.inputsAreLayerOne ? indices + ' ' + SymbolText::tr("The inputs are layer 1.") : indices;
}

QString titleOf(Loss loss) {
    return translated(definitionOf(loss).title);
}

QString targetText(double value, const Interval& classes) {
    return (classes.from < 0 && value > 0 ? "+" : "") + shortText(value);
}

QString nameOfRun(const Training& training, int rows) {
    QStringList parts{training.rule == Rule::GradientDescent ? SymbolText::tr("Descent")
                                                             : titleOf(training.rule),
                      lettered("α ") + shortText(training.rate, 3)};
    if (hasMemory(training.rule) && training.tuning.beta1 != Tuning::defaultsFor(training.rule).beta1)
        parts << "β " + shortText(training.tuning.beta1, 3);
    if (!goesRowByRow(training.rule) && training.isInBatches(rows))
        parts << SymbolText::tr("batch %1").arg(training.batch);
    if (training.schedule != Schedule::Constant)
        parts << titleOf(training.schedule);
    return parts.join(", ");
}

QString titleOf(Schedule schedule) {
    switch (schedule) {
    case Schedule::Constant: return SymbolText::tr("constant");
    case Schedule::Step: return SymbolText::tr("in steps");
    case Schedule::Exponential: return SymbolText::tr("exponential");
    case Schedule::Cosine: break;
    }
    return SymbolText::tr("cosine");
}

} // namespace downhill
