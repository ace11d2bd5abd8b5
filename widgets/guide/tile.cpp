#include "widgets/guide/tile.h"

#include "widgets/guide/thumbnail.h"
#include "widgets/theme.h"

#include <QEvent>
#include <QPainter>
#include <QPainterPath>

namespace downhill {
namespace {

constexpr int tileMargin = 5;
constexpr int tileTitleFlags = Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap;

QRect tilePicture(int width) {
    const int inner = width - 2 * tileMargin;
    return {tileMargin, tileMargin, inner, inner * 2 / 3};
}

} // namespace

Tile::Tile(const QString& id, const QString& title) : title_(title) {
    setObjectName(id);
    setAccessibleName(title);
    setFont(textFont(13));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void Tile::showGlimpse(Glimpse glimpse) {
    glimpse_ = std::move(glimpse);
    picture_ = {};
    update();
}

int Tile::heightForWidth(int width) const {
    return tilePicture(width).bottom() + 2 * tileMargin +
           fontMetrics().boundingRect({0, 0, width - 8, 0}, tileTitleFlags, title_).height();
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    const QRect frame = tilePicture(width());
    if (picture_.size() != frame.size() * pixelRatioOf(*this))
        picture_ = thumbnailOf(glimpse_, frame.size(), pixelRatioOf(*this));
    QPainter painter(this);
    painter.drawImage(frame, picture_);
    icon().paint(&painter, QRect(frame.center() - QPoint(11, 11), QSize(24, 24)));

    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath corners;
    corners.addRect(frame);
    corners.addRoundedRect(frame, 7, 7);
    painter.fillPath(corners, theme().card);
    const bool isLit = hasFocus() || underMouse();
    painter.setPen(QPen(hasFocus() ? theme().accent : (isLit ? theme().ink : theme().line), isLit ? 2 : 1));
    painter.drawRoundedRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);

    painter.setPen(theme().ink);
    painter.drawText(rect().adjusted(4, frame.bottom() + tileMargin, -4, 0), tileTitleFlags, title_);
}

void Tile::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        picture_ = {};
    QAbstractButton::changeEvent(event);
}

} // namespace downhill
