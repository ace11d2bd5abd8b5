#include "widgets/stage_actions.h"

#include "widgets/moment.h"
#include "widgets/theme.h"

#include <QActionGroup>

namespace downhill {

StageActions::StageActions(QWidget& window, bool forHall)
    : menu(new QMenu(tr("Menu"), &window)),
      demonstrations(new QMenu(tr("Demonstrations"), menu)),
      open(make("open", tr("Open a scene or a table…"))),
      examples(make("examples", tr("Examples"))),
      dataSets(make("dataSets", tr("Choose a data set…"))),
      help(make("help", tr("Help"))),
      reset(make("reset", tr("Reset to the same start"))),
      randomStart(make("randomStart", tr("New random start"))),
      back(make("back", tr("Back"))),
      play(make("play", tr("Play or pause"))),
      next(make("next", tr("Next"))),
      units{make("by-phase", tr("Phase")), make("by-step", tr("Step")), make("by-epoch", tr("Epoch"))},
      present(make("present", forHall ? tr("Stop presenting") : tr("Present"))),
      keys(make("keys", tr("List the keys"))),
      chooseBook(make("myBook", tr("My book…"))),
      useBook(make("useMyBook", tr("Use my book"))) {
    help->setShortcut(Qt::Key_F1);
    help->setToolTip(help->text() + " (F1)");
    window.addAction(help);
    menu->setObjectName("mainMenu");
    menu->setIcon(themedIcon("list"));
    menu->menuAction()->setIconText(' ' + tr("Menu"));
    menu->menuAction()->setObjectName("menu");
    demonstrations->menuAction()->setObjectName("demonstrations");
    demonstrations->setIcon(menu->icon());
    reset->setIcon(themedIcon("arrow-counterclockwise"));
    randomStart->setIcon(themedIcon("dice-5"));
    play->setIcon(themedIcon("play-fill", &Theme::card));
    for (QAction* action : {demonstrations->menuAction(), reset, randomStart, play})
        action->setIconVisibleInMenu(false);
    next->setIconText(tr("Next") + " →");
    back->setIconText("← " + tr("Back"));

    units[0]->setToolTip(tr("Move by one part of a step, and see its arithmetic"));
    units[1]->setToolTip(tr("Move by one batch of rows"));
    units[2]->setToolTip(tr("Move by one pass over all the rows"));
    auto* group = new QActionGroup(this);
    for (QAction* unit : units)
        group->addAction(unit)->setCheckable(true);
}

StageActions::~StageActions() {
    delete menu;
}

QAction* StageActions::make(const QString& id, const QString& text) {
    auto* action = new QAction(text, menu);
    action->setObjectName(id);
    return action;
}

void StageActions::follow(const Moment& moment) {
    const bool runs = moment.offers("transport");
    const bool canStep = runs && std::ranges::any_of(moment.standings, [](const Standing& run) {
                             return run.frame->next.has_value();
                         });
    next->setEnabled(canStep);
    play->setEnabled(canStep || moment.playing);
    back->setEnabled(runs && moment.scene->position != Position{});
    reset->setEnabled(runs);
    units[static_cast<int>(moment.display().unit)]->setChecked(true);
    if (std::exchange(showsPause_, moment.playing) != moment.playing)
        play->setIcon(themedIcon(moment.playing ? "pause-fill" : "play-fill", &Theme::card));
}

} // namespace downhill
