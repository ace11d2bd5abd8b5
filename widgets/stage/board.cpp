#include "widgets/stage/board.h"

#include "widgets/controls/layouts.h"
#include "widgets/controls/phase_strip.h"
#include "widgets/stage/gap_handle.h"
#include "widgets/theme.h"

#include <QEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace downhill {
namespace {

constexpr int stripHeight = 32;
constexpr int scrollBarRoom = 11;

} // namespace

Board::Board(Intents& intents, bool forHall)
    : Panel(intents),
      forHall_(forHall),
      scroller_(new QScrollArea(this)),
      sheet_(new QWidget),
      phases_(new PhaseStrip(intents)),
      cover_(captionLabel(tr("The next step is hidden until you have made your prediction."))) {
    scroller_->setObjectName("boardScroller");
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setWidget(sheet_);
    sheet_->installEventFilter(this);
    cover_->setParent(sheet_);
    cover_->setObjectName("card");
    cover_->setAlignment(Qt::AlignCenter);
    cover_->setWordWrap(true);
    cover_->setMargin(12);
    cover_->setFont(textFont(14));
    cover_->hide();
    phases_->setParent(this);
}

void Board::showArithmetic(bool shown) {
    if (std::exchange(withArithmetic_, shown) != shown)
        arrange();
}

void Board::setWords(QWidget* words) {
    words_ = words;
    if (words)
        words->setParent(sheet_);
    seated_.reset();
    QCoreApplication::postEvent(sheet_, new QEvent(QEvent::LayoutRequest));
}

void Board::scrollToTop() {
    sought_.reset();
    scroller_->verticalScrollBar()->setValue(0);
}

void Board::scrollTo(ViewId id) {
    if (std::ranges::count(onShow_, id) == 0)
        return;
    QScrollBar* bar = scroller_->verticalScrollBar();
    const QRect place = card(id).geometry();
    bar->setValue(std::min(place.top(), std::max(bar->value(), place.bottom() + 1 - scroller_->height())));
}

Card& Board::card(ViewId id) {
    Card*& card = cards_[id];
    if (!card) {
        card = new Card(id, intents(), forHall_, sheet_);
        card->hide();
        card->lower(); // the handles reach over it
        connect(card, &Card::aboutToResize, this, [this, id] { sought_ = id; });
    }
    return *card;
}

int Board::cardsInSight(QSize size) const {
    if (!moment().frame)
        return 0;
    size.rheight() -= hasStrip() ? stripHeight + cardGap : 0;
    Seating trial = seating();
    trial.room = size;
    trial.sizes = {}; // or the answer would change under a drag
    trial.underWords = false;
    return static_cast<int>(std::ranges::count_if(arrangementOf(trial).places, [&size](const auto& seat) {
        return seat.second.bottom() < size.height();
    }));
}

bool Board::hasStrip() const {
    return moment().display().unit == Unit::Phase && moment().offers("phases");
}

Seating Board::seating() const {
    const Display& display = moment().display();
    Seating seating{.room = scroller_->size(),
                    .views = moment().scene->views(),
                    .footer = {},
                    .sizes = display.cards,
                    .inPhases = display.unit == Unit::Phase,
                    .forHall = forHall_,
                    .underWords = words_ != nullptr};
    if (display.enlarged) {
        seating.views = {*display.enlarged};
        seating.underWords = false;
    } else if (withArithmetic_) { // covered or not, so that an answer moves no view from under the ink
        seating.footer = moment().footer();
    }
    return seating;
}

void Board::arrange() {
    if (!moment().frame)
        return;
    phases_->setGeometry(0, 0, width(), stripHeight);
    phases_->setVisible(hasStrip());
    phases_->present(moment());
    scroller_->setGeometry(rect().adjusted(0, hasStrip() ? stripHeight + cardGap : 0, 0, 0));
    const Seating wanted = seating();
    const bool covered = wanted.footer && moment().coversStep();
    if (std::exchange(seated_, wanted) != wanted || covered == cover_->isHidden()) {
        seat(wanted, covered);
        if (const auto sought = std::exchange(sought_, {}))
            scrollTo(*sought);
    } else {
        for (const ViewId id : onShow_)
            card(id).present(moment());
    }
}

void Board::seat(Seating seating, bool covered) {
    Arrangement arrangement = arrangementOf(seating);
    const bool scrolls = words_ || arrangement.height > seating.room.height();
    if (scrolls) {
        seating.room.rwidth() -= scrollBarRoom;
        arrangement = arrangementOf(seating);
    }
    const int top = words_ ? words_->heightForWidth(seating.room.width()) + cardGap : 0;
    const int grown = top - std::exchange(wordsHeight_, top);
    QScrollBar* bar = scroller_->verticalScrollBar();
    const int scrolled = bar->value();
    scroller_->setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    sheet_->resize(seating.room.width(), top + arrangement.height);
    if (words_)
        words_->setGeometry(0, 0, seating.room.width(), top - cardGap);
    if (grown != 0 && QGuiApplication::mouseButtons()) // a remark must not move what the finger holds
        bar->setValue(scrolled + grown);

    std::vector<ViewId> shown;
    for (const auto& [id, place] : arrangement.places) {
        if (covered && id == seating.footer) {
            cover_->setGeometry(place.translated(0, top));
            continue;
        }
        shown.push_back(id);
        card(id).present(moment());
        card(id).setGeometry(place.translated(0, top));
    }
    onShow_ = std::move(shown);
    cover_->setVisible(covered);
    for (const auto& [id, card] : cards_)
        card->setVisible(std::ranges::count(onShow_, id) > 0);
    placeHandles(arrangement.gaps, top);
    Q_EMIT seated();
}

void Board::placeHandles(const std::vector<Gap>& gaps, int top) {
    while (handles_.size() < gaps.size())
        handles_.push_back(new GapHandle(intents(), sheet_));
    for (std::size_t index = 0; index < handles_.size(); ++index) {
        if (index < gaps.size())
            handles_[index]->lieIn(
                {gaps[index].area.translated(0, top), gaps[index].motion, gaps[index].drag});
        handles_[index]->setVisible(index < gaps.size());
    }
}

void Board::refresh(const Moment& before) {
    arrange();
    if (const Attention& now = moment().attention; before.frame && now.summons > before.attention.summons)
        scrollTo(now.summoned);
}

void Board::resizeEvent(QResizeEvent*) {
    arrange();
    if (auto* field = qobject_cast<QLineEdit*>(sheet_->focusWidget()); field && field->hasFocus())
        scroller_->ensureVisible(
            0, field->mapTo(sheet_, field->rect().center()).y()); // above a phone's keyboard
}

bool Board::eventFilter(QObject* target, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest && moment().frame &&
        (!seated_ || (words_ && words_->heightForWidth(sheet_->width()) + cardGap != wordsHeight_))) {
        seated_.reset();
        arrange();
    }
    return Panel::eventFilter(target, event);
}

} // namespace downhill
