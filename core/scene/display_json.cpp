#include "core/scene/display_json.h"

#include "core/explain/nudge.h"
#include "core/scene/problem_json.h"
#include "core/support/limits.h"

#include <QCoreApplication>

namespace downhill {
namespace {

void readViews(const JsonField& field, Display& display) {
    for (const JsonField& item : field.items(1, countOf<ViewId>))
        if (const auto view = item.choice<ViewId>();
            view != ViewId::Step && std::ranges::count(display.views, view) == 0)
            display.views.push_back(view);
}

void readStrokes(const JsonField& field, Sketch& sketch) {
    for (const JsonField& stroke : field.items(0, Sketch::mostStrokes)) {
        std::vector<QPointF>& points = sketch.strokes.emplace_back();
        for (const JsonField& point : stroke.items(1, Sketch::mostPoints)) {
            const std::vector<JsonField> xy = point.items(2, 2);
            points.emplace_back(xy[0].number(0, 1), xy[1].number(0, 1));
        }
    }
}

json::Text strokesText(const Sketch& sketch) {
    QByteArrayList strokes;
    for (const std::vector<QPointF>& stroke : sketch.strokes) {
        QByteArrayList points;
        for (const QPointF& point : stroke)
            points << json::of(std::array{point.x(), point.y()});
        strokes << '[' + points.join(", ") + ']';
    }
    return strokes.isEmpty() ? json::Text() : json::list(strokes);
}

Keys<Sketch> sketchKeys() {
    return {{"strokes", readStrokes, strokesText},
            keyReadBy("pixels", &Sketch::pixels, [](const JsonField& field) {
                return field.numbers(field.count(0, limits::columns));
            }).always()};
}

std::vector<double> readCardSizes(const JsonField& field) {
    std::vector<double> sizes;
    for (const JsonField& item : field.items(1, countOf<ViewId>))
        sizes.push_back(item.number(1e-3, 1e5));
    return sizes;
}

Key<PlotRanges> rangeKey(const char* name, std::optional<Interval> PlotRanges::*axis) {
    return {name,
            [axis](const JsonField& field, PlotRanges& ranges) {
                constexpr double farthest = 1e250;
                const std::vector<JsonField> ends = field.items(2, 2);
                const double from = ends[0].number(-farthest, farthest);
                ranges.*axis = {from, ends[1].number(std::nextafter(from, HUGE_VAL), farthest)};
            },
            [axis](const PlotRanges& ranges) {
                const std::optional<Interval>& range = ranges.*axis;
                return range ? json::of(std::array{range->from, range->to}) : json::Text();
            }};
}

Keys<PlotRanges> rangeKeys() {
    return {rangeKey("x", &PlotRanges::x), rangeKey("y", &PlotRanges::y)};
}

void readRanges(const JsonField& field, Display& display) {
    for (const QString& name : field.withKeys(namesOf<ViewId>()).keys())
        if (const PlotRanges ranges = readKeys(field[name], rangeKeys()); ranges != PlotRanges())
            display.ranges[fromName<ViewId>(name).value()] = ranges;
}

json::Text rangesText(const Display& display) {
    json::Object object;
    for (const auto& [view, ranges] : display.ranges)
        object.put(nameOf(view), textOfKeys(rangeKeys(), ranges));
    return object.isEmpty() ? json::Text() : object.text();
}

/// A name that has outlived its value is not written.
Key<Display> nudgedKey(const Problem& problem) {
    return {"nudged",
            [&problem](const JsonField& field, Display& display) {
                display.nudged = field.text();
                if (!display.nudged.isEmpty() && !siteNamed(problem, display.nudged))
                    field.expected(QCoreApplication::translate(
                        "Nudging", "a parameter’s name, or a value such as z[1,1], a[1,1], x[1] or u[1]"));
            },
            [&problem](const Display& display) {
                return siteNamed(problem, display.nudged) ? json::of(display.nudged) : json::Text();
            }};
}

} // namespace

Keys<Display> displayKeys(const Problem& problem) {
    Keys<Display> keys{
        choicesKey("views", &Display::views).readBy(readViews),
        {"enlarged",
         [](const JsonField& field, Display& display) { display.enlarged = field.choice<ViewId>(); },
         [](const Display& display) {
             return display.enlarged ? json::of(*display.enlarged) : json::Text();
         }},
        objectKey("cards", &Display::cards,
                  Keys<CardSizes>{keyReadBy("widths", &CardSizes::widths, readCardSizes),
                                  keyReadBy("heights", &CardSizes::heights, readCardSizes),
                                  key("step", &CardSizes::step, 0, 1)}),
        key("rate_limit", &Display::rateLimit),
        parameterKey("selected", &Display::selected, problem),
        key("unit", &Display::unit),
        key("speed", &Display::speed, 0, 1e6),
        key("decimals", &Display::decimals, 1, 10)};
    keys += keysWithin(&Display::camera,
                       {key("azimuth", &Camera::azimuth, -360, 360),
                        key("elevation", &Camera::elevation, 2, 90), key("zoom", &Camera::zoom, 0.5, 4)});
    return keys + Keys<Display>{key("log_height", &Display::logHeight),
                                key("gradient", &Display::gradient),
                                key("cut", &Display::cut),
                                {"ranges", readRanges, rangesText},
                                key("log_error", &Display::logError),
                                key("squares", &Display::squares),
                                key("plot_x", &Display::plotX, -1, limits::columns),
                                key("plot_y", &Display::plotY, -1, limits::columns),
                                key("hidden_layer", &Display::hiddenLayer, 0, limits::layers),
                                key("hidden_x", &Display::hiddenX, -1, limits::neuronsPerLayer),
                                key("hidden_y", &Display::hiddenY, -1, limits::neuronsPerLayer),
                                key("hidden_principal", &Display::hiddenPrincipal),
                                key("bend", &Display::bend, 0, 1),
                                key("neuron_maps", &Display::neuronMaps),
                                key("picture", &Display::picture, 0, limits::rows),
                                objectKey("sketch", &Display::sketch, sketchKeys()),
                                key("misread_training", &Display::misreadTraining),
                                key("all_activations", &Display::allActivations),
                                key("hidden_activations", &Display::hiddenActivations, 0, 255),
                                key("activation_weight", &Display::activationWeight, -5, 5),
                                key("activation_bias", &Display::activationBias, -5, 5),
                                key("followed", &Display::followed, 0, limits::rows),
                                key("matrix_form", &Display::matrixForm),
                                key("nudge", &Display::nudge, 1e-12, 1),
                                key("secant", &Display::secant, 0, 1),
                                key("edit_network", &Display::editNetwork),
                                key("gates_forward", &Display::gatesForward, 0, Display::allGates),
                                key("gates_back", &Display::gatesBack, 0, Display::allGates),
                                nudgedKey(problem),
                                key("nudge_by", &Display::nudgeBy, -1e300, 1e300),
                                key("path_ahead", &Display::pathAhead),
                                key("lantern", &Display::lantern),
                                key("arrow_field", &Display::arrowField),
                                key("batch_surface", &Display::batchSurface),
                                key("overlay", &Display::overlay)};
}

} // namespace downhill
