#pragma once

#include "core/data/dataset.h"

namespace downhill {

/// Apples and pears by two features, each measured from the average fruit, so that a line through the origin
/// tells them apart. The kinds overlap: only then does a sigmoid neuron's error have a true minimum.
Examples generateFruit(int count, std::uint64_t seed);

} // namespace downhill
