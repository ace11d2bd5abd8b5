#include "widgets/controls/top_bar.h"

#include "widgets/controls/layouts.h"
#include "widgets/stage_actions.h"

#include <QAction>
#include <QToolButton>

namespace downhill {
namespace {

constexpr int barButtonSide = 38;

} // namespace

QToolButton* barButton(QAction* action, Qt::ToolButtonStyle style) {
    QToolButton* button = buttonFor(action);
    button->setToolButtonStyle(style);
    button->setFixedHeight(barButtonSide);
    return button;
}

QToolButton* signButton(QAction* action, const QString& sign) {
    auto* twin = new QAction(sign, action);
    twin->setObjectName(action->objectName());
    twin->setToolTip(action->toolTip());
    QObject::connect(twin, &QAction::triggered, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, twin, &QAction::setEnabled);
    QToolButton* button = barButton(twin, Qt::ToolButtonTextOnly);
    button->setAccessibleName(action->text());
    button->setFixedWidth(barButtonSide);
    return button;
}

TopBar::TopBar(const StageActions& actions, QAction* settings, bool forHall)
    : forHall_(forHall),
      menu_(
          barButton((forHall ? actions.demonstrations : actions.menu)->menuAction(), Qt::ToolButtonIconOnly)),
      settings_(barButton(settings, Qt::ToolButtonTextOnly)),
      present_(forHall ? rowOf({signButton(actions.keys, "?"), signButton(actions.present, "×")}, 4)
                       : barButton(actions.present, Qt::ToolButtonTextOnly)),
      middle_(row(nullptr, {}, 10)) {
    setObjectName("topBar");
    setAttribute(Qt::WA_StyledBackground);
    settings_->setObjectName("showSettings");
    QBoxLayout* layout = row(this, {menu_}, 6);
    if (!forHall)
        layout->addWidget(barButton(actions.examples, Qt::ToolButtonTextOnly));
    layout->addWidget(settings_);
    layout->addLayout(middle_, 1);
    layout->addWidget(present_);
    if (!forHall)
        layout->addWidget(barButton(actions.help, Qt::ToolButtonTextOnly));
    layout->setContentsMargins(8, 0, 8, 1);
    middle_->addStretch();
}

void TopBar::hold(const QList<QWidget*>& controls) {
    while (middle_->count() > 1)
        delete middle_->takeAt(0);
    for (QWidget* control : controls)
        if (control)
            middle_->insertWidget(middle_->count() - 1, control, control == controls.back() ? 1 : 0);
}

void TopBar::offerSettings(bool offered) {
    settings_->setVisible(offered);
}

void TopBar::resizeEvent(QResizeEvent*) {
    const bool isNarrow = width() < 720;
    setFixedHeight(isNarrow ? 48 : (forHall_ ? 54 : 58));
    menu_->setToolButtonStyle(!forHall_ && width() >= 1340 ? Qt::ToolButtonTextBesideIcon
                                                           : Qt::ToolButtonIconOnly);
    present_->setVisible(forHall_ || width() >= 960);
    const int apart = forHall_ || width() < 800 ? 0 : (width() < 1500 ? 10 : 28);
    middle_->setContentsMargins(apart, 0, apart, 0);
}

} // namespace downhill
