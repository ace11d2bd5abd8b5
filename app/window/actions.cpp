#include "app/window/actions.h"

#include "app/window/main_window.h"
#include "app/window/menu.h"
#include "core/scene/edits.h"
#include "core/scene/races.h"
#include "core/support/limits.h"
#include "core/support/ticks.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QMessageBox>
#include <QRandomGenerator>

namespace downhill {

Actions::Actions(MainWindow& window)
    : window_(window), session_(window.session()), menu_(std::make_unique<QMenu>(tr("Menu"), &window)) {
    menu_->setObjectName("mainMenu");
    menu_->setIcon(themedIcon("list"));
    menu_->menuAction()->setIconText(' ' + tr("Menu"));
    menu_->menuAction()->setObjectName("menu");
    fillFileMenu(window, menu());
    window.exports().fill(menu_->addMenu(tr("Export")));
    menu_->addSeparator();
    addUndoActions();
    menu_->addSeparator();
    addRunActions(menu_->addMenu(tr("Run")));
    fillViewMenu(window, menu_->addMenu(tr("View")));
    window.practice().fill(menu_->addMenu(tr("Practice")));
    window.presenter().fill(menu_->addMenu(tr("Presenting")));
    add(menu(), "buildLecture", tr("Build a lecture"), {QKeySequence("Ctrl+L")},
        [&window] { window.desk().open(); });
    menu_->addSeparator();
    fillLanguageMenu(window, menu_->addMenu("Language · Язык"));
    add(menu(), "about", tr("About Downhill"), {}, [&window] {
        QMessageBox::about(
            &window, tr("About Downhill"),
            "Downhill " DOWNHILL_VERSION "\n\n" +
                tr("Free software under the GNU GPL, version 3 or later.\nF1 lists the keys. The manual is "
                   "in the folder docs; the Debian package puts it in /usr/share/doc/downhill."));
    });
    add(menu(), "quit", tr("Quit"), {QKeySequence("Ctrl+Q")}, [&window] { window.close(); });
    open_ = menu_->findChild<QAction*>("open");
    transport_.present = menu_->findChild<QAction*>("present");
    transport_.demonstrations = menu_->findChild<QAction*>("demonstrations");
    transport_.keys = menu_->findChild<QAction*>("keys");
}

QAction* Actions::add(QMenu* menu, const QString& id, const QString& text, const QList<QKeySequence>& keys,
                      const std::function<void()>& act) {
    return addCommand(window_, menu, id, text, keys, act);
}

void Actions::addUndoActions() {
    QUndoStack& history = session_.document().history();
    QAction* undo = history.createUndoAction(menu());
    QAction* redo = history.createRedoAction(menu());
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu_->addActions({undo, redo});
    window_.addActions({undo, redo});
}

void Actions::addRunActions(QMenu* menu) {
    const auto withIcon = [](QAction* action, const char* icon, QColor Theme::*colour = &Theme::ink) {
        action->setIcon(themedIcon(icon, colour));
        action->setIconVisibleInMenu(false);
        return action;
    };
    transport_.next = add(menu, "next", tr("Next"), {Qt::Key_Right}, [this] { session_.next(); });
    transport_.next->setIconText(tr("Next") + " →");
    transport_.back = add(menu, "back", tr("Back"), {Qt::Key_Left}, [this] { session_.back(); });
    transport_.back->setIconText("← " + tr("Back"));
    transport_.play = withIcon(add(menu, "play", tr("Play or pause"), {Qt::Key_Space},
                                   [this] { session_.setPlaying(!session_.isPlaying()); }),
                               "play-fill", &Theme::card);
    transport_.reset =
        withIcon(add(menu, "reset", tr("Reset to the same start"), {Qt::Key_R}, [this] { session_.reset(); }),
                 "arrow-counterclockwise");
    transport_.randomStart =
        withIcon(add(menu, "randomStart", tr("New random start"), {Qt::Key_N},
                     [this] {
                         session_.edit(tr("New random start"), [](Scene& scene) {
                             randomiseStart(scene, QRandomGenerator::global()->generate());
                         });
                     }),
                 "dice-5");
    add(menu, "first", tr("Go to the first step"), {Qt::Key_Home}, [this] { session_.moveTo({}); });
    add(menu, "last", tr("Go to the furthest step"), {Qt::Key_End}, [this] {
        if (const FramePtr& frame = session_.moment().frame)
            session_.moveTo({frame->furthest, 0});
    });
    menu->addSeparator();
    add(menu, "pinRun", tr("Pin this run"), {Qt::Key_P},
        [this] { session_.edit(tr("Pin this run"), pinRun); });
    add(menu, "rateUp", tr("Raise the learning rate"), {Qt::Key_Up}, [this] { scaleRate(1.25); });
    add(menu, "rateDown", tr("Lower the learning rate"), {Qt::Key_Down}, [this] { scaleRate(0.8); });
    menu->addSeparator();

    auto* units = new QActionGroup(this);
    const QString names[] = {tr("Phase"), tr("Step"), tr("Epoch")};
    const QString tips[] = {tr("Move by one part of a step, and see its arithmetic (1)"),
                            tr("Move by one batch of rows (2)"),
                            tr("Move by one pass over all the rows (3)")};
    for (int index = 0; index < 3; ++index) {
        const auto unit = static_cast<Unit>(index);
        QAction* action = add(menu, "by-" + nameOf(unit), names[index], {Qt::Key_1 + index}, [this, unit] {
            session_.changeDisplay([unit](Display& display) { display.unit = unit; });
        });
        action->setToolTip(tips[index]);
        action->setCheckable(true);
        transport_.units[index] = units->addAction(action);
    }
}

void Actions::scaleRate(double factor) {
    session_.editTraining(tr("Change the learning rate"), [factor](Training& training) {
        training.rate =
            std::clamp(tidy(training.rate * factor, 2), limits::smallestRate, limits::largestRate);
    });
}

void Actions::present(const Moment& moment) {
    const bool canStep = std::ranges::any_of(moment.standings,
                                             [](const Standing& run) { return run.frame->next.has_value(); });
    transport_.next->setEnabled(canStep);
    transport_.play->setEnabled(canStep || moment.playing);
    transport_.back->setEnabled(moment.scene->position != Position{});
    transport_.units[static_cast<int>(moment.display().unit)]->setChecked(true);
    if (std::exchange(showsPause_, moment.playing) != moment.playing)
        transport_.play->setIcon(themedIcon(moment.playing ? "pause-fill" : "play-fill", &Theme::card));
}

} // namespace downhill
