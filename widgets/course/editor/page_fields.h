#pragma once

#include "core/lesson/lesson.h"

#include <QLineEdit>
#include <QPlainTextEdit>

class QLabel;

/// What the forms of a page are made of. Each keystroke is an edit, so that nothing typed is held only here.
namespace downhill {

class FormulaPreview;

/// How a form reaches the page that is chosen.
struct PageEditing {
    /// Edits in a row under one `typing` key are undone as one; an empty key stands alone.
    std::function<void(const QString& typing, const std::function<void(Page&)>& change)> edit;
    FormulaPreview& preview;

    /// For the fields of a part that a page may lack. A field's menu or input method can outlast that part.
    PageEditing where(const std::function<bool(const Page&)>& hasPart) const;
};

/// Text with **bold** and $formulas$, as tall as it needs to be.
class MarkupField : public QPlainTextEdit {
    Q_OBJECT

public:
    /// `place` finds the text within a page.
    MarkupField(const QString& id, const QString& name, const PageEditing& editing,
                const std::function<QString&(Page&)>& place);

    void showText(const QString& text);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString typedText() const;
    void fitHeight();
    void showPreview();

    FormulaPreview& preview_;
    QString text_;
    bool isShowing_ = false;
};

/// A number, with a decimal point or comma.
class TypedNumber : public QLineEdit {
    Q_OBJECT

public:
    /// It reports all that is typed, number or not.
    TypedNumber(const QString& id, const QString& name, const std::function<void(const QString&)>& onTyped);
    /// It reports only numbers that are allowed, or none if `isOptional` and it is emptied. Anything else is
    /// marked, and is put back when the field is left.
    TypedNumber(const QString& id, const QString& name, Interval allowed, bool isOptional,
                const std::function<void(std::optional<double>)>& onNumber);

    /// The way in which it has been typed stays. `draft` is shown in place of no number.
    void showNumber(std::optional<double> number, const QString& draft = {});

protected:
    void focusOutEvent(QFocusEvent* event) override;

private:
    QString usualText() const;

    std::optional<double> number_;
    QString draft_;
    bool isRefused_ = false;
};

/// A caption with a control to its right.
QWidget* captioned(const QString& caption, QWidget* control);
/// A rule above a bold caption with a control to its right, by which a part of the form begins.
QWidget* formHeading(const QString& title, QWidget* control);

/// Setting the same text again would move the cursor of someone who is typing.
void showInField(QLineEdit& field, const QString& text);

} // namespace downhill
