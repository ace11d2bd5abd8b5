#pragma once

#include "core/practice/exercise.h"

namespace downhill {

/// An earlier value of the step, and the number that passed for it.
struct AcceptedAnswer {
    const Query* question;
    double typed;
};

/// Its slip is None if `typed` is right: exact, or as a pencil gets it from numbers shown with `decimals`
/// places, or from the student's own `accepted` answers.
Attempt markAnswer(const Frame& frame, const Query& question, double typed, int decimals,
                   const std::vector<AcceptedAnswer>& accepted = {});

/// Right at the first try, with no hint.
bool isUnaided(const Answer& answer);

/// Compares a click on the map with where the next step lands.
Guess::Miss markGuess(const Frame& frame, const Plane& plane, const Region& region, const PlanePoint& guess);

} // namespace downhill
