#include "core/model/problem.h"

#include "core/support/limits.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace downhill {

int Problem::parameterCount() const {
    return formula ? static_cast<int>(formula->variables.size()) : network.parameterCount();
}

double Problem::cost() const {
    constexpr double perActivation = 10;
    constexpr double perCall = 100;
    if (formula)
        return perCall + 10.0 * formula->expression.size();
    double perRow = network.parameterCount();
    for (const Layer& layer : network.layers())
        perRow += perActivation * layer.neurons;
    return perCall * network.depth() + perRow * (rows() + 4);
}

QString Problem::excess() const {
    const std::int64_t examples = formula ? 1 : data->examples().count();
    if (parameterCount() > limits::parameters)
        return QCoreApplication::translate("Problem", "The network has more weights than the limit of %1.")
            .arg(limits::parameters);
    if (examples * parameterCount() > limits::rowsTimesParameters)
        return QCoreApplication::translate(
                   "Problem",
                   "The rows times the weights come to more than the limit of %1. Use fewer rows or neurons.")
            .arg(limits::rowsTimesParameters);
    return {};
}

bool Problem::isClassifier() const {
    return !formula && data->hasClasses();
}

Interval Problem::classes() const {
    if (const auto low = data->lowClass())
        return {*low, 1};
    return definitionOf(network.output()).classes.value_or(Interval{0, 1});
}

QString Problem::parameterName(int index) const {
    if (formula)
        return formula->variables[index];
    const Place place = network.placeOf(index);
    const QString neuron = QString::number(place.layer) + ',' + QString::number(place.neuron + 1);
    return place.isBias() ? "b[" + neuron + ']'
                          : "w[" + neuron + ',' + QString::number(place.input + 1) + ']';
}

std::optional<int> Problem::parameterNamed(const QString& name) const {
    if (formula) {
        const auto index = static_cast<int>(formula->variables.indexOf(name.trimmed()));
        return index < 0 ? std::nullopt : std::optional(index);
    }
    static const QRegularExpression pattern(R"(^(?|w\[(\d+),(\d+),([1-9]\d{0,5})\]|b\[(\d+),(\d+)\])$)");
    const auto match = pattern.match(name.simplified().remove(' ').toLower());
    const Place place{match.captured(1).toInt(), match.captured(2).toInt() - 1,
                      match.captured(3).isEmpty() ? Place::bias : match.captured(3).toInt() - 1};
    return match.hasMatch() && network.has(place) ? std::optional(network.indexOf(place)) : std::nullopt;
}

} // namespace downhill
