#include "widgets/views/ground/tracks.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"

#include <QCoreApplication>

#include <cmath>

namespace downhill {
namespace {

struct TrackText {
    Q_DECLARE_TR_FUNCTIONS(TrackText)
};

Spot loweredToGround(const Relief& relief, Spot spot) {
    const float ground = relief.under(spot).height;
    if (spot.isOverGround() && !std::isnan(ground))
        spot.height = ground;
    return spot;
}

Track trackOf(const Trail& path, const Relief& relief, const Moment& moment) {
    const std::vector<Footing> footings =
        Foothold{*relief.surface(), moment.frame->parameters(), relief.scale().losses().length(),
                 !moment.scene->surface.principal}
            .of(path);
    Track track;
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (footings[i] == Footing::Off)
            continue;
        if (i == 0 || footings[i - 1] == Footing::Off)
            track.stretches.emplace_back();
        const Spot spot = Track::spotOf(relief, *path[i].parameters, path[i].height());
        track.stretches.back().push_back(moment.showsSlice() ? loweredToGround(relief, spot) : spot);
    }
    track.hasStart = !path.empty() && footings.front() != Footing::Off;
    track.hasEnd = !path.empty() && footings.back() != Footing::Off;
    return track;
}

} // namespace

Spot Track::spotOf(const Relief& relief, const Vector& theta, double loss) {
    const Spot spot = relief.spotOf(relief.terrain().plane.locate(theta), loss);
    const auto near = [](double share, double reach) {
        return std::isnan(share) ? reach : std::clamp(share, -reach, reach);
    };
    const double shrink = 1e4 / std::max({1e4, std::abs(spot.x), std::abs(spot.y)});
    return {near(spot.x * shrink, 1e4), near(spot.y * shrink, 1e4), near(spot.height, 1e4)};
}

Tracks::Tracks(const Relief& relief, const Moment& moment) {
    runs.reserve(moment.standings.size());
    for (const Standing& run : moment.standings)
        runs.push_back(misfitOf(*run.frame, *moment.frame) == Misfit::None
                           ? trackOf(run.frame->forLayout().trail, relief, moment)
                           : Track());
    if (moment.frame->ahead)
        ahead = trackOf(moment.frame->ahead->path, relief, moment);
    leftOut = whyLeftOut(
        moment, [this](int run) { return runs[run].hasEnd; },
        TrackText::tr("Not drawn, being off this plane: %1."));
}

Spot ballOn(const Relief& relief, const Frame& frame) {
    const Spot spot = Track::spotOf(relief, frame.parameters(), frame.forLayout().loss);
    // A ground that moves with the ball may be coarse, or a frame or two behind it.
    const bool moves = frame.problem().parameterCount() - std::ssize(frame.training.frozen) > 2;
    return moves ? loweredToGround(relief, spot) : spot;
}

QStringList shortNamesOfRuns(const Moment& moment) {
    std::vector<QStringList> parts{nameOfRun(moment.training(), moment.problem().rows()).split(", ")};
    parts.reserve(moment.standings.size());
    for (const PinnedRun& run : moment.scene->pinned)
        parts.push_back(run.name.simplified().left(40).split(", "));
    QStringList names;
    for (const QStringList& own : parts) {
        const auto sharers = [&](const QString& part) {
            return std::ranges::count_if(parts,
                                         [&](const QStringList& other) { return other.contains(part); });
        };
        QStringList telling = sharers(own.front()) == 1 ? own.first(1) : own;
        telling.removeIf([&](const QString& part) { return sharers(part) == std::ssize(parts); });
        if (telling.isEmpty())
            telling << (names.isEmpty() ? TrackText::tr("this run") : own.join(", "));
        names << telling.join(", ");
    }
    return names;
}

QStringList whyLeftOut(const Moment& moment, const std::function<bool(int)>& hasBall,
                       const QString& offPlane) {
    if (moment.standings.size() < 2)
        return {};
    const QStringList names = shortNamesOfRuns(moment);
    QStringList sentences;
    for (const auto& [misfit, sentence] :
         {std::pair{Misfit::Model, TrackText::tr("Not drawn, having another model: %1.")},
          {Misfit::Data, TrackText::tr("Not drawn, having other data: %1.")},
          {Misfit::Error, TrackText::tr("Not drawn, having another error or penalty: %1.")},
          {Misfit::None, offPlane}}) {
        QStringList absent;
        for (int run = 1; run < std::ssize(moment.standings); ++run)
            if (misfitOf(*moment.standings[run].frame, *moment.frame) == misfit &&
                (misfit != Misfit::None || !hasBall(run)))
                absent << names[run];
        if (!absent.isEmpty())
            sentences << sentence.arg(absent.join("; "));
    }
    return sentences;
}

QString sampleNote(const Frame& frame) {
    return frame.sample ? TrackText::tr("estimated on %1 of %2 rows")
                              .arg(countText(frame.sample->rows()), countText(frame.problem().rows()))
                        : QString();
}

} // namespace downhill
