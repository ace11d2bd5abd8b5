#pragma once

#include "core/practice/exercise.h"

/// All that practice says to the student, as plain text. None of it gives a value away.
namespace downhill {

QString titleOf(Topic topic);

/// For the head of a column.
QString titleOf(const Query& question);
/// Its symbol, with the sign that stands before the answer.
Math subjectOf(const Query& question);
/// An equation for each value that it is worked out from.
std::vector<Math> operandsOf(const Query& question, int decimals);

QString promptFor(const Frame& frame, const Query& question);
/// How to go about it, to stand beside the formula.
QString hintFor(const Frame& frame, const Query& question);
/// That formula.
Math formulaFor(const Frame& frame, const Query& question);

/// A few words for a report.
QString titleOf(const Attempt& attempt);
QString diagnosisOf(const Attempt& attempt);

QString titleOf(Guess::Miss miss);

/// How the exercise went, in a sentence or two.
QString summaryOf(const Work& work);

} // namespace downhill
