#include "widgets/views/pictures/picture_shelf.h"

#include "core/explain/numbers.h"
#include "widgets/drawing.h"
#include "widgets/figure_mode.h"
#include "widgets/input_events.h"
#include "widgets/theme.h"
#include "widgets/views/pictures/picture_paint.h"

#include <QMouseEvent>

namespace downhill {
namespace {

constexpr int shelfLine = 15;
constexpr int shelfGap = 8;

} // namespace

PictureShelf::PictureShelf(const QString& id, const QString& name, QWidget* parent) : QWidget(parent) {
    setObjectName(id);
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    claimPictureKeys(*this);
}

void PictureShelf::setStock(Stock stock) {
    stock_ = std::move(stock);
    arrange();
}

void PictureShelf::turnTo(int index) {
    first_ = index;
    arrange();
}

/// The size of the pictures does not depend on their number, which changes as the network learns.
void PictureShelf::arrange() {
    const QFontMetrics metrics(textFont(12));
    const int side = std::clamp(static_cast<int>(sideOfShare(rect(), 36)), 42, 112);
    int captionWidth = metrics.horizontalAdvance(stock_.longestCaption.join(' '));
    lines_ = captionWidth > side + 40 ? std::max(1, static_cast<int>(stock_.longestCaption.size())) : 1;
    if (lines_ > 1) {
        captionWidth = 0;
        for (const QString& part : stock_.longestCaption)
            captionWidth = std::max(captionWidth, metrics.horizontalAdvance(part));
    }
    const int below = lines_ * shelfLine + shelfGap;
    rows_ = std::max(1, height() / (side + below));
    picture_ = fittedPicture(stock_.size, {side * 5 / 4, std::min(side * 5 / 4, height() / rows_ - below)});
    const int leastWidth = std::max({picture_.width(), std::min(captionWidth, 180), 36}) + shelfGap;
    columns_ = std::max(rows_ == 1 ? 2 : 1, width() / leastWidth);
    pitch_ = {width() / columns_, std::min(height() / rows_, picture_.height() + below + shelfGap)};
    first_ = std::clamp(first_, 0, std::max(0, stock_.count - 1)) / perPage() * perPage();
    update();
}

QRect PictureShelf::slot(int index) const {
    return {QPoint(index % columns_ * pitch_.width(), index / columns_ * pitch_.height()), pitch_};
}

QRect PictureShelf::pictureIn(const QRect& slot) const {
    return {slot.topLeft() + QPoint((slot.width() - picture_.width()) / 2, 3), picture_};
}

QRect PictureShelf::placeOf(int index) const {
    return pictureIn(slot(index - first_));
}

QStringList PictureShelf::captions() const {
    QStringList captions;
    for (int i = 0; i < inSight(); ++i)
        captions << stock_.item(first_ + i).caption.join(' ');
    return captions;
}

void PictureShelf::resizeEvent(QResizeEvent*) {
    arrange();
}

void PictureShelf::mousePressEvent(QMouseEvent*) {} // taken, so that the release comes here

void PictureShelf::mouseReleaseEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    if (hasPages() && slot(perPage()).contains(point))
        return turnTo(first_ + perPage() < stock_.count ? first_ + perPage() : 0);
    for (int i = 0; i < inSight(); ++i)
        if (slot(i).contains(point))
            return Q_EMIT picked(first_ + i);
}

void PictureShelf::keyPressEvent(QKeyEvent* event) {
    const QPoint arrow = arrowOf(*event);
    if ((arrow.isNull() && !isPressKey(*event)) || stock_.count == 0)
        return QWidget::keyPressEvent(event);
    const int index = stock_.chosen
                          ? std::clamp(*stock_.chosen + arrow.x() + arrow.y() * columns_, 0, stock_.count - 1)
                          : first_;
    turnTo(index);
    Q_EMIT picked(index);
}

void PictureShelf::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (stock_.count == 0)
        return drawEmptyNote(painter, rect(), stock_.emptyNote);
    const auto drawCaption = [&](const QRect& slot, const QStringList& lines, const QColor& colour) {
        for (int line = 0; line < lines.size(); ++line)
            drawFittedText(painter,
                           QRect(slot.left() + 2, pictureIn(slot).bottom() + 4 + line * shelfLine,
                                 slot.width() - 4, shelfLine),
                           Qt::AlignHCenter, lines[line], colour);
    };
    for (int i = 0; i < inSight(); ++i) {
        const Item item = stock_.item(first_ + i);
        const bool isChosen = stock_.chosen == first_ + i;
        drawPicture(painter, pictureIn(slot(i)), item.picture);
        if (isChosen)
            drawChosenEdge(painter, pictureIn(slot(i)), theme().accent);
        drawCaption(slot(i), lines_ > 1 ? item.caption : QStringList(item.caption.join(' ')),
                    isChosen ? theme().ink : theme().muted);
    }
    if (hasPages()) {
        const int more = stock_.count - first_ - inSight();
        const QRect turner = pictureIn(slot(perPage()));
        painter.fillRect(turner, theme().wash);
        const QString arrow = more > 0 ? "→" : "←";
        drawFittedText(painter, turner, Qt::AlignHCenter, isInFigure(*this) ? "…" : arrow, theme().ink, 18);
        drawCaption(slot(perPage()), {more > 0 ? '+' + countText(more) : tr("to the start")}, theme().muted);
    }
    if (hasFocus()) {
        painter.setPen(theme().accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

} // namespace downhill
