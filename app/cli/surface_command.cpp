#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "core/scene/json_text.h"
#include "core/scene/terrain.h"
#include "core/support/limits.h"
#include "core/support/scheduler.h"

#include <future>

namespace downhill {
namespace {

struct SurfaceText {
    Q_DECLARE_TR_FUNCTIONS(SurfaceText)
};

QByteArray rowText(const Surface& surface, int row, const char* separator, const char* hole) {
    QByteArray text;
    for (int column = 0; column < surface.columns; ++column) {
        const double height = surface.at(row, column);
        if (column > 0)
            text += separator;
        if (std::isnan(height))
            text += hole;
        else // digits that single precision cannot vouch for would only mislead
            text += surface.singlePrecision ? QByteArray::number(height, 'g', 7) : json::of(height);
    }
    return text;
}

void runSurface(const Arguments& arguments) {
    const auto side = static_cast<int>(arguments.whole("grid", 2, limits::gridSide).value_or(33));
    const Scene scene = sourceOf(arguments).scene;
    const bool isCurve = scene.surface.y == Plane::noAxis;
    const Terrain terrain = terrainOf(scene, scene.plan.start);
    std::atomic<double> done = 0;
    std::packaged_task<Surface()> work(
        [&] { return computeSurface(terrain, side, isCurve ? 1 : side, {}, &done); });
    Lane lane;
    lane.post([&work] { work(); });
    for (const ShareDone report = progressOf(SurfaceText::tr("Computing")); !lane.wait(QDeadlineTimer(100));)
        report(done);
    const Surface surface = work.get_future().get();

    std::vector<double> x(surface.columns);
    std::vector<double> y(surface.rows);
    for (int column = 0; column < surface.columns; ++column)
        x[column] = surface.x(column);
    for (int row = 0; row < surface.rows; ++row)
        y[row] = isCurve ? 0 : surface.y(row);
    QByteArrayList rows;
    if (arguments.has("json")) {
        for (int row = 0; row < surface.rows; ++row)
            rows << '[' + rowText(surface, row, ", ", "null") + ']';
        return printResult(json::Object().add("x", x).add("y", y).put("loss", json::list(rows)).text());
    }
    const Problem& problem = scene.plan.problem;
    const auto nameOfAxis = [&](int parameter, const char* direction) {
        return scene.surface.principal ? QString(direction) : problem.parameterName(parameter);
    };
    rows << ((isCurve ? QString() : nameOfAxis(scene.surface.y, "second") + " \\ ") +
             nameOfAxis(scene.surface.x, "first"))
                .toUtf8();
    for (const double value : x)
        rows.front() += '\t' + json::of(value);
    for (int row = 0; row < surface.rows; ++row)
        rows << (isCurve ? lettered("J").toUtf8() : json::of(y[row])) + '\t' +
                    rowText(surface, row, "\t", "");
    printResult(rows.join('\n'));
}

} // namespace

Command surfaceCommand() {
    return {
        "surface",
        SurfaceText::tr("print the error surface at the start"),
        {{"grid", SurfaceText::tr("points along each axis (33 if not given)"), "N"}, Arguments::jsonOption()},
        runSurface};
}

} // namespace downhill
