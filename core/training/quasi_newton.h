#pragma once

#include "core/training/neighbourhood.h"

namespace downhill {

/// Goes downhill from `spot` by L-BFGS, which follows a narrow or curved valley to its end in far fewer steps
/// than any rule that Downhill teaches. It ends where it gets no further, or where `isEnough` says so.
/// Rises of J up to `noise` are taken for rounding.
Neighbourhood::Spot followValley(Neighbourhood& near, Neighbourhood::Spot spot, double noise,
                                 const std::function<bool(const Neighbourhood::Spot&)>& isEnough);

} // namespace downhill
