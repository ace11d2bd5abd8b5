#pragma once

#include "core/training/verdict.h"

namespace downhill {

/// Tries changes on copies of a run, and adds to its verdict the first that helps. The tries may also show a
/// cause that the verdict lacked.
void tryRemedies(const Trainer& trainer, const StopTests& stop, Verdict& verdict);

} // namespace downhill
