#pragma once

#include "core/scene/scene.h"

namespace downhill {

/// What the program opens on: a sigmoid neuron with two weights that learns to tell apples from pears.
Scene starterScene();

/// A model and a rate on which these examples visibly learn.
Scene sceneFor(Examples examples, Scaling scaling = Scaling::Standard);

} // namespace downhill
