#include "widgets/course/editor/page_fields.h"

#include "core/explain/numbers.h"
#include "core/notation/markup_faults.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/notice.h"
#include "widgets/course/editor/formula_preview.h"
#include "widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QLabel>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace downhill {
namespace {

void markFieldInvalid(QWidget& field, bool invalid) {
    setRole(field, invalid ? "invalid" : "");
    field.update();
}

void nameField(QWidget& field, const QString& id, const QString& name) {
    field.setObjectName(id);
    field.setAccessibleName(name);
    field.setToolTip(name);
}

} // namespace

PageEditing PageEditing::where(const std::function<bool(const Page&)>& hasPart) const {
    return {[hasPart, always = edit](const QString& typing, const std::function<void(Page&)>& change) {
                always(typing, [&](Page& page) {
                    if (hasPart(page))
                        change(page);
                });
            },
            preview};
}

MarkupField::MarkupField(const QString& id, const QString& name, const PageEditing& editing,
                         const std::function<QString&(Page&)>& place)
    : preview_(editing.preview) {
    nameField(*this, id, name);
    setPlaceholderText(name);
    setTabChangesFocus(true);
    setMinimumWidth(40);
    document()->setDocumentMargin(3);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &MarkupField::fitHeight);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &MarkupField::showPreview);
    connect(this, &QPlainTextEdit::textChanged, this, [this, id, place, edit = editing.edit] {
        if (isShowing_ || typedText() == text_)
            return;
        if (typedText().size() > Lesson::longestText) {
            undo();
            return Notice::complain(
                *this, tr("A text can have at most %1 characters.").arg(countText(Lesson::longestText)));
        }
        text_ = typedText();
        markFieldInvalid(*this, !faultInMarkup(text_).isEmpty());
        edit(id, [this, &place](Page& page) { place(page) = text_; });
        showPreview();
    });
    fitHeight();
}

/// Qt's plain text has lost its non-breaking spaces.
QString MarkupField::typedText() const {
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void MarkupField::showText(const QString& text) {
    if (text == text_)
        return;
    const QScopedValueRollback showing(isShowing_, true);
    setPlainText(text_ = text);
    markFieldInvalid(*this, !faultInMarkup(text_).isEmpty());
    fitHeight();
    showPreview();
}

void MarkupField::fitHeight() {
    constexpr int mostLines = 8;
    int lines = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && lines <= mostLines;
         block = block.next()) {
        blockBoundingRect(block); // lays it out
        lines += block.lineCount();
    }
    setVerticalScrollBarPolicy(lines > mostLines ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::clamp(lines, 1, mostLines) * qCeil(QFontMetricsF(font()).lineSpacing()) + 14);
}

void MarkupField::showPreview() {
    if (!hasFocus())
        return;
    const QTextCursor cursor = textCursor();
    preview_.follow(cursor.block().text(), cursor.positionInBlock(), faultInMarkup(text_));
}

void MarkupField::focusInEvent(QFocusEvent* event) {
    QPlainTextEdit::focusInEvent(event);
    showPreview();
}

void MarkupField::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitHeight();
}

TypedNumber::TypedNumber(const QString& id, const QString& name,
                         const std::function<void(const QString&)>& onTyped) {
    nameField(*this, id, name);
    setMaxLength(100);
    setMinimumWidth(48);
    connect(this, &QLineEdit::textEdited, this, onTyped);
}

TypedNumber::TypedNumber(const QString& id, const QString& name, Interval allowed, bool isOptional,
                         const std::function<void(std::optional<double>)>& onNumber)
    : TypedNumber(id, name, [=, this](const QString& typed) {
          const auto number = parseAnswer(typed);
          isRefused_ = number ? !allowed.contains(*number) : !isOptional || !typed.trimmed().isEmpty();
          markFieldInvalid(*this, isRefused_ && !typed.isEmpty());
          if (!isRefused_)
              onNumber(number);
      }) {}

QString TypedNumber::usualText() const {
    return number_ ? shortText(*number_, 15) : draft_;
}

void TypedNumber::showNumber(std::optional<double> number, const QString& draft) {
    const bool isAnother = std::exchange(number_, number) != number;
    draft_ = draft;
    if (isRefused_ && !isAnother && hasFocus())
        return;
    isRefused_ = false;
    const auto typed = parseAnswer(text());
    if (!number || !typed || shortText(*typed, 11) != shortText(*number, 11))
        showInField(*this, usualText());
    markFieldInvalid(*this, !number && !draft.trimmed().isEmpty());
}

void TypedNumber::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (!std::exchange(isRefused_, false))
        return;
    if (!text().isEmpty())
        Notice::complain(*this, tr("“%1” will not do here, so the field is as it was.").arg(text().left(30)));
    showInField(*this, usualText());
    markFieldInvalid(*this, false);
}

QWidget* captioned(const QString& caption, QWidget* control) {
    auto* holder = new QWidget;
    QBoxLayout* layout = row(holder, {wrappingCaption({}, caption), control}, 6);
    layout->setStretch(0, 1);
    control->setFixedWidth(92);
    return holder;
}

QWidget* formHeading(const QString& title, QWidget* control) {
    auto* label = new QLabel(title);
    label->setFont(textFont(13, true));
    label->setMinimumWidth(64);
    auto* heading = new QWidget;
    heading->setProperty("role", "section");
    QBoxLayout* layout = row(heading, {label, control}, 6);
    layout->setStretch(1, 1);
    layout->setContentsMargins(0, 8, 0, 0);
    return heading;
}

void showInField(QLineEdit& field, const QString& text) {
    if (field.text() != text) {
        field.setText(text);
        field.setCursorPosition(0);
    }
}

} // namespace downhill
