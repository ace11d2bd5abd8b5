#pragma once

#include <cstdint>

namespace downhill {

/// SplitMix64 with distributions of our own: the standard library's differ between compilers, and a seed must
/// give the same scene everywhere. Only exactly rounded arithmetic is used, for the same reason.
class Random {
public:
    /// Different streams of one seed are independent.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mixed(mixed(seed) + stream)) {}

    std::uint64_t next() { return mixed(state_ += 0x9E3779B97F4A7C15ULL); }
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
    double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    double uniform(double from, double to) { return from + (to - from) * uniform(); }

    /// Close to a standard normal variable: twelve uniform ones add up to variance 1.
    double bell() {
        double sum = -6;
        for (int i = 0; i < 12; ++i)
            sum += uniform();
        return sum;
    }

private:
    static std::uint64_t mixed(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t state_;
};

} // namespace downhill
