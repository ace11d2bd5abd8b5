#pragma once

#include "core/practice/exercise.h"
#include "core/scene/scene.h"

/// What a student can do in an exercise. All but `startAsking` and `anotherExercise` do nothing unless it is
/// the scene's own, and under way.
namespace downhill {

/// It is on the scene's next step. After an edit, Undo or Open, the window shows the last exercise until the
/// new frame has arrived, so a click can bring one that is not.
bool isExerciseOf(const Scene& scene, const Exercise& exercise);

/// The work is on this exercise's numbers and questions.
bool isWorkOn(const Work& work, const Exercise& exercise);

/// What has been done of the exercise; none if it is neither under way nor on record.
std::optional<Work> workOn(const Practice& practice, const Exercise& exercise);

/// The first question still to be answered, or one past the last.
int openQuestion(const Work& work);

/// Those of a class's homework that is still open. Further practice after it has none.
const HomeworkTerms* termsInForce(const Scene& scene);

/// To how many decimals an answer is checked just now.
int checkedDecimals(const Scene& scene);
/// At the work's open question; none where they are not counted.
std::optional<int> attemptsLeft(const Scene& scene, const Work& work);

/// What may be shown in the scene's phase while the exercise is under way.
Known earnedBy(const Work& work, const Exercise& exercise, int phase);

/// Sets the scene's next step as an exercise.
void startAsking(Scene& scene);
/// A fresh exercise on the same model, with friendly numbers. Throws InputError.
void anotherExercise(Scene& scene, std::uint32_t seed);

/// The last attempt that a homework allows, if it is wrong, has the answer shown.
void giveAnswer(Scene& scene, const Exercise& exercise, double value);
void takeHint(Scene& scene, const Exercise& exercise);
void showAnswer(Scene& scene, const Exercise& exercise);
void guessLanding(Scene& scene, const Exercise& exercise, const PlanePoint& point);

/// Everything comes into view again, so all that was still open goes on record as shown. There is no exercise
/// where the scene is unfit for one.
void stopAsking(Scene& scene, const Exercise* exercise);

} // namespace downhill
