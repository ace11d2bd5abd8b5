#pragma once

#include "app/export/picture.h"
#include "core/export/rerun.h"

namespace downhill {

/// The steps from 0 to `last` that get a frame: all of a short run, and of a long one ever fewer as it goes
/// on, since descent does most at the start.
std::vector<StepCount> stepsToAnimate(StepCount last);

/// Writes the run as a GIF, up to `lastStep` or else to its verdict, and returns the step that it got to. The
/// frames are drawn in a window of its own, so this is for the GUI thread, whose events go on meanwhile.
/// `report` may be called on another. Throws InputError.
StepCount saveAnimation(Scene scene, const PictureRequest& request, std::optional<StepCount> lastStep,
                        const QString& path, const ShareDone& report);

} // namespace downhill
