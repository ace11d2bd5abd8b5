#pragma once

#include "core/training/series.h"
#include "core/training/verdict.h"

namespace downhill {

/// The verdict for a person to read: with a remedy, if one helps on a copy of the run, and with what the
/// errors on the rows held out, up to now, have to say.
Verdict review(const Trainer& trainer, const StopTests& stop, StopReason reason,
               const std::vector<Sample>& testLosses = {});

} // namespace downhill
