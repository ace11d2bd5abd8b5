#include "core/explain/equation.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"

#include <QCoreApplication>

#include <cmath>

namespace downhill {
namespace {

QString signedText(double value, int digits) {
    return (value < 0 ? " − " : " + ") + shortText(std::abs(value), digits);
}

/// A name of several words is bracketed, so that “2·a − b” is never one column's.
QString factorLabel(const Problem& problem, int input) {
    const QString name = inputLabel(problem, input).simplified();
    const bool isPlain = !name.front().isDigit() && std::ranges::all_of(name, [](QChar letter) {
        return letter.isLetterOrNumber() || letter == '_' || letter == '.';
    });
    return isPlain ? name : '[' + name + ']';
}

QString scaledText(const QString& name, const Scale& scale) {
    // The centre needs as many more digits as it is larger than the spread.
    const int more = static_cast<int>(std::log10(1 + std::abs(scale.centre / scale.spread)));
    const bool isCentred = std::abs(scale.centre) < 1e-12 * scale.spread;
    return (isCentred ? name : '(' + name + signedText(-scale.centre, std::min(15, 6 + more)) + ')') +
           (scale.spread == 1 ? QString() : '/' + shortText(scale.spread));
}

QString scaledInputText(const Problem& problem, int input) {
    return scaledText(factorLabel(problem, input), problem.data()->scale(input));
}

double largestUnscaledInput(const Dataset& data, int input) {
    const auto largest = [&data](int own) { return data.extent(own).reach(); };
    if (input < data.ownInputCount())
        return largest(input);
    const Derived& derived = data.preparation().derived[input - data.ownInputCount()];
    return derived.kind == Derived::Sine ? 1 : largest(derived.first) * largest(derived.second);
}

} // namespace

Unscaled inDataUnits(const Problem& problem, const Vector& theta) {
    const Dataset& data = *problem.data();
    const Network& network = problem.network();
    const bool hasBias = network.layer(1).hasBias;
    Unscaled unscaled{theta, Vector::Zero(network.width(1))};
    for (int j = 0; j < network.width(1); ++j) {
        const auto weight = [&](int k) -> double& { return unscaled.parameters[network.indexOf({1, j, k})]; };
        double& intercept = unscaled.intercepts[j] = hasBias ? weight(Place::bias) : 0;
        for (int k = 0; k < data.ownInputCount(); ++k) {
            weight(k) /= data.scale(k).spread;
            intercept -= weight(k) * data.scale(k).centre;
        }
        int k = data.ownInputCount();
        for (const auto& [kind, first, second] : data.preparation().derived) {
            if (kind == Derived::Product) { // multiplies out (x₁ − c₁)(x₂ − c₂)/(s₁s₂)
                const double w = weight(k) /= data.scale(first).spread * data.scale(second).spread;
                weight(first) -= w * data.scale(second).centre;
                weight(second) -= w * data.scale(first).centre;
                intercept += w * data.scale(first).centre * data.scale(second).centre;
            }
            ++k;
        }
        if (hasBias)
            weight(Place::bias) = intercept;
    }
    return unscaled;
}

QString unscaledInputLabel(const Problem& problem, int input) {
    const int own = problem.data()->ownInputCount();
    if (input < own)
        return inputLabel(problem, input);
    const auto& [kind, first, second] = problem.data()->preparation().derived[input - own];
    if (kind == Derived::Sine)
        return "sin(" + scaledInputText(problem, first) + ')';
    return factorLabel(problem, first) + (first == second ? "²" : "·" + factorLabel(problem, second));
}

QString equationText(const Problem& problem, const Vector& theta, int neuron, int digits) {
    const Dataset& data = *problem.data();
    const Network& network = problem.network();
    const Unscaled unscaled = inDataUnits(problem, theta);
    double spread = 0;
    for (int k = 0; k < data.inputCount(); ++k)
        spread += std::abs(theta[network.indexOf({1, neuron, k})]) * data.fedExtent(k).length();
    if (const double level = std::abs(unscaled.intercepts[neuron]); spread < 1e-11 * level)
        spread = level; // the sum is a constant

    QString sum;
    const auto add = [&](double coefficient, double largest, const QString& factor) {
        const double needed = digits + std::log10(std::abs(coefficient) * largest / spread);
        if (needed > 0)
            sum +=
                signedText(coefficient, static_cast<int>(std::clamp(std::ceil(needed), 1.0, 15.0))) + factor;
    };
    for (int k = 0; k < data.inputCount(); ++k)
        add(unscaled.parameters[network.indexOf({1, neuron, k})], largestUnscaledInput(data, k),
            "·" + (k < data.ownInputCount() ? factorLabel(problem, k) : unscaledInputLabel(problem, k)));
    add(unscaled.intercepts[neuron], 1, {});
    sum = sum.isEmpty() ? "0" : (sum[1] == '+' ? "" : "−") + sum.mid(3);

    const QString target = targetLabel(problem, neuron).simplified();
    if (network.depth() == 1 && network.layer(1).activation == Activation::Linear)
        return target + " = " + sum;
    const bool isNamed = network.depth() == 1 && network.width(1) > 1;
    return (isNamed ? lettered("z(") + target + ')'
                    : plainText(neuronSymbol(network, Symbol::Sum, 1, neuron))) +
           " = " + sum;
}

QStringList scalingTexts(const Problem& problem, int most) {
    if (problem.hasPictures()) // all pixels are scaled alike
        return {plainText(Symbol{Symbol::Input}) + " = " +
                scaledText(QCoreApplication::translate("Equation", "pixel"), problem.data()->scale(0))};
    QStringList texts;
    for (int k = 0; k < std::min(problem.data()->ownInputCount(), most); ++k)
        texts << plainText(outputSymbol(problem.network(), 0, k)) + " = " + scaledInputText(problem, k);
    return texts;
}

} // namespace downhill
