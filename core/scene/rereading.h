#pragma once

#include "core/scene/scene.h"

/// A table is read once more, in another way. `before` and `after` are the scenes that the two readings make
/// by themselves, so whatever `scene` has that `before` lacks is the user's work.
namespace downhill {

/// Whether the scene still learns from the table that `made` was made from.
bool isBuiltOn(const Scene& scene, const Scene& made);

/// Gives the scene the new data. What the user has set stays, and what was left as it came follows the data.
void useRereading(Scene& scene, const Scene& before, const Scene& after);

/// Rows changed by hand cannot be carried over to other rows or columns.
bool losesEditedRows(const Scene& scene, const Scene& before, const Scene& after);

} // namespace downhill
