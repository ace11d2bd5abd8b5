#include "core/scene/scene_file.h"

#include "core/scene/display_json.h"
#include "core/scene/plan_json.h"
#include "core/scene/practice_json.h"
#include "core/scene/problem_json.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"
#include "core/support/save_file.h"
#include "core/support/text_file.h"

namespace downhill {
namespace {

struct SceneText {
    Q_DECLARE_TR_FUNCTIONS(SceneText)
};

StopTests readStop(const JsonField& field) {
    StopTests stop;
    if (field.exists())
        field.withKeys({"steps", "loss_change", "weight_change"});
    field["steps"].read(stop.steps, 0, limits::steps);
    field["loss_change"].read(stop.lossChange, 0);
    field["weight_change"].read(stop.weightChange, 0);
    return stop;
}

std::optional<Interval> readAxis(const JsonField& field, const Problem& problem, int& index) {
    constexpr double farthest = 1e150;
    if (!field.exists())
        return std::nullopt;
    if (const JsonField name = field.withKeys({"parameter", "from", "to"})["parameter"]; name.exists())
        index = readParameterName(name, name.text(), problem);
    if (!field["from"].exists() && !field["to"].exists())
        return std::nullopt;
    const Interval range{field["from"].number(-farthest, farthest), field["to"].number(-farthest, farthest)};
    if (!(range.length() > 1e-12 * std::abs(range.to) + 1 / farthest))
        field["to"].expected(SceneText::tr("a number above “from”"));
    return range;
}

PrincipalDirections readDirections(const JsonField& field, int count) {
    field.withKeys({"centre", "first", "second", "share"});
    PrincipalDirections read{vectorOf(field["centre"].numbers(count)),
                             vectorOf(field["first"].numbers(count)),
                             vectorOf(field["second"].numbers(count)), field["share"].number(0, 1)};
    if (!(std::abs(read.first.squaredNorm() - 1) + std::abs(read.second.squaredNorm() - 1) +
              std::abs(read.first.dot(read.second)) <
          1e-6))
        field.refuse(SceneText::tr("“first” and “second” must have length 1 and stand at right angles."));
    return read;
}

SurfaceAxes readSurface(const JsonField& field, const Plan& plan) {
    const SurfaceAxes usual = SurfaceAxes::defaultFor(plan);
    SurfaceAxes axes = usual;
    if (!field.exists())
        return axes;
    field.withKeys({"x", "y", "principal", "directions", "fitted"});
    const auto x = readAxis(field["x"], plan.problem, axes.x);
    const auto y = readAxis(field["y"], plan.problem, axes.y);
    if (axes.x == axes.y) {
        if (!field["y"]["parameter"].exists())
            axes.y = usual.x;
        else if (!field["x"]["parameter"].exists() && usual.y != Plane::noAxis)
            axes.x = usual.y;
        else
            field["y"]["parameter"].expected(SceneText::tr("another parameter than that of “x”"));
    }
    if (x || y) // an axis with no range of its own takes the other's
        axes.region = Region{x ? *x : *y, y ? *y : *x};
    axes.fitted = !axes.region;
    field["fitted"].read(axes.fitted);
    field["principal"].read(axes.principal);
    if (axes.principal && axes.y == Plane::noAxis)
        field["principal"].refuse(SceneText::tr("a plane needs at least two parameters."));
    if (axes.principal && field["directions"].exists())
        axes.directions = readDirections(field["directions"], plan.problem.parameterCount());
    return axes;
}

json::Text surfaceText(const SurfaceAxes& axes, const Problem& problem) {
    json::Object object;
    const auto addAxis = [&](const char* key, int index, Interval Region::*range) {
        json::Object axis;
        if (index != Plane::noAxis)
            axis.add("parameter", problem.parameterName(index));
        if (axes.region)
            axis.add("from", (*axes.region.*range).from).add("to", (*axes.region.*range).to);
        object.put(key, axis.text());
    };
    addAxis("x", axes.x, &Region::x);
    addAxis("y", axes.y, &Region::y);
    if (const auto& plane = axes.directions)
        object.put("directions", json::Object()
                                     .add("centre", plane->centre)
                                     .add("first", plane->first)
                                     .add("second", plane->second)
                                     .add("share", plane->share)
                                     .text());
    return object.addUnless("principal", axes.principal, false)
        .addUnless("fitted", axes.fitted, !axes.region)
        .text();
}

} // namespace

void checkFormat(const JsonField& root) {
    root.keys();
    const JsonField format = root["format"];
    if (!format.exists())
        format.expected(QString::number(currentFormat));
    if (const auto version = format.whole(1, 1'000'000); version > currentFormat)
        format.refuse(
            SceneText::tr("the file has format %1, from a newer Downhill; this one reads format %2.")
                .arg(version)
                .arg(currentFormat));
}

Scene readScene(const JsonField& root, std::optional<std::uint32_t> seed) {
    root.withKeys(QStringList{"format", "title", "notes"} + planKeys() +
                  QStringList{"stop", "surface", "pinned", "position", "display", "practice"});
    Scene scene;
    root["title"].read(scene.title);
    root["notes"].read(scene.notes);
    scene.plan = readPlan(root, {}, seed);
    scene.stop = readStop(root["stop"]);
    scene.surface = readSurface(root["surface"], scene.plan);
    if (root["pinned"].exists())
        for (const JsonField& item : root["pinned"].items(0, Scene::mostPinned)) {
            item.withKeys(QStringList{"name", "shares_start"} + planKeys());
            scene.pinned.push_back({item["name"].text(), readPlan(item, scene.plan.problem.data)});
            item["shares_start"].read(scene.pinned.back().sharesStart);
        }
    if (const JsonField position = root["position"]; position.exists()) {
        position.withKeys({"step", "phase"})["step"].read(scene.position.step, 0, limits::steps);
        position["phase"].read(scene.position.phase, 0, 2 * limits::layers + 8);
    }
    scene.display = readDisplay(root["display"], scene.plan.problem);
    if (root["practice"].exists())
        scene.practice = readPractice(root["practice"]);
    return scene;
}

void writeScene(json::Object& root, const Scene& scene) {
    root.addUnless("title", scene.title, {}).addUnless("notes", scene.notes, {});
    writePlan(root, scene.plan);
    root.put("stop", json::Object()
                         .add("steps", scene.stop.steps)
                         .add("loss_change", scene.stop.lossChange)
                         .add("weight_change", scene.stop.weightChange)
                         .text());
    root.put("surface", surfaceText(scene.surface, scene.plan.problem));
    QByteArrayList pinned;
    for (const PinnedRun& run : scene.pinned) {
        json::Object object;
        writePlan(object.add("name", run.name).addUnless("shares_start", run.sharesStart, false), run.plan,
                  scene.plan.problem.data);
        pinned << object.text();
    }
    if (!pinned.isEmpty())
        root.put("pinned", json::list(pinned));
    if (scene.position != Position{})
        root.put("position", json::Object()
                                 .add("step", scene.position.step)
                                 .addUnless("phase", scene.position.phase, 0)
                                 .text());
    if (const json::Object display = displayObject(scene.display, scene.plan.problem); !display.isEmpty())
        root.put("display", display.text());
    if (scene.practice)
        root.put("practice", practiceText(*scene.practice));
}

Scene parseScene(const QString& json, std::optional<std::uint32_t> seed) {
    const JsonField root = JsonField::parse(json);
    checkFormat(root);
    return readScene(root, seed);
}

QByteArray sceneText(const Scene& scene) {
    json::Object root;
    writeScene(root.add("format", currentFormat), scene);
    return root.text() + '\n';
}

Scene loadScene(const QString& path, std::optional<std::uint32_t> seed) {
    try {
        return parseScene(readTextFile(path), seed);
    } catch (const InputError& error) {
        throw error.within(path);
    }
}

void saveScene(const Scene& scene, const QString& path) {
    const QByteArray text = sceneText(scene);
    if (text.size() > limits::fileBytes) // it could not be opened again
        throw InputError(SceneText::tr("The scene has too much data to be saved in one file.")).within(path);
    saveFile(path, text);
}

} // namespace downhill
