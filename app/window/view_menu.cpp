#include "app/window/menu.h"

#include "app/session/session.h"
#include "widgets/controls/command.h"
#include "widgets/stage/view_list.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QSettings>

namespace downhill {
namespace {

struct ViewMenuText {
    Q_DECLARE_TR_FUNCTIONS(ViewMenuText)
};

/// Returns the command that goes through them.
QAction* addLooks(QWidget& window, QMenu* menu) {
    auto* looks = new QActionGroup(menu);
    const QString names[] = {ViewMenuText::tr("Light theme"), ViewMenuText::tr("Dark theme"),
                             ViewMenuText::tr("High contrast")};
    for (const Look look : {Look::Light, Look::Dark, Look::Contrast}) {
        QAction* action = addCommand(window, menu, nameOf(look), names[static_cast<int>(look)], {}, [look] {
            applyTheme(look);
            QSettings().setValue("look", nameOf(look));
        });
        action->setCheckable(true);
        action->setChecked(theme().look == look);
        looks->addAction(action);
    }
    return addCommand(window, menu, "nextLook", ViewMenuText::tr("Next theme"), {Qt::Key_C}, [looks] {
        looks->actions().at((static_cast<int>(theme().look) + 1) % looks->actions().size())->trigger();
    });
}

} // namespace

QList<QAction*> fillViewMenu(QWidget& window, QMenu* menu, Session& session) {
    QMenu* more = menu->addMenu(ViewMenuText::tr("Add a view"));
    QObject::connect(more, &QMenu::aboutToShow, more, [&session, more] {
        more->clear();
        if (session.moment().offers("views"))
            listViews(*more, session.scene(), session.scene().views(),
                      [&session](ViewId id) { session.showView(session.scene(), id); });
        if (more->isEmpty())
            more->addAction(ViewMenuText::tr("None"))->setEnabled(false);
    });
    addCommand(window, menu, "usualViews", ViewMenuText::tr("Show the usual views"), {}, [&session] {
        session.changeDisplay([](Display& display) {
            display.views.clear();
            display.cards = {};
            display.enlarged.reset();
        });
    });
    addCommand(window, menu, "enlarge", ViewMenuText::tr("Enlarge the main view, or show all"), {Qt::Key_F},
               [&session] {
                   const ViewId first = session.scene().views().front();
                   session.changeDisplay([first](Display& display) {
                       display.enlarged = display.enlarged ? std::nullopt : std::optional(first);
                   });
               });
    const auto addToggle = [&](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                               bool Display::*setting) {
        return addCommand(window, menu, id, text, keys, [&session, setting] {
            session.changeDisplay([setting](Display& display) { display.*setting = !(display.*setting); });
        });
    };
    QList<QAction*> listed{
        addToggle("toggleGradient", ViewMenuText::tr("Show or hide the gradient"), {Qt::Key_G},
                  &Display::gradient),
        addToggle("toggleAhead", ViewMenuText::tr("Show or hide what lies ahead"), {Qt::Key_H},
                  &Display::pathAhead),
        addToggle("toggleLantern", ViewMenuText::tr("Lantern on or off"), {Qt::Key_L}, &Display::lantern)};
    QAction* limit =
        addToggle("rateLimit", ViewMenuText::tr("Mark 2/λ on the learning rate"), {}, &Display::rateLimit);
    limit->setCheckable(true);
    QObject::connect(menu, &QMenu::aboutToShow, limit,
                     [&session, limit] { limit->setChecked(session.scene().display.rateLimit); });
    menu->addSeparator();
    addCommand(window, menu, "moreDecimals", ViewMenuText::tr("More decimals"), {Qt::Key_BracketRight},
               [&session] { session.changeDecimals(1); });
    addCommand(window, menu, "fewerDecimals", ViewMenuText::tr("Fewer decimals"), {Qt::Key_BracketLeft},
               [&session] { session.changeDecimals(-1); });
    menu->addSeparator();
    listed << addLooks(window, menu);
    menu->addSeparator();
    addCommand(window, menu, "fullScreen", ViewMenuText::tr("Full screen"), {Qt::Key_F11},
               [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    return listed;
}

} // namespace downhill
