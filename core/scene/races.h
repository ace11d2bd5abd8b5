#pragma once

#include "core/scene/scene.h"

/// Edits that put other runs beside the scene's own.
namespace downhill {

/// Keeps a copy of the run as it is, whatever is changed next.
void pinRun(Scene& scene);

enum class Contest { Rates, Batches, Optimisers };

/// Goes back to the start, with a few racers in place of any earlier ones.
void startRace(Scene& scene, Contest contest);

/// Swaps a pinned run with the scene's own, so that it can be read and changed.
void takeOver(Scene& scene, int pinnedIndex);

/// After any edit: the racers get the scene's problem, start and frozen parameters.
void lineUpRacers(Scene& scene);

} // namespace downhill
