#include "widgets/views/pictures/picture_pad.h"

#include "widgets/drawing.h"
#include "widgets/input_events.h"
#include "widgets/theme.h"
#include "widgets/views/pictures/picture_paint.h"

#include <QMouseEvent>

namespace downhill {

PicturePad::PicturePad(const QString& id, const QString& name, QWidget* parent) : QWidget(parent) {
    setObjectName(id);
    setAccessibleName(name);
    setAccessibleDescription(tr("The arrow keys move the pen, and draw with Shift. Space marks the spot."));
    setFocusPolicy(Qt::TabFocus);
    claimPictureKeys(*this);
    setCursor(Qt::CrossCursor);
}

void PicturePad::setContent(Content content) {
    if (content != content_)
        update();
    content_ = std::move(content);
}

int PicturePad::cellUnder(const QPointF& point) const {
    return cellAt({0, 0, 1, 1}, cells(), point);
}

QPointF PicturePad::pointOf(const QPointF& pixel) const {
    const auto share = [](double offset, int length) {
        return std::round(1000 * std::clamp(offset / std::max(1, length), 0.0, 1.0)) / 1000;
    };
    return {share(pixel.x() - paper().left(), paper().width()),
            share(pixel.y() - paper().top(), paper().height())};
}

void PicturePad::press(const QPointF& point) {
    lift();
    if (content_.picture.isNull())
        return;
    pen_ = point;
    isDown_ = true;
    if (content_.isGrid)
        Q_EMIT cellTouched(cellUnder(point), true);
    else
        Q_EMIT drawnTo(point, true);
}

void PicturePad::drawTo(const QPointF& point) {
    const QLineF way(std::exchange(pen_, point), point);
    if (!content_.isGrid && !way.isNull())
        Q_EMIT drawnTo(point, false);
    constexpr int looks = 32; // a quick hand jumps over cells
    for (int look = 1, last = cellUnder(way.p1()); content_.isGrid && look <= looks; ++look)
        if (const int cell = cellUnder(way.pointAt(1.0 * look / looks)); std::exchange(last, cell) != cell)
            Q_EMIT cellTouched(cell, false);
}

void PicturePad::lift() {
    if (std::exchange(isDown_, false))
        Q_EMIT lifted();
}

void PicturePad::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        press(pointOf(event->position()));
}

void PicturePad::mouseMoveEvent(QMouseEvent* event) {
    if (isDown_)
        drawTo(pointOf(event->position()));
}

void PicturePad::mouseReleaseEvent(QMouseEvent*) {
    lift();
}

void PicturePad::hideEvent(QHideEvent*) {
    lift();
}

void PicturePad::keyPressEvent(QKeyEvent* event) {
    const QPoint arrow = arrowOf(*event);
    if ((arrow.isNull() && !isPressKey(*event)) || content_.picture.isNull())
        return QWidget::keyPressEvent(event);
    const PictureSize steps = content_.isGrid ? cells() : PictureSize{12, 12};
    const QPointF next = pointOf(
        cellPlace(paper(), steps,
                  cellAt({0, 0, 1, 1}, steps,
                         pen_ + QPointF(1.0 * arrow.x() / steps.width, 1.0 * arrow.y() / steps.height)))
            .center());
    if (arrow.isNull() || (content_.isGrid && event->modifiers().testFlag(Qt::ShiftModifier))) {
        press(next);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        press(pen_);
        drawTo(next);
    }
    lift();
    pen_ = next;
    update();
}

void PicturePad::drawStrokes(QPainter& painter) const {
    const QRect area = paper();
    painter.setClipRect(area);
    if (content_.hasInset && !content_.strokes.empty()) {
        QRect inset({}, fittedPicture(cells(), area.size() * 0.3));
        inset.moveBottomRight(area.bottomRight());
        drawPicture(painter, inset, content_.picture);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const double pen = std::max(3.0, std::min(area.width(), area.height()) / 24.0);
    painter.setPen(QPen(theme().ink, pen, Qt::SolidLine, Qt::RoundCap));
    for (const std::vector<QPointF>& stroke : content_.strokes) {
        std::optional<QPointF> last;
        for (const QPointF& point : stroke) {
            const QPointF pixel =
                area.topLeft() + QPointF(point.x() * area.width(), point.y() * area.height());
            if (!last)
                painter.drawPoint(last.emplace(pixel));
            else if (&point == &stroke.back() || (pixel - *last).manhattanLength() > pen / 2)
                painter.drawLine(std::exchange(*last, pixel), pixel);
        }
    }
    painter.setClipping(false);
}

void PicturePad::paintEvent(QPaintEvent*) {
    if (content_.picture.isNull())
        return;
    QPainter painter(this);
    const QRect area = paper();
    if (content_.isSketch)
        drawStrokes(painter);
    else
        drawPicture(painter, area, content_.picture);
    painter.setPen(theme().border);
    for (int cell = 0; content_.isGrid && cell < cells().pixels(); ++cell)
        painter.drawRect(cellPlace(area, cells(), cell));
    if (!content_.hint.isEmpty())
        drawEmptyNote(painter, area, content_.hint);
    drawChosenEdge(painter, area, hasFocus() ? theme().accent : theme().muted);
    if (hasFocus() && content_.isGrid)
        drawChosenEdge(painter, cellPlace(area, cells(), cellUnder(pen_)).adjusted(2, 2, -2, -2),
                       theme().accent);
    else if (hasFocus())
        drawDot(painter, area.topLeft() + QPointF(pen_.x() * area.width(), pen_.y() * area.height()), 3,
                theme().accent);
}

} // namespace downhill
