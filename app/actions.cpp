#include "app/actions.h"

#include "app/examples.h"
#include "app/file_commands.h"
#include "app/menu.h"
#include "core/scene/edits.h"
#include "core/scene/races.h"
#include "core/scene/starter.h"
#include "core/support/ticks.h"
#include "widgets/theme.h"
#include "widgets/views/catalogue.h"

#include <QActionGroup>
#include <QMenu>
#include <QRandomGenerator>
#include <QSettings>

namespace downhill {

Actions::Actions(QWidget& window, Session& session, FileCommands& files)
    : window_(window), session_(session), menu_(new QMenu(tr("Menu"), &window)) {
    menu_->setIcon(themedIcon("list"));
    menu_->menuAction()->setIconText(' ' + tr("Menu"));
    menu_->menuAction()->setObjectName("menu");
    addFileActions(files);
    menu_->addSeparator();

    QUndoStack& history = session.document().history();
    QAction* undo = history.createUndoAction(this);
    QAction* redo = history.createRedoAction(this);
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu_->addActions({undo, redo});
    window.addActions({undo, redo});

    menu_->addSeparator();
    addRunActions(menu_->addMenu(tr("Run")));
    addViewActions(menu_->addMenu(tr("View")));
    menu_->addSeparator();
    add(menu_, "quit", tr("Quit"), {QKeySequence("Ctrl+Q")}, [&window] { window.close(); });
}

QAction* Actions::add(QMenu* menu, const QString& id, const QString& text, const QList<QKeySequence>& keys,
                      const std::function<void()>& act) {
    return addCommand(window_, menu, id, text, keys, act);
}

void Actions::addFileActions(FileCommands& files) {
    QMenu* examples = menu_->addMenu(tr("Examples"));
    add(examples, "new", tr("Rolling downhill"), {QKeySequence::New},
        [&files] { files.openExample(starterScene()); });
    connect(
        examples, &QMenu::aboutToShow, this,
        [this, examples, &files] {
            for (const Example& example : exampleScenes()) {
                if (example.startsGroup)
                    examples->addSeparator();
                examples->addAction(example.scene.title, this,
                                    [&files, scene = example.scene] { files.openExample(scene); });
            }
        },
        Qt::SingleShotConnection);
    open_ = add(menu_, "open", tr("Open a scene or a table…"), {QKeySequence::Open},
                [&files] { files.chooseAndOpen(); });
    TableImport& tables = files.tables();
    add(menu_, "paste", tr("Paste a table"), {QKeySequence::Paste}, [&files] { files.paste(); });
    QAction* settings =
        add(menu_, "importSettings", tr("Import settings…"), {}, [&tables] { tables.showPreview(); });
    settings->setEnabled(false);
    connect(&tables, &TableImport::hasTableChanged, settings, &QAction::setEnabled);
    add(menu_, "save", tr("Save"), {QKeySequence::Save}, [&files] { files.save(); });
    add(menu_, "saveAs", tr("Save as…"), {QKeySequence("Ctrl+Shift+S")}, [&files] { files.saveAs(); });
}

void Actions::addRunActions(QMenu* menu) {
    const auto withIcon = [](QAction* action, const char* icon, QColor Theme::*colour = &Theme::ink) {
        action->setIcon(themedIcon(icon, colour));
        action->setIconVisibleInMenu(false);
        return action;
    };
    transport_.next =
        add(menu, "next", tr("Next"), {Qt::Key_Right, Qt::Key_PageDown}, [this] { session_.next(); });
    transport_.next->setIconText(tr("Next") + " →");
    transport_.back =
        add(menu, "back", tr("Back"), {Qt::Key_Left, Qt::Key_PageUp}, [this] { session_.back(); });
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

void Actions::addViewActions(QMenu* menu) {
    QMenu* more = menu->addMenu(tr("Add a view"));
    connect(more, &QMenu::aboutToShow, this, [this, more] {
        more->clear();
        const std::vector<ViewId> shown = session_.scene().views();
        for (std::size_t index = 0; index < Names<ViewId>::all.size(); ++index)
            if (const auto id = static_cast<ViewId>(index);
                id != ViewId::Step && std::ranges::count(shown, id) == 0)
                more->addAction(titleOf(id), this,
                                [this, shown, id] {
                                    session_.changeDisplay([&](Display& display) {
                                        display.views = shown;
                                        display.views.push_back(id);
                                    });
                                })
                    ->setEnabled(shown.size() < Display::mostViews);
    });
    add(menu, "usualViews", tr("Show the usual views"), {}, [this] {
        session_.changeDisplay([](Display& display) {
            display.views.clear();
            display.enlarged.reset();
        });
    });
    add(menu, "enlarge", tr("Enlarge the main view, or show all"), {Qt::Key_F}, [this] {
        const ViewId first = session_.scene().views().front();
        session_.changeDisplay([first](Display& display) {
            display.enlarged = display.enlarged ? std::nullopt : std::optional(first);
        });
    });
    add(menu, "toggleGradient", tr("Show or hide the gradient"), {Qt::Key_G},
        [this] { session_.changeDisplay([](Display& display) { display.gradient = !display.gradient; }); });
    add(menu, "toggleAhead", tr("Show or hide what lies ahead"), {Qt::Key_H},
        [this] { session_.changeDisplay([](Display& display) { display.pathAhead = !display.pathAhead; }); });
    add(menu, "toggleLantern", tr("Lantern on or off"), {Qt::Key_L},
        [this] { session_.changeDisplay([](Display& display) { display.lantern = !display.lantern; }); });
    menu->addSeparator();
    add(menu, "moreDecimals", tr("More decimals"), {Qt::Key_BracketRight},
        [this] { session_.changeDecimals(1); });
    add(menu, "fewerDecimals", tr("Fewer decimals"), {Qt::Key_BracketLeft},
        [this] { session_.changeDecimals(-1); });
    menu->addSeparator();
    auto* looks = new QActionGroup(this);
    const QString names[] = {tr("Light theme"), tr("Dark theme"), tr("High contrast")};
    for (const Look look : {Look::Light, Look::Dark, Look::Contrast}) {
        QAction* action = add(menu, nameOf(look), names[static_cast<int>(look)], {}, [look] {
            applyTheme(look);
            QSettings().setValue("look", nameOf(look));
        });
        action->setCheckable(true);
        action->setChecked(theme().look == look);
        looks->addAction(action);
    }
    menu->addSeparator();
    add(menu, "fullScreen", tr("Full screen"), {Qt::Key_F11},
        [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
}

void Actions::scaleRate(double factor) {
    session_.editTraining(tr("Change the learning rate"), [factor](Training& training) {
        training.rate = std::clamp(tidy(training.rate * factor, 2), 1e-15, 1e9);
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
