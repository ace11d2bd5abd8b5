#include "widgets/guide/gallery.h"

#include "widgets/controls/layouts.h"
#include "widgets/guide/tile.h"
#include "widgets/input_events.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>

#include <limits>

namespace downhill {

Gallery::Gallery() : scroller_(new QScrollArea), sheet_(new QWidget) {
    setObjectName("gallery");
    setFocusPolicy(Qt::ClickFocus);
    auto* title = new QLabel(tr("Examples"));
    title->setFont(textFont(18, true));
    QWidget* header = rowOf({title, nullptr, pushButton("closeGallery", tr("Close"), [this] { hide(); })}, 8);
    header->layout()->setContentsMargins(17, 0, 12, 0);

    scroller_->setWidget(sheet_);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QScroller::grabGesture(scroller_->viewport(), QScroller::TouchGesture);
    column(this, {header, scroller_}, 2)->setContentsMargins(0, 10, 0, 0);
}

void Gallery::addHeading(Shelf shelf, const QString& text) {
    QLabel* heading = captionLabel(text);
    heading->setFont(textFont(14, true));
    heading->setParent(sheet_);
    shelves_[shelf] << heading;
}

void Gallery::addTile(Shelf shelf, Tile* tile) {
    tile->setParent(sheet_);
    tile->installEventFilter(this);
    connect(tile, &Tile::clicked, this, &QWidget::hide);
    shelves_[shelf] << tile;
}

void Gallery::open(Shelf shelf) {
    show();
    arrange();
    setFocus();
    scroller_->verticalScrollBar()->setValue(shelves_[shelf].front()->y());
}

/// The shelves stand side by side where there is room, and their tiles grow with the window.
void Gallery::arrange() {
    constexpr int margin = 12;
    constexpr int gap = 28;
    const int across = width() - 2 * margin - scroller_->verticalScrollBar()->sizeHint().width();
    const int tileWidth = std::max(120, across / 11);
    const bool sideBySide = across >= 7 * tileWidth;
    const int first = sideBySide ? across * 2 / 3 : across;
    const int scenesEnd = arrange(Scenes, {margin, 0, first, 0}, tileWidth);
    const QRect rest = sideBySide ? QRect(margin + first + gap, 0, across - first - gap, 0)
                                  : QRect(margin, scenesEnd, across, 0);
    const int dataEnd = arrange(DataSets, rest, std::max(104, tileWidth * 4 / 5));
    sheet_->resize(across + 2 * margin, std::max(scenesEnd, dataEnd) + margin);
}

int Gallery::arrange(Shelf shelf, const QRect& room, int tileWidth) {
    const int columns = std::max(1, room.width() / tileWidth);
    const int each = room.width() / columns;
    int top = room.top();
    int bottom = top;
    int column = 0;
    for (QWidget* part : std::as_const(shelves_[shelf])) {
        const bool isHeading = !qobject_cast<Tile*>(part);
        if (isHeading || column == columns) {
            top = bottom;
            column = 0;
        }
        if (isHeading)
            part->setGeometry(room.left() + 5, top + 6, room.width() - 5, part->sizeHint().height());
        else
            part->setGeometry(room.left() + each * column++, top, each, part->heightForWidth(each));
        bottom = std::max(bottom, part->geometry().bottom() + 1);
        top = isHeading ? bottom : top;
    }
    return bottom;
}

void Gallery::moveFocus(const QPoint& direction) {
    const QList<Tile*> tiles = findChildren<Tile*>();
    const auto* from = qobject_cast<Tile*>(focusWidget());
    Tile* nearest = from ? nullptr : tiles.front();
    int least = std::numeric_limits<int>::max();
    for (Tile* tile : from ? tiles : QList<Tile*>()) {
        const QPoint away = tile->pos() - from->pos();
        const int ahead = QPoint::dotProduct(away, direction);
        const int distance = ahead + 3 * (away - ahead * direction).manhattanLength();
        if (ahead > 0 && distance < least) {
            least = distance;
            nearest = tile;
        }
    }
    if (nearest) {
        nearest->setFocus();
        scroller_->ensureWidgetVisible(nearest);
    }
}

void Gallery::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

bool Gallery::eventFilter(QObject* watched, QEvent* event) {
    auto* tile = qobject_cast<Tile*>(watched);
    if (!tile || event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (isEnter(key)) {
        tile->click();
        return true;
    }
    return !arrowOf(key).isNull() && this->event(event);
}

/// No plain key reaches the scene behind the sheet.
bool Gallery::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QFrame::event(event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride) {
        const bool isFunctionKey = key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35;
        event->setAccepted(!isFunctionKey && !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier)));
        return true;
    }
    if (key.key() == Qt::Key_Escape)
        hide();
    else if (key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab)
        moveFocus({key.key() == Qt::Key_Tab ? 1 : -1, 0});
    else if (const QPoint arrow = arrowOf(key); !arrow.isNull())
        moveFocus(arrow);
    return true;
}

} // namespace downhill
