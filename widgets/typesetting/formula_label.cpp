#include "widgets/typesetting/formula_label.h"

#include "widgets/theme.h"

#include <QPainter>

namespace downhill {

FormulaLabel::FormulaLabel(const QString& id) {
    setObjectName(id);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
}

void FormulaLabel::setFormula(const Math& formula, const MathStyle& style) {
    box_ = typeset(formula, style);
    pixels_ = style.pixels;
    setAccessibleName(plainText(formula).trimmed());
    updateGeometry();
    update();
}

QSize FormulaLabel::sizeHint() const {
    const double middle = axisHeight * pixels_;
    return {qCeil(box_.width) + 2, 2 * qCeil(std::max(box_.ascent - middle, box_.descent + middle))};
}

void FormulaLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    box_.paint(painter, {1, height() / 2.0 + axisHeight * pixels_}, {theme().ink});
}

} // namespace downhill
