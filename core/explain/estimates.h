#pragma once

#include "core/training/frame.h"

/// While a run on very many rows plays, its figures are those of a sample, and are marked so.
namespace downhill {

/// “≈” unless the frame's scores are of all rows.
QString estimateMark(const Frame& frame);

/// J on all rows if the frame has that, and else its estimate.
double bestKnownLoss(const Frame& frame);

/// J on all rows after the next step, which must end an epoch. The stop tests never go by a sample.
double lossAfterEpoch(const Frame& frame);

} // namespace downhill
