#include "widgets/controls/top_bar.h"

#include "core/explain/numbers.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/rate_control.h"
#include "widgets/controls/readout.h"
#include "widgets/theme.h"

#include <QAction>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace downhill {
namespace {

QWidget* titled(const QString& title, Readout* readout, int width) {
    auto* holder = new QWidget;
    holder->setFixedWidth(width);
    readout->setAccessibleName(title);
    column(holder, {captionLabel(title), readout});
    return holder;
}

QToolButton* barButton(QAction* action, Qt::ToolButtonStyle style) {
    QToolButton* button = buttonFor(action);
    button->setToolButtonStyle(style);
    button->setFixedHeight(36);
    return button;
}

} // namespace

TopBar::TopBar(Intents& intents, QMenu* menu, const TransportActions& actions)
    : Panel(intents),
      step_(new Readout("stepReadout", textFont(20, true), &Theme::ink)),
      loss_(new Readout("lossReadout", textFont(20, true), &Theme::ink)),
      rate_(new RateControl(intents)) {
    setObjectName("topBar");
    setAttribute(Qt::WA_StyledBackground);

    QToolButton* play = buttonFor(actions.play);
    play->setFixedSize(46, 46);
    play->setIconSize({26, 26});
    QToolButton* next = barButton(actions.next, Qt::ToolButtonTextOnly);
    next->setAutoRepeat(true);
    QToolButton* back = barButton(actions.back, Qt::ToolButtonTextOnly);
    back->setAutoRepeat(true);
    QList<QWidget*> units;
    for (QAction* unit : actions.units)
        units << barButton(unit, Qt::ToolButtonTextOnly);

    QBoxLayout* layout = row(this,
                             {barButton(menu->menuAction(), Qt::ToolButtonTextBesideIcon),
                              rowOf({barButton(actions.reset, Qt::ToolButtonIconOnly),
                                     barButton(actions.randomStart, Qt::ToolButtonIconOnly)},
                                    4),
                              rowOf({back, play, next}, 8), rowOf(units, 2), titled(tr("Step"), step_, 80),
                              titled(tr("Error J"), loss_, 112), rate_},
                             14);
    layout->setStretchFactor(rate_, 1);
    layout->setContentsMargins(12, 7, 12, 7);
}

void TopBar::refresh(const Moment&) {
    step_->setText(countText(moment().step()));
    // Going phase by phase, the error of the batch is something to be worked out.
    const auto& next = moment().frame->next;
    const bool pending = next && next->batchSize == moment().problem().rows() && !moment().known().error() &&
                         !moment().frame->verdict;
    loss_->setText(pending ? "?" : steadyText(moment().frame->loss, moment().display().decimals));
    rate_->present(moment());
}

} // namespace downhill
