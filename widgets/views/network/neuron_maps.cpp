#include "widgets/views/network/neuron_maps.h"

#include "core/model/prediction.h"
#include "widgets/theme.h"
#include "widgets/views/data/placement.h"

#include <numeric>

namespace downhill {

bool NeuronMaps::wouldHelp(const Moment& moment) {
    return moment.problem().network().depth() > 1 && moment.problem().rows() > 4 &&
           moment.display().unit != Unit::Phase;
}

NeuronMaps::NeuronMaps(const Moment& moment, int side) : data_(moment.problem().data()), size_(side, side) {
    const int inputs = data_->ownInputCount();
    if (inputs > 2) {
        showRows(moment);
        return;
    }
    side = affordableGridSide(moment.problem(), side);
    size_ = {side, inputs > 1 ? side : 1};
    response_ = respond(
        moment.problem(), moment.frame->parameters(),
        {.x = data_->extent(0), .y = data_->extent(inputs - 1), .columns = side, .rows = size_.height()},
        true);
    columns_.resize(response_.z.cols());
    std::iota(columns_.begin(), columns_.end(), 0);
}

/// Each pixel shows the nearest row, if one is near.
void NeuronMaps::showRows(const Moment& moment) {
    const auto placement = Placement::of(moment);
    const Network& network = moment.problem().network();
    const std::vector<int> rows = placement->rows().affordable(network, 300);
    response_ = respond(network, moment.frame->parameters(), columnsOf(placement->rows().fed(), rows), true);

    const int side = size_.width();
    const double reach = 1 + side / 24.0;
    const PlotMap map{QRectF(0, 0, side, side).adjusted(side / 9.0, side / 9.0, -side / 9.0, -side / 9.0),
                      {rangeAround(spanOfRow(placement->places(), 0))},
                      {rangeAround(spanOfRow(placement->places(), 1))}};
    columns_.assign(static_cast<std::size_t>(side) * side, blank);
    std::vector<double> nearest(columns_.size(), reach);
    for (int column = 0; column < std::ssize(rows); ++column) {
        const QPointF centre = placement->pixelOf(map, rows[column]);
        const QRect around =
            QRectF(centre, centre).adjusted(-reach, -reach, reach, reach).toAlignedRect() & QRect({}, size_);
        for (int y = around.top(); y <= around.bottom(); ++y)
            for (int x = around.left(); x <= around.right(); ++x)
                if (const double away = std::hypot(x + 0.5 - centre.x(), y + 0.5 - centre.y());
                    away < nearest[y * side + x]) {
                    nearest[y * side + x] = away;
                    columns_[y * side + x] = column;
                }
    }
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
    QImage image(size_, QImage::Format_RGB32);
    std::array<QRgb, 2 * shades + 1> colours{};
    for (int shade = -shades; shade <= shades; ++shade)
        colours[shade + shades] = mixed(theme().card, shade < 0 ? theme().negative : theme().positive,
                                        0.85 * std::abs(shade) / shades)
                                      .rgb();
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    for (const int column : columns_) {
        const double lean = column == blank ? 0 : (values[column] - centre) / reach;
        *pixel++ = colours[std::isnan(lean) ? shades : qRound(shades * (1 + lean))];
    }
    return image;
}

} // namespace downhill
