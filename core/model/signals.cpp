#include "core/model/signals.h"

#include <algorithm>
#include <numeric>

namespace downhill {
namespace {

constexpr std::array layerSignals{&Signals::z, &Signals::a, &Signals::blame, &Signals::slope,
                                  &Signals::delta};

std::vector<int> widthsOf(const Network& network) {
    std::vector<int> widths(network.depth() + 1);
    for (int l = 0; l <= network.depth(); ++l)
        widths[l] = network.width(l);
    return widths;
}

/// Assigning to a map would copy the numbers.
void pointAt(Signal& map, const Signal& target) {
    std::construct_at(&map, target);
}

} // namespace

Signals::Signals(const Network& network, int examples) : Signals(widthsOf(network), examples) {}

Signals::Signals(std::vector<int> widths, int examples) : widths_(std::move(widths)) {
    const int neurons = std::accumulate(widths_.begin() + 1, widths_.end(), 0);
    memory_ = {widths_.front() + static_cast<int>(layerSignals.size()) * neurons + widths_.back(), examples};
    int used = 0;
    const auto next = [&](int rows) {
        return Signal(memory_.row(std::exchange(used, used + rows)), rows, examples,
                      Eigen::OuterStride<>(static_cast<Eigen::Index>(memory_.stride)));
    };
    for (const auto signal : layerSignals)
        (this->*signal).reserve(widths_.size());
    for (std::size_t l = 0; l < widths_.size(); ++l)
        for (const auto signal : layerSignals) // the inputs have no sums
            (this->*signal).push_back(next(l > 0 || signal == &Signals::a ? widths_[l] : 0));
    pointAt(y, next(widths_.back()));
}

void Signals::useColumns(int examples) {
    if (examples == columns())
        return;
    const auto resize = [examples](Signal& map) {
        pointAt(map, {map.data(), map.rows(), examples, Eigen::OuterStride<>(map.outerStride())});
    };
    for (const auto signal : layerSignals)
        std::ranges::for_each(this->*signal, resize);
    resize(y);
}

Signals Signals::part(int first, int count) const {
    if (widths_.empty())
        return {};
    Signals copy(widths_, count);
    for (int row = 0; row < memory_.rows; ++row)
        std::copy_n(memory_.row(row) + first, count, copy.memory_.row(row));
    return copy;
}

void Signals::swap(Signals& other) noexcept {
    for (const auto signal : layerSignals)
        (this->*signal).swap(other.*signal);
    const Signal targets = y;
    pointAt(y, other.y);
    pointAt(other.y, targets);
    std::swap(inputsByExample, other.inputsByExample);
    widths_.swap(other.widths_);
    std::swap(memory_, other.memory_);
}

} // namespace downhill
