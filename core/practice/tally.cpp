#include "core/practice/tally.h"

#include "core/explain/numbers.h"
#include "core/practice/marking.h"
#include "core/practice/slips.h"

#include <cmath>

#include <ranges>

namespace downhill {
namespace {

constexpr int cleanToFade = 2;
constexpr int cleanToGo = 3;

/// A row's error and an output's δ.
bool dependsOnLoss(const Frame& frame, const Query& question) {
    if (!frame.problem().hasNetwork() || goesRowByRow(frame.training.rule))
        return false;
    return question.topic == Topic::Delta
               ? question.line.result.part.layer == frame.problem().network().depth()
               : question.topic == Topic::Error && !isOverRows(frame, question);
}

WeakSpot spotOf(Slip slip, const Frame& frame, const Query& question) {
    const Rule rule = frame.training.rule;
    return {slip, question.topic,
            question.topic == Topic::Update || goesRowByRow(rule) ? rule : Rule::GradientDescent,
            !frame.problem().hasNetwork(),
            dependsOnLoss(frame, question) ? frame.problem().loss() : Loss::Quadratic};
}

/// A slip may show in a later value than the one that it belongs to. Only there can it be drilled.
WeakSpot rootOf(WeakSpot spot) {
    const auto noLaterThan = [&spot](Topic topic) {
        if (spot.topic > topic && !goesRowByRow(spot.rule))
            spot.rule = Rule::GradientDescent;
        spot.topic = std::min(spot.topic, topic);
        return spot;
    };
    switch (spot.slip) {
    case Slip::TooRough: return {spot.slip, Topic::Activation}; // where friendly numbers too give many digits
    case Slip::BiasLeftOut: return noLaterThan(Topic::Sum);
    case Slip::SlopeLeftOut:
    case Slip::SlopeAtActivation:
    case Slip::UpdatedWeights:
    case Slip::HalfKept:
    case Slip::HalfLeftOut:
    case Slip::HalfPutIn: return noLaterThan(Topic::Delta);
    case Slip::SumForMean:
    case Slip::MeanForSum: return noLaterThan(Topic::Gradient);
    default: return spot;
    }
}

std::set<Slip> kindsIn(const Answer& answer) {
    std::set<Slip> kinds;
    for (const Attempt& attempt : answer.attempts)
        kinds.insert({attempt.slip, attempt.also});
    // Stopping shows answers too, but says nothing of what the student knows.
    if (answer.attempts.empty() && answer.hinted && answer.state == Answer::Shown)
        kinds.insert(Slip::Unknown);
    kinds.erase(Slip::None);
    return kinds;
}

SlipCounts atTheirRoots(const SlipCounts& counts) {
    SlipCounts rooted;
    for (const auto& [spot, count] : counts) {
        const WeakSpot root = rootOf(spot);
        add(rooted, {{root, {count.made, root == spot ? count.avoided : 0}}});
    }
    return rooted;
}

Trend trendAt(const WeakSpot& spot, const SlipTally& tally) {
    int clean = 0;
    QDate lastClean;
    for (const auto& entry : std::views::reverse(tally)) {
        const auto found = entry.counts.find(spot);
        if (found == entry.counts.end())
            continue;
        if (found->second.made > 0 && clean >= cleanToGo && lastClean > entry.day)
            return Trend::Gone;
        if (found->second.made > 0)
            break;
        if (found->second.avoided > 0 && clean++ == 0)
            lastClean = entry.day;
    }
    return clean >= cleanToFade ? Trend::Fading : Trend::Persists;
}

WeakPoint weakPointAt(Slip slip, const std::set<WeakSpot>& spots, const SlipTally& tally) {
    WeakPoint point{slip};
    for (const TallyEntry& entry : tally) {
        SlipCount here;
        for (const WeakSpot& spot : spots)
            if (const auto found = entry.counts.find(spot); found != entry.counts.end())
                here = {here.made + found->second.made, here.avoided + found->second.avoided};
        point.count = {point.count.made + here.made, point.count.avoided + here.avoided};
        if (here != SlipCount{})
            point.history.push_back(here.made > 0);
        if (here.made > 0 && std::exchange(point.last, entry.day) != entry.day)
            ++point.days;
    }
    for (const WeakSpot& spot : spots)
        point.spots.emplace_back(trendAt(spot, tally), spot);
    std::ranges::sort(point.spots);
    point.trend = point.spots.front().first;
    return point;
}

} // namespace

std::vector<Attempt> slipsThatShow(const Frame& frame, const Query& question, int decimals) {
    std::vector<Attempt> slips = slipsOf(frame, question);
    slips.push_back(
        {printNumber(question.line.result.value, std::max(1, decimals - 2)).value, Slip::TooRough});
    std::erase_if(slips, [&](const Attempt& slip) {
        return slip.slip == Slip::Unknown || slip.also != Slip::None || !std::isfinite(slip.value) ||
               markAnswer(frame, question, printNumber(slip.value, decimals).value, decimals).slip !=
                   slip.slip;
    });
    return slips;
}

SlipCounts countsOf(const Frame& frame, const Query& question, const Answer& before, const Answer& after,
                    int decimals) {
    SlipCounts counts;
    if (before.state != Answer::Open)
        return counts;
    const std::set<Slip> earlier = kindsIn(before);
    for (const Slip slip : kindsIn(after))
        if (!earlier.contains(slip))
            counts[spotOf(slip, frame, question)].made = 1;
    if (!isUnaided(after))
        return counts;
    counts[spotOf(Slip::Unknown, frame, question)].avoided = 1;
    for (const Attempt& slip : slipsThatShow(frame, question, decimals))
        counts[spotOf(slip.slip, frame, question)].avoided = 1;
    return counts;
}

void add(SlipCounts& counts, const SlipCounts& more) {
    for (const auto& [spot, count] : more) {
        counts[spot].made += count.made;
        counts[spot].avoided += count.avoided;
    }
}

QString textOf(const SlipCounts& counts) {
    QStringList words;
    for (const auto& [spot, count] : counts)
        words << QStringList{nameOf(spot.slip),
                             nameOf(spot.topic),
                             nameOf(spot.rule),
                             spot.ofFormula ? "formula" : "",
                             QString::number(count.made),
                             QString::number(count.avoided),
                             nameOf(spot.loss)}
                     .join(':');
    return words.join(' ');
}

SlipCounts slipCountsIn(const QString& text) {
    const auto numberIn = [](QStringView digits) { return std::clamp(digits.toInt(), 0, 10'000); };
    static const QStringList slips = namesOf<Slip>();
    static const QStringList topics = namesOf<Topic>();
    static const QStringList rules = namesOf<Rule>();
    static const QStringList losses = namesOf<Loss>();
    SlipCounts counts;
    for (const QStringView word : QStringView(text).split(' ')) {
        const QList<QStringView> parts = word.split(':');
        if (parts.size() < 6)
            continue;
        const auto slip = slips.indexOf(parts[0]);
        const auto topic = topics.indexOf(parts[1]);
        const auto rule = rules.indexOf(parts[2]);
        const auto loss = parts.size() > 6 ? losses.indexOf(parts[6]) : 0; // older entries name none
        if (slip > 0 && topic >= 0 && rule >= 0 && loss >= 0)
            counts[{static_cast<Slip>(slip), static_cast<Topic>(topic), static_cast<Rule>(rule),
                    !parts[3].isEmpty(), static_cast<Loss>(loss)}] = {numberIn(parts[4]), numberIn(parts[5])};
    }
    return counts;
}

std::vector<WeakPoint> weakPointsOf(const SlipTally& tally) {
    SlipTally rooted;
    std::map<Slip, std::set<WeakSpot>> spots;
    std::map<Slip, std::set<Topic>> topics;
    for (const TallyEntry& entry : tally) {
        rooted.push_back({entry.day, atTheirRoots(entry.counts)});
        for (const auto& [spot, count] : entry.counts)
            if (count.made > 0) {
                spots[spot.slip].insert(rootOf(spot));
                topics[spot.slip].insert(spot.topic);
            }
    }
    std::vector<WeakPoint> points;
    points.reserve(spots.size());
    for (const auto& [slip, own] : spots) {
        points.push_back(weakPointAt(slip, own, rooted));
        points.back().topics = topics[slip];
    }
    std::ranges::stable_sort(
        points, {}, [](const WeakPoint& point) { return std::pair(point.trend, -point.count.made); });
    return points;
}

std::vector<Topic> soundTopicsOf(const SlipTally& tally) {
    std::map<Topic, int> right;
    std::set<Topic> slipped;
    for (const TallyEntry& entry : tally)
        for (const auto& [spot, count] : entry.counts) {
            if (count.made > 0)
                slipped.insert({spot.topic, rootOf(spot).topic});
            if (spot.slip == Slip::Unknown) // which every right value avoids
                right[spot.topic] += count.avoided;
        }
    std::vector<Topic> sound;
    for (const auto& [topic, count] : right)
        if (count >= cleanToGo && !slipped.contains(topic))
            sound.push_back(topic);
    return sound;
}

} // namespace downhill
