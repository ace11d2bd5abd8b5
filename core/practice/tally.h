#pragma once

#include "core/practice/exercise.h"

#include <QDate>

#include <map>
#include <set>

/// The slips that a student has made over the days, and what they say of each weak point.
namespace downhill {

/// A kind of slip, and where it is made.
struct WeakSpot {
    Slip slip = Slip::Unknown;
    Topic topic = Topic::Sum;
    Rule rule = Rule::GradientDescent; ///< which stands for all that use a gradient, until they update
    bool ofFormula = false;
    Loss loss = Loss::Quadratic; ///< which stands for all in a value that is worked out alike with any

    auto operator<=>(const WeakSpot&) const = default;
};

struct SlipCount {
    int made = 0;
    int avoided = 0; ///< by being right at the first try with no hint, where it could have been made

    bool operator==(const SlipCount&) const = default;
};
using SlipCounts = std::map<WeakSpot, SlipCount>;

/// The slips that would be recognised in this value, each with the number that it gives.
std::vector<Attempt> slipsThatShow(const Frame& frame, const Query& question, int decimals);

/// What the student has added to an answer since it was as `before`. A kind counts once for each value.
SlipCounts countsOf(const Frame& frame, const Query& question, const Answer& before, const Answer& after,
                    int decimals);
void add(SlipCounts& counts, const SlipCounts& more);

// As they are kept in the settings. What cannot be read is left out.
QString textOf(const SlipCounts& counts);
SlipCounts slipCountsIn(const QString& text);

struct TallyEntry {
    QDate day;
    SlipCounts counts; ///< of one exercise
};
/// The oldest first.
using SlipTally = std::vector<TallyEntry>;

/// Being right just after being corrected shows little, so this goes by later exercises, and by later days.
enum class Trend { Persists, Fading, Gone };

struct WeakPoint {
    Slip slip;
    SlipCount count = {};
    int days = 0;                   ///< on which it was made
    QDate last = {};                ///< of those
    std::set<Topic> topics = {};    ///< in which it showed
    std::vector<bool> history = {}; ///< whether it was made, in each exercise that gave the chance
    Trend trend = Trend::Gone;      ///< the worst of its spots'
    std::vector<std::pair<Trend, WeakSpot>> spots = {}; ///< the worst first
};

/// The most pressing first.
std::vector<WeakPoint> weakPointsOf(const SlipTally& tally);

/// The kinds of value that have been asked several times, and never been wrong.
std::vector<Topic> soundTopicsOf(const SlipTally& tally);

} // namespace downhill
