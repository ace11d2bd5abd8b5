#include "app/window/menu.h"

#include "app/session/session.h"
#include "core/scene/edits.h"
#include "core/scene/races.h"
#include "core/support/limits.h"
#include "core/support/ticks.h"
#include "widgets/controls/command.h"
#include "widgets/stage_actions.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace downhill {
namespace {

struct RunMenuText {
    Q_DECLARE_TR_FUNCTIONS(RunMenuText)
};

void scaleRate(Session& session, double factor) {
    session.editTraining(RunMenuText::tr("Change the learning rate"), [factor](Training& training) {
        training.rate =
            std::clamp(tidy(training.rate * factor, 2), limits::smallestRate, limits::largestRate);
    });
}

} // namespace

void addUndoCommands(QWidget& window, QMenu* menu, Session& session) {
    QUndoStack& history = session.document().history();
    QAction* undo = history.createUndoAction(menu);
    QAction* redo = history.createRedoAction(menu);
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu->addActions({undo, redo});
    window.addActions({undo, redo});
}

QList<QAction*> fillRunMenu(QWidget& window, QMenu* menu, const StageActions& buttons, Session& session) {
    QList<QAction*> listed{
        addCommand(window, menu, buttons.next, {Qt::Key_Right}, [&session] { session.next(); }),
        addCommand(window, menu, buttons.back, {Qt::Key_Left}, [&session] { session.back(); }),
        addCommand(window, menu, buttons.play, {Qt::Key_Space},
                   [&session] { session.setPlaying(!session.isPlaying()); }),
        addCommand(window, menu, buttons.reset, {Qt::Key_R}, [&session] { session.reset(); }),
        addCommand(window, menu, buttons.randomStart, {Qt::Key_N}, [&session] {
            session.edit(RunMenuText::tr("New random start"),
                         [](Scene& scene) { randomiseStart(scene, QRandomGenerator::global()->generate()); });
        })};
    addCommand(window, menu, "first", RunMenuText::tr("Go to the first step"), {Qt::Key_Home},
               [&session] { session.moveTo({}); });
    addCommand(window, menu, "last", RunMenuText::tr("Go to the furthest step"), {Qt::Key_End}, [&session] {
        if (const FramePtr& frame = session.moment().frame)
            session.moveTo({frame->furthest, 0});
    });
    menu->addSeparator();
    listed += {addCommand(window, menu, "pinRun", RunMenuText::tr("Pin this run"), {Qt::Key_P},
                          [&session] { session.edit(RunMenuText::tr("Pin this run"), pinRun); }),
               addCommand(window, menu, "rateUp", RunMenuText::tr("Raise the learning rate"), {Qt::Key_Up},
                          [&session] { scaleRate(session, 1.25); }),
               addCommand(window, menu, "rateDown", RunMenuText::tr("Lower the learning rate"),
                          {Qt::Key_Down}, [&session] { scaleRate(session, 0.8); })};
    menu->addSeparator();
    for (int index = 0; index < 3; ++index)
        addCommand(window, menu, buttons.units[index], {Qt::Key_1 + index}, [&session, index] {
            session.changeDisplay([index](Display& display) { display.unit = static_cast<Unit>(index); });
        });
    return listed << buttons.units[0] << buttons.units[1];
}

} // namespace downhill
