#pragma once

#include <QBoxLayout>

#include <functional>

class QAction;
class QCheckBox;
class QDialog;
class QDialogButtonBox;
class QIcon;
class QLabel;
class QPushButton;
class QToolButton;

/// Shorthand for putting widgets together.
namespace downhill {

/// Without margins. A null widget stands for empty space that stretches; `parent` may be null too.
QBoxLayout* row(QWidget* parent, const QList<QWidget*>& widgets, int spacing = 0);
QBoxLayout* column(QWidget* parent, const QList<QWidget*>& widgets, int spacing = 0);

/// A new widget that holds a row.
QWidget* rowOf(const QList<QWidget*>& widgets, int spacing);

/// Marks a part of a view that is there only to be operated, and returns it.
QWidget* asControls(QWidget* widget);
bool isControls(const QWidget& widget);

/// Small grey text that is never taken for markup.
QLabel* captionLabel(const QString& text = {});

/// Text that goes on in further lines, and is never taken for markup either.
QLabel* wrappingLabel(const QString& id, const QString& text = {});
QLabel* wrappingCaption(const QString& id, const QString& text = {});

/// `role` picks a look from resources/style.qss. The button takes its id and name from the action.
QToolButton* buttonFor(QAction* action, const char* role = "");

// These report only what the user does, and a click leaves the keyboard with the transport.
QCheckBox* checkBox(const QString& id, const QString& text, const std::function<void(bool)>& onClick);
QPushButton* pushButton(const QString& id, const QString& text, const std::function<void()>& onClick);

/// A bare icon, with its name as a tooltip.
QToolButton* iconButton(const QString& id, const QIcon& icon, const QString& name,
                        const std::function<void()>& onClick);

/// One that looks like a link, for what is offered but not urged.
QPushButton* linkButton(const QString& id, const QString& text, const std::function<void()>& onClick);

/// Cancel, and a default button that accepts the dialog. That one's object name is “accept”.
QDialogButtonBox* acceptOrCancel(QDialog& dialog, const QString& acceptText);

/// The Tab key goes through them in this order.
void setTabChain(const QList<QWidget*>& stops);

/// Has the style sheet look at a widget again, after a change of its `role`.
void setRole(QWidget& widget, const char* role);

/// Keeps a menu, a button or a tooltip from reading the user's text as a shortcut mark or as markup.
QString asButtonText(QString text);
QString asToolTip(const QString& text);

} // namespace downhill
