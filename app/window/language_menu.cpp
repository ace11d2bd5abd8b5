#include "app/window/menu.h"

#include "app/course/rewording.h"
#include "app/course/tutor.h"
#include "app/export/export_job.h"
#include "app/files/examples.h"
#include "core/lesson/built_in.h"
#include "core/support/language.h"
#include "widgets/controls/command.h"

#include <QActionGroup>
#include <QCoreApplication>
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

} // namespace

void translateWork(Session& session, Tutor& course, Language language) {
    Document& document = session.document();
    Origin origin = document.origin();
    const std::optional<Scene> before = sceneFrom(origin);
    setLanguage(language);
    origin.lesson = inCurrentLanguage(origin.lesson);
    if (before) {
        Scene scene = session.scene();
        reword(scene, *before, *sceneFrom(origin));
        document.restate(std::move(scene));
    }
    course.reword(origin);
}

void fillLanguageMenu(QWidget& window, QMenu* menu, const ExportJobs& jobs,
                      const std::function<void(Language)>& switchTo) {
    auto* group = new QActionGroup(menu);
    // An export under way would come out in two languages.
    QObject::connect(menu, &QMenu::aboutToShow, group, [&jobs, group] { group->setEnabled(!jobs.isBusy()); });
    const bool followsSystem = !QSettings().contains("language") && currentLanguage() == systemLanguage();
    const auto offer = [&](const QString& id, const QString& name, std::optional<Language> language) {
        QAction* action = addCommand(window, menu, id, name, {}, [&window, switchTo, language] {
            if (language)
                QSettings().setValue("language", nameOf(*language));
            else
                QSettings().remove("language");
            // This very menu is made afresh, so that must wait until its command has returned.
            QMetaObject::invokeMethod(
                &window, [switchTo, language] { switchTo(language.value_or(systemLanguage())); },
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
