#pragma once

#include "core/export/rerun.h"

namespace downhill {

/// A Python program that takes the first `steps` steps of the scene's run with NumPy, and has only the code
/// that those need. The last word that it prints is the final error. The run must be able to get that far.
QByteArray numpyScript(const Scene& scene, StepCount steps, const ShareDone& report = {});

} // namespace downhill
