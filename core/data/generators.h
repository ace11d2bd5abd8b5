#pragma once

#include "core/data/examples.h"

namespace downhill {

/// Values are rounded to two decimals, which suit a pencil.
Examples generate(const Recipe& recipe);

/// The count and noise that show a shape best.
Recipe usualRecipe(Shape shape);

QString titleOf(Shape shape);

/// The others have an amount as their target.
constexpr bool hasClasses(Shape shape) {
    return shape >= Shape::Blobs;
}

} // namespace downhill
