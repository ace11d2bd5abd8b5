#pragma once

#include "core/algebra/tree.h"

namespace downhill::algebra {

/// Its form shows that any minimum is the lowest: it is a quadratic, or is built up so as to be convex. If
/// not, it may have one valley all the same.
bool hasOneValley(const Tree& tree, Id root);

} // namespace downhill::algebra
