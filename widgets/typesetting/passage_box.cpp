#include "widgets/typesetting/passage_box.h"

#include "widgets/theme.h"
#include "widgets/typesetting/galley_touch.h"

#include <QAccessibleWidget>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace downhill {
namespace {

constexpr int passageMargin = 2;

/// Tried in turn. The last is for a passage that must be scrolled whatever is done.
constexpr Economy economies[] = {{},
                                 {0.9},
                                 {1, true},
                                 {0.9, true},
                                 {0.9, true, true},
                                 {0.8, true},
                                 {0.8, true, true},
                                 {0.85, true, true, true},
                                 {0.75, true, true, true},
                                 {0.85, true, true, false, true}};

/// What a passage is like, whatever its numbers.
std::vector<std::size_t> formOf(const Passage& passage) {
    std::vector<std::size_t> form;
    for (const auto& block : passage.blocks)
        if (const auto* working = std::get_if<Working>(&block))
            for (const PrintedLine& line : working->lines)
                form.push_back(qHash(plainText(line.subject)));
        else
            form.push_back(std::get<Paragraph>(block).text.pieces.size());
    return form;
}

/// Gives a screen reader the text, which is worked out only if it asks.
class AccessiblePassage : public QAccessibleWidget {
public:
    explicit AccessiblePassage(PassageBox* box) : QAccessibleWidget(box, QAccessible::StaticText) {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Value || kind == QAccessible::Description
                   ? object()->property("text").toString()
                   : QAccessibleWidget::text(kind);
    }

    static QAccessibleInterface* of(const QString&, QObject* object) {
        auto* box = qobject_cast<PassageBox*>(object);
        return box ? new AccessiblePassage(box) : nullptr;
    }
};

} // namespace

PassageBox::PassageBox(const QString& id, const QString& name, Intents& intents)
    : intents_(intents), scrubber_(new Scrubber(*viewport(), intents, [this] {
          return gripsIn(galley_, topLeft(), *this, intents_);
      })) {
    QAccessible::installFactory(AccessiblePassage::of);
    setObjectName(id);
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    verticalScrollBar()->setSingleStep(20);
    horizontalScrollBar()->setSingleStep(20);
    connect(scrubber_, &Scrubber::released, this, [this] {
        held_ = {};
        drop_ = 0;
        fit();
    });
}

void PassageBox::setPassage(Passage passage, const Part& lit) {
    if (std::exchange(lit_, lit) != lit)
        viewport()->update();
    if (passage == passage_)
        return;
    if (formOf(passage) != formOf(passage_))
        economy_ = 0;
    passage_ = std::move(passage);
    if (scrubber_->hold())
        keepUnderHand();
    else
        fit();
}

/// While a number is dragged, the type keeps its size and the number its place.
void PassageBox::keepUnderHand() {
    const QRectF taken = scrubber_->hold()->area.translated(QPointF(0, drop_) - topLeft());
    for (const MathBox::Spot& spot : held_.exists() ? std::vector<MathBox::Spot>() : galley_.spots())
        if (spot.handle.exists() && spot.area.contains(taken.center()))
            held_ = spot.handle;
    galley_ = Galley(passage_, room_, chosen_);
    drop_ = held_.exists() ? galley_.pin(held_, taken.topLeft()) : 0;
    viewport()->update();
}

bool PassageBox::scrolls() const {
    return verticalScrollBar()->maximum() > 0;
}

