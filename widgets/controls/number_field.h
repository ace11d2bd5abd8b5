#pragma once

#include "core/support/interval.h"

#include <QLineEdit>

#include <functional>

namespace downhill {

/// A number to type, with a decimal point or comma. What cannot be used is explained and changes nothing.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    struct Rules {
        Interval allowed{-1e150, 1e150};
        bool whole = false;
        QString zeroWord = {}; ///< shown and accepted in place of 0, such as “off”
    };

    NumberField(const QString& id, const QString& name, Rules rules, std::function<void(double)> onChange);

    /// Shows a value without reporting it, unless the user is typing.
    void showValue(double value);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// False if what was typed will not do.
    bool commit();

    Rules rules_;
    std::function<void(double)> onChange_;
    double value_ = 0;
};

} // namespace downhill
