#pragma once

#include "widgets/typesetting/typesetter.h"

namespace downhill {

/// A stretch of a formula, before which a line may break.
struct Stretch {
    MathBox box;
    double gap = 0;         ///< before it, where no line breaks
    bool isNewSide = false; ///< it begins with a relation, or follows a comma
};

/// Cuts what is wider than `wanted` at commas, then at relations, then between terms. Only what is wider than
/// `most` is cut between factors, and as a last resort within brackets or a fraction.
std::vector<Stretch> typesetInStretches(const Math& math, const MathStyle& style, double wanted, double most);

} // namespace downhill
