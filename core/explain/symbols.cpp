#include "core/explain/symbols.h"

#include "core/explain/markup.h"
#include "core/explain/numbers.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace downhill {
namespace {

struct SymbolText {
    Q_DECLARE_TR_FUNCTIONS(SymbolText)
};

QString subscript(const QString& indices) {
    return indices.isEmpty() ? QString() : "_{" + indices + '}';
}

QString indexAmong(int count, int index) {
    return count > 1 ? QString::number(index + 1) : QString();
}

QString layerMark(const Network& network, int layer) {
    return network.depth() > 1 ? "^{(" + QString::number(layer) + ")}" : QString();
}

} // namespace

QString parameterSymbol(const Problem& problem, int index) {
    if (problem.formula)
        return problem.formula->variables[index];
    const Network& network = problem.network;
    const Place place = network.placeOf(index);
    if (place.isBias())
        return neuronSymbol(network, "b", place.layer, place.neuron);
    if (network.isSingleNeuron())
        return 'w' + subscript(indexAmong(network.width(0), place.input));
    const QString between = place.neuron > 8 || place.input > 8 ? "," : "";
    return 'w' + layerMark(network, place.layer) +
           subscript(QString::number(place.neuron + 1) + between + QString::number(place.input + 1));
}

QString gradientSymbol(const Problem& problem, int index) {
    return "∂J/∂" + parameterSymbol(problem, index);
}

QString neuronSymbol(const Network& network, const QString& letter, int layer, int neuron) {
    return letter + layerMark(network, layer) + subscript(indexAmong(network.width(layer), neuron));
}

QString outputSymbol(const Network& network, int layer, int neuron) {
    if (layer > 0 && layer < network.depth())
        return neuronSymbol(network, "a", layer, neuron);
    return (layer == 0 ? "x" : "ŷ") + subscript(indexAmong(network.width(layer), neuron));
}

QString targetSymbol(const Network& network, int neuron) {
    return 'y' + subscript(indexAmong(network.width(network.depth()), neuron));
}

QString derivedSymbol(const Derived& derived, int ownInputs) {
    const QString first = 'x' + subscript(indexAmong(ownInputs, derived.first));
    if (derived.kind == Derived::Sine)
        return "sin " + first;
    return first +
           (derived.first == derived.second ? "^{2}" : 'x' + subscript(QString::number(derived.second + 1)));
}

QString inputLabel(const Problem& problem, int input) {
    const int own = problem.data->ownInputCount();
    if (input >= own)
        return plainText(derivedSymbol(problem.data->preparation().derived[input - own], own));
    const QString name = problem.data->examples().inputNames.value(input);
    return name.isEmpty() ? plainText(outputSymbol(problem.network, 0, input)) : name;
}

QString targetLabel(const Problem& problem, int target) {
    const QString name = problem.data->examples().targetNames.value(target);
    return name.isEmpty() ? plainText(targetSymbol(problem.network, target)) : name;
}

QString classLabel(const Problem& problem, int index) {
    QString name = problem.data->examples().classNames.value(index);
    if (!name.isEmpty())
        return name;
    return problem.data->targetCount() == 1 ? "y = " + QString::number(index) : targetLabel(problem, index);
}

QString lossFormula(const Problem& problem) {
    if (problem.formula)
        return "J = " + QString(problem.formula->expression)
                            .replace("**", "^")
                            .replace(QRegularExpression(R"(\^\s*(\d+)(?![\d.^eE]))"), "^{\\1}")
                            .replace('*', u'·')
                            .replace('-', u'−');
    QString formula = "J = 1/(2n) · Σ (ŷ − y)^{2}";
    if (problem.loss == Loss::CrossEntropy)
        formula = problem.network.layers().back().activation == Activation::Softmax
                      ? "J = −1/n · Σ y ln ŷ"
                      : "J = −1/n · Σ (y ln ŷ + (1 − y) ln(1 − ŷ))";
    if (problem.penalty.l1 != 0)
        formula += " + λ_{1} · Σ |w|";
    if (problem.penalty.l2 != 0)
        formula += " + ½ λ_{2} · Σ w^{2}";
    return formula;
}

ActivationWords wordsFor(Activation activation) {
    switch (activation) {
    case Activation::Linear: return {SymbolText::tr("linear"), "z", "1"};
    case Activation::Step: return {SymbolText::tr("step"), SymbolText::tr("1 if z > 0, else 0"), "0"};
    case Activation::Sigmoid: return {SymbolText::tr("sigmoid"), "1 / (1 + exp(−z))", "f · (1 − f)"};
    case Activation::Tanh: return {SymbolText::tr("tanh"), "tanh z", "1 − f^{2}"};
    case Activation::Relu: return {SymbolText::tr("ReLU"), "max(z, 0)", SymbolText::tr("1 if z > 0, else 0")};
    case Activation::Softplus: return {SymbolText::tr("softplus"), "ln(1 + exp(z))", "1 / (1 + exp(−z))"};
    case Activation::Hardlim: return {SymbolText::tr("hardlim"), SymbolText::tr("1 if z ≥ 0, else 0"), "0"};
    case Activation::Softmax: return {SymbolText::tr("softmax"), "exp(z) / Σ exp(z_{k})", "f · (1 − f)"};
    case Activation::LeakyRelu: break;
    }
    return {SymbolText::tr("leaky ReLU"), "max(z, 0.01z)", SymbolText::tr("1 if z > 0, else 0.01")};
}

QStringList scalingTitles() {
    return {SymbolText::tr("none"), SymbolText::tr("mean 0, spread 1"), SymbolText::tr("from 0 to 1")};
}

QString titleOf(Rule rule) {
    switch (rule) {
    case Rule::GradientDescent: return SymbolText::tr("Gradient descent");
    case Rule::Perceptron: return SymbolText::tr("Perceptron rule");
    case Rule::SlopeCorrection: return SymbolText::tr("Slope correction");
    case Rule::Momentum: return SymbolText::tr("Momentum");
    case Rule::Nesterov: return SymbolText::tr("Nesterov");
    case Rule::AdaGrad: return "AdaGrad";
    case Rule::RmsProp: return "RMSProp";
    case Rule::Adam: return "Adam";
    case Rule::Qhm: return "QHM";
    case Rule::QhAdam: break;
    }
    return "QHAdam";
}

QString nameOfRun(const Training& training, int rows) {
    QStringList parts{training.rule == Rule::GradientDescent ? SymbolText::tr("Descent")
                                                             : titleOf(training.rule),
                      "α " + shortText(training.rate, 3)};
    if (hasMemory(training.rule) && training.tuning.beta1 != Tuning::defaultsFor(training.rule).beta1)
        parts << "β " + shortText(training.tuning.beta1, 3);
    if (!goesRowByRow(training.rule) && training.batchSize(rows) < rows)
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
