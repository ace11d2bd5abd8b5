#pragma once

#include "core/definitions/rule_names.h"
#include "core/definitions/term.h"
#include "core/support/interval.h"

namespace downhill {

/// The constants of the rules; each rule reads those that it needs.
struct Tuning {
    double beta1 = 0.9;   ///< how much of the momentum is kept
    double beta2 = 0.999; ///< how much of the mean square is kept
    double nu1 = 1;       ///< the momentum's share in the step
    double nu2 = 1;       ///< the mean square's share in the divisor
    double epsilon = 1e-8;

    static Tuning defaultsFor(Rule rule);
    bool operator==(const Tuning&) const = default;
};

struct RuleConstant {
    Letter letter;
    double Tuning::*value;
    const char* name;   ///< in files and scripts
    const char* symbol; ///< with `tag` below it, where the rule has another of that symbol
    const char* tag;
    std::optional<Interval> range; ///< none for any number above 0
    const char* title = nullptr;   ///< of its slider, if it has one
    bool isNearOne = false;        ///< so that what matters is how far below 1 it is
};

// clang-format off
inline constexpr std::array<RuleConstant, 5> ruleConstants{{
    {Letter::Beta1, &Tuning::beta1, "beta1", "β", "1", Interval{0, 0.999999},
     QT_TRANSLATE_NOOP("Definitions", "Momentum β₁")},
    {Letter::Beta2, &Tuning::beta2, "beta2", "β", "2", Interval{0, 0.999999},
     QT_TRANSLATE_NOOP("Definitions", "Squares β₂"), true},
    {Letter::Nu1, &Tuning::nu1, "nu1", "ν", "1", Interval{0, 1},
     QT_TRANSLATE_NOOP("Definitions", "Its share ν₁")},
    {Letter::Nu2, &Tuning::nu2, "nu2", "ν", "2", Interval{0, 1},
     QT_TRANSLATE_NOOP("Definitions", "Their share ν₂")},
    {Letter::Epsilon, &Tuning::epsilon, "epsilon", "ε", "", {}},
}};
// clang-format on

/// What a rule can work on.
enum class Needs {
    Gradient,
    Thresholds, ///< one layer of them, with their own classes as the targets
    Signs,      ///< the same, where those classes are −1 and +1
    Line,       ///< y = wx
};

/// When a rule has done its work.
enum class Finish { SmallChange, CleanEpoch, OneEpoch };

/// letter = formula, or letter ← formula if that speaks of the letter's old value.
struct Assignment {
    Term letter;
    Term formula;

    constexpr bool exists() const { return formula.exists(); }
};

constexpr Assignment set(const Term& letter, const Term& formula) {
    return {letter, formula};
}

/// What is said of one row: %1 is its number, %2 what the neuron said and %3 the target.
struct RowWords {
    const char* question = ""; ///< asks a student for the comparison
    const char* right = "";    ///< of the comparison
    const char* wrong = "";
    const char* added = ""; ///< of the update, if it moves the sum up
    const char* subtracted = "";
    const char* kept = "";
};

/// Each file in rules/ holds one. A rule either follows the gradient g, or goes row by row and looks at x and
/// y.
struct RuleDefinition {
    const char* name;      ///< in files
    const char* title;     ///< on screen
    const char* idea = ""; ///< a sentence on its working, in which %1 … %5 are m, v, m′, v′ and √v
    bool isAdvanced = false;
    Needs needs = Needs::Gradient;
    Finish finish = Finish::SmallChange;
    Tuning defaults;

    Assignment comparison;             ///< row by row: how a neuron's answer is held against its target
    std::array<Assignment, 4> working; ///< for each parameter, in order
    Term onlyIf;                       ///< row by row: what counts as a mistake, if not ŷ ≠ y
    Term update;                       ///< w + … or w − …
    RowWords words;

    // These follow from the above.
    std::uint32_t letters = comparison.formula.letters() | working[0].formula.letters() |
                            working[1].formula.letters() | working[2].formula.letters() |
                            working[3].formula.letters() | onlyIf.letters() | update.letters();
    constexpr bool reads(Letter letter) const { return (letters & Term::bitOf(letter)) != 0; }
    constexpr bool countsUpdates() const { return reads(Letter::Beta1ToT) || reads(Letter::Beta2ToT); }
    constexpr Term change() const {
        return update.kind() == Term::Add ? update.operand(1) : -update.operand(1);
    }
};

extern const std::array<const RuleDefinition*, countOf<Rule>> ruleDefinitions;

inline const RuleDefinition& definitionOf(Rule rule) {
    return *ruleDefinitions[static_cast<std::size_t>(rule)];
}

inline Tuning Tuning::defaultsFor(Rule rule) {
    return definitionOf(rule).defaults;
}

/// It learns from one row at a time, and uses no gradient.
inline bool goesRowByRow(Rule rule) {
    return definitionOf(rule).needs != Needs::Gradient;
}

/// It moves the line that a threshold draws between two classes.
inline bool trainsThresholds(Rule rule) {
    return definitionOf(rule).needs == Needs::Thresholds || definitionOf(rule).needs == Needs::Signs;
}

inline bool stopsOnSmallChange(Rule rule) {
    return definitionOf(rule).finish == Finish::SmallChange;
}

/// It goes on until an epoch passes without a mistake.
inline bool countsMistakes(Rule rule) {
    return definitionOf(rule).finish == Finish::CleanEpoch;
}

/// It carries something over from earlier steps.
inline bool hasMemory(Rule rule) {
    return definitionOf(rule).reads(Letter::M) || definitionOf(rule).reads(Letter::V);
}

} // namespace downhill
