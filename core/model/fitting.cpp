#include "core/model/fitting.h"

#include <QRegularExpression>

namespace downhill {

double Fitting::cost() const {
    constexpr double perActivation = 10;
    constexpr double perLayer = 100;
    double perRow = network.parameterCount();
    for (const Layer& layer : network.layers())
        perRow += perActivation * layer.neurons;
    return perLayer * network.depth() + perRow * (data->rows() + 4);
}

QString Fitting::parameterName(int index) const {
    const Place place = network.placeOf(index);
    const QString neuron = QString::number(place.layer) + ',' + QString::number(place.neuron + 1);
    return place.isBias() ? "b[" + neuron + ']'
                          : "w[" + neuron + ',' + QString::number(place.input + 1) + ']';
}

std::optional<int> Fitting::parameterNamed(const QString& name) const {
    static const QRegularExpression pattern(R"(^(?|w\[(\d+),(\d+),([1-9]\d{0,5})\]|b\[(\d+),(\d+)\])$)");
    const auto match = pattern.match(name.simplified().remove(' ').toLower());
    const Place place{match.captured(1).toInt(), match.captured(2).toInt() - 1,
                      match.captured(3).isEmpty() ? Place::bias : match.captured(3).toInt() - 1};
    return match.hasMatch() && network.has(place) ? std::optional(network.indexOf(place)) : std::nullopt;
}

} // namespace downhill
