#include "widgets/controls/layouts.h"

#include "widgets/controls/menu_button.h"
#include "widgets/theme.h"

#include <QAction>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

namespace downhill {
namespace {

QBoxLayout* boxOf(QBoxLayout::Direction direction, QWidget* parent, const QList<QWidget*>& widgets,
                  int spacing) {
    auto* layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets)
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    return layout;
}

template <class Button, class OnClick>
Button* clickable(const QString& id, const QString& text, const OnClick& onClick) {
    auto* button = new Button(text);
    button->setObjectName(id);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &Button::clicked, button, onClick);
    return button;
}

} // namespace

QBoxLayout* row(QWidget* parent, const QList<QWidget*>& widgets, int spacing) {
    return boxOf(QBoxLayout::LeftToRight, parent, widgets, spacing);
}

QBoxLayout* column(QWidget* parent, const QList<QWidget*>& widgets, int spacing) {
    return boxOf(QBoxLayout::TopToBottom, parent, widgets, spacing);
}

QWidget* rowOf(const QList<QWidget*>& widgets, int spacing) {
    auto* holder = new QWidget;
    row(holder, widgets, spacing);
    return holder;
}

QWidget* asControls(QWidget* widget) {
    widget->setProperty("controls", true);
    return widget;
}

bool isControls(const QWidget& widget) {
    return widget.property("controls").toBool();
}

QLabel* captionLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", "caption");
    label->setFont(textFont(12));
    return label;
}

QLabel* wrappingLabel(const QString& id, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    return label;
}

QLabel* wrappingCaption(const QString& id, const QString& text) {
    QLabel* label = captionLabel(text);
    label->setObjectName(id);
    label->setWordWrap(true);
    return label;
}

QToolButton* buttonFor(QAction* action, const char* role) {
    auto* button = new MenuButton(action);
    button->setProperty("role", role);
    button->setObjectName(action->objectName());
    button->setAccessibleName(action->text());
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QCheckBox* checkBox(const QString& id, const QString& text, const std::function<void(bool)>& onClick) {
    return clickable<QCheckBox>(id, text, onClick);
}

QPushButton* pushButton(const QString& id, const QString& text, const std::function<void()>& onClick) {
    return clickable<QPushButton>(id, text, onClick);
}

QToolButton* iconButton(const QString& id, const QIcon& icon, const QString& name,
                        const std::function<void()>& onClick) {
    auto* action = new QAction(icon, name);
    action->setObjectName(id);
    QToolButton* button = buttonFor(action, "quiet");
    action->setParent(button);
    QObject::connect(action, &QAction::triggered, button, onClick);
    return button;
}

QPushButton* linkButton(const QString& id, const QString& text, const std::function<void()>& onClick) {
    QPushButton* button = pushButton(id, text, onClick);
    button->setProperty("role", "link");
    button->setFont(textFont(13));
    button->setCursor(Qt::PointingHandCursor);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return button;
}

QDialogButtonBox* acceptOrCancel(QDialog& dialog, const QString& acceptText) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
    accept->setObjectName("accept");
    accept->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void setTabChain(const QList<QWidget*>& stops) {
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

void setRole(QWidget& widget, const char* role) {
    if (widget.property("role") == role)
        return;
    widget.setProperty("role", role);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

QString asButtonText(QString text) {
    return text.replace('&', "&&").simplified();
}

QString asToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

} // namespace downhill
