#include "widgets/views/gates/gate_painter.h"

#include "core/explain/numbers.h"
#include "core/support/withheld.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/typesetting/typesetter.h"

namespace downhill {

MathBox gateLabel(const Gate& gate, const GateLayout& layout, const QRectF& box) {
    const int pixels = layout.labelPixels();
    MathBox set = typeset(gate.label, {pixels, true});
    const QPointF origin = box.center() + QPointF(-set.width / 2, axisHeight * pixels);
    MathBox placed;
    placed.add(std::move(set), origin);
    return placed;
}

GatePainter::GatePainter(QPainter& painter, const Circuit& circuit, const Walk& walk,
                         const GateLayout& layout, int decimals)
    : painter_(painter),
      pen_(painter),
      circuit_(circuit),
      walk_(walk),
      layout_(layout),
      decimals_(decimals),
      isUpright_(layout.form() == GateLayout::Upright),
      side_(isUpright_ ? Qt::AlignLeft : Qt::AlignHCenter),
      values_(circuit.gates.size()) {
    for (int gate = 0; gate < std::ssize(circuit.gates); ++gate)
        if (std::isfinite(changeAt(gate)))
            largestChange_ = std::max(largestChange_, std::abs(changeAt(gate)));
}

double GatePainter::changeAt(int gate) const {
    const double change = circuit_.gates[gate].change;
    return circuit_.nudge && walk_.hasValue(gate) && !isWithheld(change) ? change : 0;
}

/// A wire is as thick as the nudge that it carries.
QPen GatePainter::penOf(int gate) const {
    if (const double share = std::abs(changeAt(gate)) / largestChange_; share > 0)
        return {theme().accent, 1.4 + 2.8 * std::sqrt(share), Qt::SolidLine, Qt::FlatCap};
    const bool isKnown = walk_.hasValue(gate) && !isWithheld(circuit_.gates[gate].value.value);
    return {isKnown ? theme().muted : theme().border, 1.4, Qt::SolidLine, Qt::FlatCap};
}

void GatePainter::drawHead(const QPointF& tip, const QPointF& direction, const QPen& pen) {
    const QPointF back = -(5 + pen.widthF()) * direction;
    const QPointF side = (2.4 + 0.6 * pen.widthF()) * direction.transposed();
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(pen.color());
    painter_.drawPolygon(QPolygonF{tip + direction, tip + back + side, tip + back - side});
}

void GatePainter::draw() {
    painter_.setRenderHint(QPainter::Antialiasing);
    const QPointF onward = isUpright_ ? QPointF(0, 1) : QPointF(1, 0);
    for (const bool inFront : {false, true})
        for (const GateLayout::Link& link : layout_.links()) {
            QPen pen = penOf(link.from);
            const bool sendsBack = walk_.back() > 0 && walk_.current() == link.to;
            if (sendsBack && changeAt(link.from) == 0)
                pen = QPen(theme().gradient, 2.4, Qt::SolidLine, Qt::FlatCap);
            if (inFront != (sendsBack || changeAt(link.from) != 0))
                continue;
            QPainterPath shaft = link.path;
            const QPointF neck = link.path.currentPosition() - 4 * onward;
            shaft.setElementPositionAt(shaft.elementCount() - 1, neck.x(), neck.y());
            painter_.strokePath(shaft, pen);
            drawHead(link.path.currentPosition() - onward, onward, pen);
        }
    const int last = static_cast<int>(circuit_.gates.size()) - 1;
    if (const GateLayout::Cell& cell = layout_.cell(last); !isUpright_) {
        const QPointF end(cell.value.right(), cell.out.y());
        drawCurve(painter_, {cell.out, end - 4 * onward}, penOf(last).color(), penOf(last).widthF());
        drawHead(end, onward, penOf(last));
    }
    for (int gate = 0; gate <= last; ++gate) {
        drawBox(gate);
        drawValue(gate);
        drawGradient(gate);
        drawFactors(gate);
    }
}

void GatePainter::drawBox(int gate) {
    const GateLayout::Cell& cell = layout_.cell(gate);
    const Gate& own = circuit_.gates[gate];
    if (own.isAside) {
        if (const int fed = circuit_.outlets(gate).front().first; !cell.value.isNull())
            drawArrow(painter_, cell.out, {cell.out.x(), layout_.cell(fed).box.top()},
                      changeAt(gate) != 0 ? theme().accent : theme().faint, 1.2);
        return;
    }
    if (own.isGiven())
        return drawDot(painter_, cell.out, 4, penOf(gate).color(), theme().card, 0);
    const bool isCurrent = walk_.current() == gate;
    const QColor mark = walk_.back() > 0 ? theme().gradient : theme().ink;
    const QColor ink = walk_.hasValue(gate) ? theme().ink : theme().faint;
    painter_.setPen(QPen(isCurrent ? mark : ink, isCurrent ? 2.4 : 1.3));
    painter_.setBrush(isCurrent ? mixed(theme().card, mark, 0.1) : theme().card);
    painter_.drawRoundedRect(cell.box, 9, 9);
    gateLabel(own, layout_, cell.box).paint(painter_, {}, {ink, false});
}

void GatePainter::drawValue(int gate) {
    const GateLayout::Cell& cell = layout_.cell(gate);
    const Gate& own = circuit_.gates[gate];
    if (cell.value.isNull())
        return;
    const double value = walk_.hasValue(gate) ? own.value.value : withheld;
    const QColor ink = isWithheld(value) ? theme().faint : (own.isAside ? theme().muted : theme().ink);
    Math written = printNumber(value, decimals_).math();
    if (own.isAside && changeAt(gate) != 0)
        written = math::row({written, math::operation(own.change > 0 ? "+" : "−"),
                             printNumber(std::abs(own.change), decimals_).math()});
    if (cell.symbol.isNull())
        written = math::equation(own.value.symbol, written);
    else
        pen_.write(cell.symbol, Math(own.value.symbol), GateLayout::valuePixels - 1, theme().muted);
    values_[gate] = pen_.write(cell.value, written,
                               GateLayout::valuePixels - (own.isAside || isUpright_ ? 2 : 0), ink, side_);
    if (changeAt(gate) != 0 && !cell.change.isNull())
        pen_.write(cell.change, "Δ " + changeText(changeAt(gate), decimals_), 13, theme().accent, true,
                   side_);
}

void GatePainter::drawGradient(int gate) {
    const GateLayout::Cell& cell = layout_.cell(gate);
    const auto gradient = walk_.gradientSoFar(gate);
    if (!gradient || cell.gradient.isNull() || (cell.gradient == cell.change && changeAt(gate) != 0))
        return;
    const QString text = (isUpright_ ? "↑ " : "← ") + numberText(*gradient, decimals_) +
                         (walk_.hasGradient(gate) ? "" : " + ?");
    pen_.write(cell.gradient, text, 13, isWithheld(*gradient) ? theme().faint : theme().gradient, false,
               side_);
}

/// That of a value from aside is shown only while it is the one that is nudged.
void GatePainter::drawFactors(int gate) {
    QRectF line = layout_.cell(gate).factor;
    if (line.isNull() || !walk_.hasPassedBack(gate))
        return;
    std::vector<Intake> shown = circuit_.gates[gate].intakes;
    const auto isAside = [this](const Intake& intake) { return circuit_.gates[intake.from].isAside; };
    if (const auto nudged = std::ranges::find_if(
            shown, [&](const Intake& intake) { return isAside(intake) && changeAt(intake.from) != 0; });
        nudged != shown.end())
        shown = {Intake(*nudged)};
    else
        std::erase_if(shown, isAside);
    for (const Intake& intake : shown) {
        const QString number = numberText(intake.factor.value, decimals_);
        const QString factor = "× " + (intake.factor.value < 0 ? '(' + number + ')' : number);
        if (shown.size() == 1)
            pen_.write(line, factor, 12, theme().muted, false,
                       isUpright_ ? Qt::AlignRight : Qt::AlignHCenter);
        else
            pen_.write(line, plainText(circuit_.gates[intake.from].value.symbol) + ": " + factor, 12,
                       theme().muted, false, Qt::AlignLeft);
        line.translate(0, GateLayout::factorPitch);
    }
}

} // namespace downhill
