#pragma once

#include "core/training/plan.h"

namespace downhill {

struct Sample {
    StepCount step = 0;
    double value = 0;

    bool operator==(const Sample&) const = default;
};

/// A value recorded as the steps go by, which can be drawn in a time that hardly depends on their number.
class Series {
public:
    void append(StepCount step, double value);
    void dropFrom(StepCount step);

    /// The samples up to `last`: all, or of very many the lowest and highest of each short stretch, so that
    /// no spike is lost.
    std::vector<Sample> outline(StepCount last) const;

private:
    struct Extremes {
        Sample lowest;
        Sample highest;

        void include(const Extremes& other);
    };
    static constexpr std::size_t blockSize = 128;

    std::size_t countBefore(StepCount step) const;
    Extremes extremesOf(std::size_t first, std::size_t end) const;

    std::vector<Sample> samples_;
    std::vector<Extremes> blocks_; ///< one for each complete block
};

} // namespace downhill
