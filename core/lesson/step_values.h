#pragma once

#include "core/lesson/lesson.h"
#include "core/notation/math_tree.h"

namespace downhill {

/// A value of a page's step, which its question can ask for.
struct StepValue {
    QString name; ///< as in `Question::asks`
    Math symbol;
    double value = 0; ///< as the step's arithmetic prints it, in the scene's conventions
    QString label;    ///< plain text, with the value
    QString question; ///< markup
};

/// `frame` is that of the scene's position. None if its step works no such value out.
std::optional<StepValue> stepValue(const QString& name, const Scene& scene, const Frame& frame);

/// The frame on show is not, for a moment after an edit.
bool isFrameOf(const Scene& scene, const Frame& frame);

/// The next step of either scene has the same values.
bool isSameStep(const Scene& one, const Scene& other);

constexpr int mostParametersByHand = 100;

/// In the order of the phases. A model too large to work by hand has none.
std::vector<StepValue> stepValues(const Scene& scene, const Frame& frame);

/// Takes what is typed as the answer, or else keeps it as a draft. A tolerance that the author has not chosen
/// follows the answer.
void typeAnswer(Question& question, const QString& typed);

/// Has the page's question ask for a value of its step, with the engine's answer. Words that the author has
/// not written are supplied.
void askFor(Page& page, const QString& name, const Frame& frame);

/// Gives a page another scene, whose frame may not be known. A value that was asked for is asked for there.
void retakePage(Page& page, Scene scene, const Frame* frame);

} // namespace downhill
