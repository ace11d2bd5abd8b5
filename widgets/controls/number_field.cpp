#include "widgets/controls/number_field.h"

#include "core/explain/numbers.h"
#include "widgets/controls/notice.h"
#include "widgets/input_events.h"

#include <QKeyEvent>

#include <cmath>

namespace downhill {
namespace {

QString writtenBy(const NumberField::Rules& rules, double value) {
    return rules.whole ? countText(std::llround(value)) : shortText(value, 10);
}

} // namespace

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
    const QString shown =
        value == 0 && !rules_.zeroWord.isEmpty() ? rules_.zeroWord : writtenBy(rules_, value);
    if (shown != text()) {
        setText(shown);
        setCursorPosition(0);
    }
}

bool NumberField::commit() {
    if (!isModified())
        return true;
    setModified(false);
    const bool isZeroWord =
        !rules_.zeroWord.isEmpty() && text().trimmed().compare(rules_.zeroWord, Qt::CaseInsensitive) == 0;
    const auto typed = isZeroWord ? 0 : parseAnswer(text());
    if (typed && rules_.allowed.contains(*typed) && (!rules_.whole || *typed == std::round(*typed))) {
        showValue(*typed);
        onChange_(*typed);
        return true;
    }
    const QString from = writtenBy(rules_, rules_.allowed.from);
    const QString to = writtenBy(rules_, rules_.allowed.to);
    const QString wanted = rules_.whole
                               ? tr("a whole number from %1 to %2").arg(from, to)
                               : (typed ? tr("a number from %1 to %2").arg(from, to) : tr("a number"));
    Notice::complain(*this, tr("“%1” will not do: type %2.").arg(text().left(30), wanted));
    showValue(value_);
    return false;
}

/// Qt would select only the digits on one side of the point.
void NumberField::mouseDoubleClickEvent(QMouseEvent*) {
    selectAll();
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    // Either key hands the keyboard back, so that Space plays and the arrows step.
    if (event->key() == Qt::Key_Escape) {
        setModified(false);
        showValue(value_);
        clearFocus();
    } else if (isEnter(*event)) {
        if (commit())
            clearFocus();
        else
            selectAll();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace downhill
