#pragma once

#include "core/algebra/tree.h"

namespace downhill::algebra {

/// Adds to the tree the derivative of `root` by each variable, and returns where they are. At a corner of
/// abs, min or max it is the mean of the two slopes, and at a jump or the tip of a cone it is 0.
std::vector<Id> differentiate(Tree& tree, Id root, int variables);

} // namespace downhill::algebra
