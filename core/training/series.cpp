#include "core/training/series.h"

#include <algorithm>
#include <bit>

namespace downhill {

void Series::Extremes::include(const Extremes& other) {
    if (other.lowest.value < lowest.value)
        lowest = other.lowest;
    if (other.highest.value > highest.value)
        highest = other.highest;
}

void Series::append(StepCount step, double value) {
    samples_.push_back({step, value});
    if (samples_.size() % blockSize == 0)
        blocks_.push_back(extremesOf(samples_.size() - blockSize, samples_.size()));
}

void Series::dropFrom(StepCount step) {
    samples_.resize(countBefore(step));
    blocks_.resize(samples_.size() / blockSize);
}

std::size_t Series::countBefore(StepCount step) const {
    return std::ranges::lower_bound(samples_, step, {}, &Sample::step) - samples_.begin();
}

Series::Extremes Series::extremesOf(std::size_t first, std::size_t end) const {
    Extremes found{samples_[first], samples_[first]};
    for (std::size_t i = first; i < end;) {
        const bool wholeBlock = i % blockSize == 0 && i + blockSize <= end && i / blockSize < blocks_.size();
        found.include(wholeBlock ? blocks_[i / blockSize] : Extremes{samples_[i], samples_[i]});
        i += wholeBlock ? blockSize : 1;
    }
    return found;
}

std::vector<Sample> Series::outline(StepCount last) const {
    constexpr std::size_t stretches = 512;
    const std::size_t count = countBefore(last + 1);
    if (count <= 2 * stretches)
        return {samples_.begin(), samples_.begin() + count};
    const std::size_t width = std::bit_ceil(count / stretches + 1);
    std::vector<Sample> points{samples_.front()};
    const auto add = [&points](const Sample& sample) {
        if (sample.step > points.back().step)
            points.push_back(sample);
    };
    for (std::size_t first = 0; first < count; first += width) {
        const auto [lowest, highest] = extremesOf(first, std::min(first + width, count));
        add(lowest.step < highest.step ? lowest : highest);
        add(lowest.step < highest.step ? highest : lowest);
    }
    add(samples_[count - 1]);
    return points;
}

} // namespace downhill
