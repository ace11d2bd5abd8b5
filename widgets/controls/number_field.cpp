#include "widgets/controls/number_field.h"

#include "core/explain/numbers.h"
#include "widgets/controls/notice.h"

#include <QKeyEvent>

#include <cmath>

namespace downhill {

NumberField::NumberField(const QString& id, const QString& name, Rules rules,
                         std::function<void(double)> onChange)
    : rules_(std::move(rules)), onChange_(std::move(onChange)) {
    setObjectName(id);
    setAccessibleName(name);
    setMinimumWidth(48);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::commit);
}

void NumberField::showValue(double value) {
    if (hasFocus() && isModified() && value == value_)
        return;
    value_ = value;
    QString shown = rules_.whole ? countText(std::llround(value)) : shortText(value, 10);
    if (value == 0 && !rules_.zeroWord.isEmpty())
        shown = rules_.zeroWord;
    if (shown != text()) {
        setText(shown);
        setCursorPosition(0);
    }
}

void NumberField::commit() {
    if (!isModified())
        return;
    setModified(false);
    const bool isZeroWord =
        !rules_.zeroWord.isEmpty() && text().trimmed().compare(rules_.zeroWord, Qt::CaseInsensitive) == 0;
    const auto typed = isZeroWord ? 0 : parseNumber(text());
    if (typed && rules_.allowed.contains(*typed) && (!rules_.whole || *typed == std::round(*typed))) {
        showValue(*typed);
        return onChange_(*typed);
    }
    const QString message = rules_.whole ? tr("“%1” will not do: type a whole number from %2 to %3.")
                                         : tr("“%1” will not do: type a number from %2 to %3.");
    Notice::complain(*this, accessibleName() + ": " +
                                message.arg(text().left(30), shortText(rules_.allowed.from),
                                            shortText(rules_.allowed.to)));
    showValue(value_);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    // Either key hands the keyboard back, so that Space plays and the arrows step.
    if (event->key() == Qt::Key_Escape) {
        setModified(false);
        showValue(value_);
        clearFocus();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        commit();
        clearFocus();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace downhill
