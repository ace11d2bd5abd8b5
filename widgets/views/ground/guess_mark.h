#pragma once

#include "widgets/views/ground/ground_marks.h"

namespace downhill {

/// Where the student expects the step to land, if they have said.
std::optional<Guess> guessIn(const Moment& moment);

/// A cross on the ground, with a word on how near it is unless hints are off.
void drawGuess(QPainter& painter, const Lens& lens, const Relief& relief, const Moment& moment);

} // namespace downhill
