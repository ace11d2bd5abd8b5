#include "widgets/views/network/neuron_maps.h"

#include "widgets/theme.h"
#include "widgets/views/data/data_picture.h"

namespace downhill {

bool NeuronMaps::wouldHelp(const Moment& moment) {
    return moment.problem().network().depth() > 1 && moment.problem().rows() > 4 &&
           moment.display().unit != Unit::Phase;
}

NeuronMaps::NeuronMaps(const Moment& moment, int side) : data_(moment.problem().data()) {
    const auto [x, y] = plottedValues(moment);
    grid_ = gridOver(moment, data_->extent(x), data_->extent(std::min(y, data_->ownInputCount() - 1)),
                     affordableGridSide(moment.problem(), side));
    response_ = respond(moment.problem(), moment.frame->parameters(), grid_, true);
}

QImage NeuronMaps::of(int layer, int neuron) const {
    constexpr int shades = 16;
    const auto values = spanOfRow(response_.a[layer], neuron);
    const bool isOutput = layer + 1 == std::ssize(response_.a);
    const double centre = !isOutput ? 0
                                    : (data_->hasClasses() ? (data_->lowClass().value_or(0) + 1) / 2
                                                           : data_->targetExtent(neuron).at(0.5));
    // A faint signal stays faint, but not invisible.
    double reach = 0.25;
    for (const double value : values)
        reach = std::max(reach, std::abs(value - centre));
    QImage image(grid_.columns, grid_.rows, QImage::Format_RGB32);
    std::array<QRgb, 2 * shades + 1> colours{};
    for (int shade = -shades; shade <= shades; ++shade)
        colours[shade + shades] = mixed(theme().card, shade < 0 ? theme().negative : theme().positive,
                                        0.85 * std::abs(shade) / shades)
                                      .rgb();
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    for (const double value : values) {
        const double lean = (value - centre) / reach;
        *pixel++ = colours[std::isnan(lean) ? shades : qRound(shades * (1 + lean))];
    }
    return image;
}

} // namespace downhill
