#pragma once

#include "core/definitions/rule.h"
#include "core/explain/expression.h"
#include "core/model/problem.h"

/// From a definition's formula to the lines and headings that show it.
namespace downhill {

using LetterMeaning = std::function<Expression(Letter)>;

/// With the numbers of one step: of a choice, only the way that was taken is written.
Expression worked(const Term& term, const LetterMeaning& meaning);

/// For a heading.
Expression inGeneral(const Term& term, const LetterMeaning& meaning);
Expression inGeneral(const Term& term);

/// With no indices. A rule's constant keeps its tag only if `rule` has another of the same symbol.
Symbol symbolOf(Letter letter, Rule rule = {});

/// ∂J/∂ŷ with the sign that δ has, for a loss that is not matched to its outputs.
Term pullOf(const Problem& problem);
/// The outputs' δ, for one that is.
Term matchedDeltaOf(const Problem& problem, bool targetsAddUpToOne);

/// factor · rest, where the factor is a number: 1 if there is none, and −1 for a minus.
std::pair<double, Term> factorised(const Term& term);

} // namespace downhill
