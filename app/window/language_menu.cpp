#include "app/window/menu.h"

#include "app/files/examples.h"
#include "app/window/main_window.h"
#include "core/lesson/built_in.h"
#include "core/support/language.h"
#include "widgets/controls/notice.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace downhill {
namespace {

std::optional<Scene> sceneFrom(const Origin& origin) {
    if (origin.lesson)
        return origin.lesson->sceneOf(origin.page);
    const std::vector<Example> examples = origin.example.isEmpty() ? std::vector<Example>() : exampleScenes();
    const auto example = std::ranges::find(examples, origin.example, &Example::id);
    return example == examples.end() ? std::nullopt : std::optional(example->scene);
}

/// Puts the words of `model` into a scene that was made from it in another language.
void reword(Scene& scene, const Scene& before, const Scene& model) {
    if (scene.title == before.title && scene.notes == before.notes) {
        scene.title = model.title;
        scene.notes = model.notes;
    }
    for (PinnedRun& run : scene.pinned)
        if (const auto same = std::ranges::find(before.pinned, run.name, &PinnedRun::name);
            same != before.pinned.end())
            run.name = model.pinned[same - before.pinned.begin()].name;
    const DatasetPtr data = scene.plan.problem.data;
    const DatasetPtr& worded = model.plan.problem.data;
    if (!data || !worded || data->examples().name != before.plan.problem.data->examples().name ||
        data->ownInputCount() != worded->ownInputCount() || data->targetCount() != worded->targetCount())
        return;
    Examples examples = data->examples();
    examples.name = worded->examples().name;
    examples.inputNames = worded->examples().inputNames;
    examples.targetNames = worded->examples().targetNames;
    examples.classNames = worded->examples().classNames;
    scene.plan.problem.data = std::make_shared<const Dataset>(std::move(examples), data->preparation());
    for (PinnedRun& run : scene.pinned)
        if (run.plan.problem.data == data)
            run.plan.problem.data = scene.plan.problem.data;
}

void switchLanguage(MainWindow& window, Language language) {
    Document& document = window.session().document();
    Origin origin = document.origin();
    const std::optional<Scene> before = sceneFrom(origin);
    setLanguage(language);
    origin.lesson = inCurrentLanguage(origin.lesson);
    if (before)
        document.adjust([&](Scene& scene) { reword(scene, *before, *sceneFrom(origin)); });
    window.course().reword(origin);
    window.notice().tell({});
    window.files().tables().dropPreview();
    window.rebuild();
}

} // namespace

void fillLanguageMenu(MainWindow& window, QMenu* menu) {
    auto* group = new QActionGroup(menu);
    // An export under way would come out in two languages.
    QObject::connect(menu, &QMenu::aboutToShow, group,
                     [&window, group] { group->setEnabled(!window.exports().isBusy()); });
    const bool followsSystem = !QSettings().contains("language") && currentLanguage() == systemLanguage();
    const auto offer = [&](const QString& id, const QString& name, std::optional<Language> language) {
        QAction* action = addCommand(window, menu, id, name, {}, [&window, language] {
            if (language)
                QSettings().setValue("language", nameOf(*language));
            else
                QSettings().remove("language");
            // This very menu is made afresh, so that must wait until its command has returned.
            QMetaObject::invokeMethod(
                &window, [&window, language] { switchLanguage(window, language.value_or(systemLanguage())); },
                Qt::QueuedConnection);
        });
        action->setCheckable(true);
        action->setChecked(followsSystem ? !language : language == currentLanguage());
        group->addAction(action);
    };
    offer("language-system", QCoreApplication::translate("LanguageMenu", "As the system"), std::nullopt);
    offer("language-en", "English", Language::English);
    offer("language-ru", "Русский", Language::Russian);
}

} // namespace downhill
