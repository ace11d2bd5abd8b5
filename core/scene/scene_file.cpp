#include "core/scene/scene_file.h"

#include "core/scene/book_json.h"
#include "core/scene/display_json.h"
#include "core/scene/plan_json.h"
#include "core/scene/practice_json.h"
#include "core/scene/surface_json.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"
#include "core/support/save_file.h"
#include "core/support/text_file.h"

namespace downhill {
namespace {

struct SceneText {
    Q_DECLARE_TR_FUNCTIONS(SceneText)
};

constexpr auto formatKey = "format";

Keys<StopTests> stopKeys() {
    return {
        key("steps", &StopTests::steps, 0, limits::steps).always(),
        key("loss_change", &StopTests::lossChange, 0).always(),
        key("weight_change", &StopTests::weightChange, 0).always(),
        keyReadBy("loss_below", &StopTests::lossBelow, [](const JsonField& field) { return field.number(); }),
        key("patience", &StopTests::patience, 0, limits::steps)};
}

Keys<Position> positionKeys() {
    return {key("step", &Position::step, 0, limits::steps).always(),
            key("phase", &Position::phase, 0, 2 * limits::layers + 8)};
}

Keys<PinnedRun> pinnedKeys(const JsonField& holder, const Scene& scene) {
    return Keys<PinnedRun>{key("name", &PinnedRun::name).needed(),
                           key("shares_start", &PinnedRun::sharesStart)} +
           keysWithin(&PinnedRun::plan, planKeys(holder, scene.plan.problem.data()));
}

void readPinned(const JsonField& field, Scene& scene) {
    for (const JsonField& item : field.items(0, Scene::mostPinned))
        scene.pinned.push_back(readKeys(item, pinnedKeys(item, scene)));
}

json::Text pinnedText(const Scene& scene) {
    QByteArrayList runs;
    for (const PinnedRun& run : scene.pinned)
        runs << textOfKeys(pinnedKeys({}, scene), run);
    return runs.isEmpty() ? json::Text() : json::list(runs);
}

/// Its own keys name the parameters of the scene at hand.
Key<Scene> displayKey() {
    const auto keyIn = [](const Problem& problem) {
        return objectKey("display", &Scene::display, displayKeys(problem));
    };
    return {keyIn({}).name,
            [keyIn](const JsonField& field, Scene& scene) { keyIn(scene.plan.problem).read(field, scene); },
            [keyIn](const Scene& scene) { return keyIn(scene.plan.problem).text(scene); }};
}

Keys<Scene> sceneKeys(const JsonField& root, std::optional<std::uint32_t> seed, const DatasetPtr& kept = {}) {
    Key<Scene> position = objectKey("position", &Scene::position, positionKeys());
    position.isUsual = [](const Scene& scene, const Scene& usual) {
        return scene.position == usual.position;
    };
    Keys<Scene> keys{// A file's format is checked before all else, and a lesson's pages have none.
                     unwrittenKey<Scene>(formatKey, [](const JsonField&, Scene&) {}),
                     key("title", &Scene::title), key("notes", &Scene::notes)};
    keys += keysWithin(&Scene::plan, planKeys(root, kept, seed));
    return keys + Keys<Scene>{letteringKey(),
                              objectKey("stop", &Scene::stop, stopKeys()),
                              Key<Scene>{"surface",
                                         [](const JsonField& field, Scene& scene) {
                                             scene.surface = readSurface(field, scene.plan);
                                         },
                                         [](const Scene& scene) {
                                             return surfaceText(scene.surface, scene.plan.problem);
                                         }}
                                  .needed(),
                              {"pinned", readPinned, pinnedText},
                              position,
                              displayKey(),
                              objectKey("practice", &Scene::practice, practiceKeys())};
}

} // namespace

void checkFormat(const JsonField& root) {
    root.keys();
    const JsonField format = root[formatKey];
    if (!format.exists())
        format.expected(QString::number(currentFormat));
    if (const auto version = format.whole(1, 1'000'000); version > currentFormat)
        format.refuse(
            SceneText::tr("the file has format %1, from a newer Downhill; this one reads format %2.")
                .arg(version)
                .arg(currentFormat));
}

Scene readScene(const JsonField& root, std::optional<std::uint32_t> seed) {
    return readKeys(root, sceneKeys(root, seed));
}

void writeScene(json::Object& root, const Scene& scene) {
    writeKeys(root, sceneKeys({}, {}), scene);
}

Scene parseScene(const QString& json) {
    return parseSceneWith({}, json.toUtf8());
}

QByteArray sceneText(const Scene& scene) {
    return sceneTextWithout({}, scene);
}

QByteArray sceneTextWithout(const DatasetPtr& kept, const Scene& scene) {
    json::Object root;
    return writeKeys(root.add(formatKey, currentFormat), sceneKeys({}, {}, kept), scene).text() + '\n';
}

Scene parseSceneWith(const DatasetPtr& kept, const QByteArray& json) {
    const JsonField root = JsonField::parseUtf8(json);
    checkFormat(root);
    return readKeys(root, sceneKeys(root, {}, kept));
}

Scene loadScene(const QString& path) {
    try {
        return parseSceneWith({}, decodeTextFile(path).utf8);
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
