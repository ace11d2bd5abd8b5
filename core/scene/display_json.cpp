#include "core/scene/display_json.h"

#include "core/scene/problem_json.h"
#include "core/support/limits.h"

namespace downhill {
namespace {

/// Calls `visit(key, pick, limits…)` for each plain setting, so that reading and writing share one list.
template <class Visit>
void forEachSetting(Visit visit) {
    const auto member = [](auto pointer) {
        return [pointer](auto& display) -> auto& { return display.*pointer; };
    };
    const auto ofCamera = [](auto pointer) {
        return [pointer](auto& display) -> auto& { return display.camera.*pointer; };
    };
    visit("unit", member(&Display::unit));
    visit("speed", member(&Display::speed), 0, 1e6);
    visit("decimals", member(&Display::decimals), 1, 10);
    visit("azimuth", ofCamera(&Camera::azimuth), -360, 360);
    visit("elevation", ofCamera(&Camera::elevation), 2, 90);
    visit("zoom", ofCamera(&Camera::zoom), 0.5, 4);
    visit("log_height", member(&Display::logHeight));
    visit("gradient", member(&Display::gradient));
    visit("log_error", member(&Display::logError));
    visit("squares", member(&Display::squares));
    visit("plot_x", member(&Display::plotX), 0, limits::columns);
    visit("plot_y", member(&Display::plotY), 0, limits::columns);
    visit("neuron_maps", member(&Display::neuronMaps));
    visit("all_activations", member(&Display::allActivations));
    visit("hidden_activations", member(&Display::hiddenActivations), 0, 255);
    visit("activation_weight", member(&Display::activationWeight), -5, 5);
    visit("activation_bias", member(&Display::activationBias), -5, 5);
    visit("followed", member(&Display::followed), 0, limits::rows);
    visit("matrix_form", member(&Display::matrixForm));
    visit("nudge", member(&Display::nudge), 1e-12, 1);
    visit("secant", member(&Display::secant), 0, 1);
    visit("path_ahead", member(&Display::pathAhead));
    visit("lantern", member(&Display::lantern));
    visit("arrow_field", member(&Display::arrowField));
    visit("batch_surface", member(&Display::batchSurface));
    visit("overlay", member(&Display::overlay));
}

} // namespace

Display readDisplay(const JsonField& field, const Problem& problem) {
    Display display;
    if (!field.exists())
        return display;
    QStringList keys{"views", "enlarged", "selected"};
    forEachSetting([&](const char* key, auto, auto...) { keys << key; });
    field.withKeys(keys);
    forEachSetting(
        [&](const char* key, auto pick, auto... limits) { field[key].read(pick(display), limits...); });
    if (field["views"].exists())
        for (const JsonField& item : field["views"].items(1, Display::mostViews))
            if (const auto view = item.choice<ViewId>();
                view != ViewId::Step && std::ranges::count(display.views, view) == 0)
                display.views.push_back(view);
    if (field["enlarged"].exists())
        display.enlarged = field["enlarged"].choice<ViewId>();
    if (const JsonField selected = field["selected"]; selected.exists())
        display.selected = readParameterName(selected, selected.text(), problem);
    return display;
}

json::Object displayObject(const Display& display, const Problem& problem) {
    const Display usual;
    json::Object object;
    QStringList views;
    for (const ViewId view : display.views)
        views << nameOf(view);
    object.addUnless("views", views, {});
    if (display.enlarged)
        object.add("enlarged", *display.enlarged);
    if (display.selected != usual.selected)
        object.add("selected", problem.parameterName(display.selected));
    forEachSetting(
        [&](const char* key, auto pick, auto...) { object.addUnless(key, pick(display), pick(usual)); });
    return object;
}

} // namespace downhill
