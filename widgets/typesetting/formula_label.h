#pragma once

#include "widgets/typesetting/typesetter.h"

#include <QWidget>

namespace downhill {

/// A short formula on one line, as large as it needs to be.
class FormulaLabel : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QString text READ accessibleName)

public:
    explicit FormulaLabel(const QString& id);

    void setFormula(const Math& formula, const MathStyle& style);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    MathBox box_;
    int pixels_ = 0;
};

} // namespace downhill
