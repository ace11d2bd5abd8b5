#pragma once

#include "core/notation/math_tree.h"
#include "widgets/typesetting/math_box.h"

#include <span>

/// Lays formulas out from their tree, much as TeX does.
namespace downhill {

/// Of a minus and of a fraction's bar above the baseline, in sizes of the type.
constexpr double axisHeight = 0.255;

struct MathStyle {
    int pixels = 19;
    bool low = false; ///< for want of height, fractions have slashes
};

MathBox typeset(const Math& math, const MathStyle& style);

using MathItems = std::vector<const Math*>;
/// What stands side by side in a formula. A row within a row changes nothing, unless it has a colour.
void gatherItems(const Math& math, MathItems& items);
MathBox typesetRow(std::span<const Math* const> items, const MathStyle& style);
double gapBetween(const Math& left, const Math& right, const MathStyle& style);

} // namespace downhill
