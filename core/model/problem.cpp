#include "core/model/problem.h"

#include "core/support/limits.h"

#include <QCoreApplication>

namespace downhill {

const Fitting& Problem::none() {
    static const Fitting empty;
    return empty;
}

int Problem::parameterCount() const {
    return std::visit([](const auto& kind) { return kind.parameterCount(); }, kind_);
}

double Problem::cost() const {
    return std::visit([](const auto& kind) { return kind.cost(); }, kind_);
}

QString Problem::parameterName(int index) const {
    return std::visit([index](const auto& kind) { return kind.parameterName(index); }, kind_);
}

std::optional<int> Problem::parameterNamed(const QString& name) const {
    return std::visit([&name](const auto& kind) { return kind.parameterNamed(name); }, kind_);
}

std::optional<Place> Problem::placeOf(int index) const {
    return hasNetwork() ? std::optional(network().placeOf(index)) : std::nullopt;
}

bool Problem::isBias(int index) const {
    const auto place = placeOf(index);
    return place && place->isBias();
}

bool Problem::hasParametersOf(const Problem& other) const {
    return formula() && other.formula() ? formula()->variables == other.formula()->variables
                                        : hasModelOf(other);
}

bool Problem::hasModelOf(const Problem& other) const {
    return hasNetwork() && other.hasNetwork() ? network() == other.network() : *this == other;
}

QString Problem::excess() const {
    const std::int64_t examples = data() ? data()->examples().count() : 1;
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

Interval Problem::classes() const {
    if (const auto low = data()->lowClass())
        return {*low, 1};
    return definitionOf(network().output()).classes.value_or(Interval{0, 1});
}

} // namespace downhill