/// The type only ever shrinks while the passage keeps its form, so that it does not flicker as numbers
/// change.
void PassageBox::fit() {
    fittedTo_ = {};
    if (!isVisible())
        return;
    fittedTo_ = size();
    const QSize margins(2 * passageMargin, passageMargin);
    QSize room = size() - margins;
    for (;; ++economy_) {
        const bool isLast = economy_ + 1 == std::size(economies);
        if (isLast)
            room.rwidth() -= verticalScrollBar()->sizeHint().width();
        galley_ = Galley(passage_, room.width(), economies[economy_]);
        const double excess = galley_.size().height() / std::max(1, room.height());
        if (isLast || (excess <= 1 && galley_.size().width() <= room.width() + 1))
            break;
        if (constexpr double hopeless = 6; excess > hopeless)
            economy_ = std::size(economies) - 2;
    }
    chosen_ = economies[economy_];
    room_ = room.width();
    if (constexpr int spare = 12; galley_.size().height() + spare < room.height()) {
        Economy generous = economies[economy_];
        generous.airy = true;
        if (Galley airy(passage_, room.width(), generous); airy.size().height() <= room.height()) {
            galley_ = std::move(airy);
            chosen_ = generous;
        }
    }
    const int tooWide = std::max(0, qFloor(galley_.size().width()) - room.width() - 1);
    if (tooWide > 0)
        room.rheight() -= horizontalScrollBar()->sizeHint().height();
    horizontalScrollBar()->setRange(0, tooWide);
    horizontalScrollBar()->setPageStep(room.width());
    verticalScrollBar()->setRange(0, std::max(0, qCeil(galley_.size().height()) - room.height()));
    verticalScrollBar()->setPageStep(room.height());
    viewport()->update();
}

QPointF PassageBox::topLeft() const {
    return QPointF(passageMargin - horizontalScrollBar()->value(),
                   passageMargin / 2.0 - verticalScrollBar()->value() + drop_);
}

std::vector<QRectF> PassageBox::termsOf(const Part& part) const {
    std::vector<QRectF> areas;
    for (const MathBox::Spot& spot : galley_.spots())
        if (spot.part == part)
            areas.push_back(spot.area.translated(topLeft()));
    return areas;
}

std::vector<QRectF> PassageBox::placesOf(const Handle& handle) const {
    std::vector<QRectF> areas;
    for (const MathBox::Spot& spot : galley_.spots())
        if (spot.handle == handle)
            areas.push_back(spot.area.translated(topLeft()));
    return areas;
}

void PassageBox::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.setClipRect(viewport()->rect());
    galley_.paint(painter, topLeft(), {theme().ink, true, lit_});
    scrubber_->paint(painter);
    if (hasFocus()) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(theme().accent);
        painter.drawRect(viewport()->rect().adjusted(0, 0, -1, -1));
    }
}

void PassageBox::resizeEvent(QResizeEvent*) {
    if (fittedTo_ == size()) // only a scroll bar has come or gone
        return;
    economy_ = 0;
    fit();
}

void PassageBox::showEvent(QShowEvent*) {
    resizeEvent(nullptr);
}

void PassageBox::pointAt(const Part& part) {
    viewport()->setCursor(scrubber_->cursor(part == Part{} ? Qt::ArrowCursor : Qt::PointingHandCursor));
    if (std::exchange(pointedAt_, part) != part)
        intents_.hover(part);
}

void PassageBox::mouseMoveEvent(QMouseEvent* event) {
    pointAt(galley_.partAt(event->position() - topLeft()));
}

void PassageBox::mousePressEvent(QMouseEvent* event) {
    event->setAccepted(event->button() == Qt::LeftButton);
}

/// Selecting may put other lines under the pointer, so it comes last.
void PassageBox::mouseReleaseEvent(QMouseEvent* event) {
    explainSign(galley_, topLeft(), *event);
    if (const Part part = galley_.partAt(event->position() - topLeft());
        part != Part{} && event->button() == Qt::LeftButton)
        intents_.select(part);
}

void PassageBox::leaveEvent(QEvent*) {
    pointAt({});
}

void PassageBox::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        QGuiApplication::clipboard()->setText(text());
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void PassageBox::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy as text"), [plain = text()] { QGuiApplication::clipboard()->setText(plain); });
    menu->addAction(tr("Copy as LaTeX"),
                    [latex = latexText(passage_)] { QGuiApplication::clipboard()->setText(latex); });
    menu->popup(event->globalPos());
}

bool PassageBox::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    explainSign(galley_, topLeft(), *event);
    return true;
}

} // namespace downhill
