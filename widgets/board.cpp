#include "widgets/board.h"

namespace downhill {
namespace {

constexpr int cardGap = 8;

/// Cell `index` of `count` equal ones along a length, as its start and size.
std::pair<int, int> cellOf(int start, int length, int index, int count) {
    const int from = start + index * (length + cardGap) / count;
    return {from, start + (index + 1) * (length + cardGap) / count - cardGap - from};
}

} // namespace

Card& Board::card(ViewId id) {
    Card*& card = cards_[id];
    if (!card) {
        card = new Card(id, intents());
        card->setParent(this);
    }
    return *card;
}

std::vector<std::pair<ViewId, QRect>> Board::places() const {
    if (const auto& enlarged = moment().display().enlarged)
        return {{*enlarged, rect()}};
    const std::vector<ViewId> views = moment().scene->views();
    const int bottom = std::clamp(height() * 20 / 100, 128, 190);
    const int top = height() - bottom - cardGap;
    const int companions = static_cast<int>(views.size()) - 1;
    const int columns = companions > 3 ? 2 : 1;
    const int side = companions == 0 ? -cardGap : width() * (columns == 2 ? 46 : 35) / 100;

    std::vector<std::pair<ViewId, QRect>> places{{views.front(), {0, 0, width() - side - cardGap, top}}};
    for (int index = 0; index < companions; ++index) {
        const int row = index / columns;
        const int inRow = std::min(columns, companions - row * columns);
        const auto [x, cardWidth] = cellOf(width() - side, side, index % columns, inRow);
        const auto [y, cardHeight] = cellOf(0, top, row, (companions + columns - 1) / columns);
        places.emplace_back(views[index + 1], QRect(x, y, cardWidth, cardHeight));
    }
    places.emplace_back(ViewId::Step, QRect(0, height() - bottom, width(), bottom));
    return places;
}

void Board::arrange() {
    const auto wanted = places();
    const bool moved = std::exchange(arranged_, wanted) != wanted;
    if (moved)
        for (const auto& [id, card] : cards_)
            if (std::ranges::count(wanted, id, &std::pair<ViewId, QRect>::first) == 0)
                card->hide();
    for (const auto& [id, place] : wanted) {
        card(id).present(moment());
        if (moved) {
            card(id).setGeometry(place);
            card(id).show();
        }
    }
}

void Board::refresh(const Moment&) {
    arrange();
}

void Board::resizeEvent(QResizeEvent*) {
    if (moment().frame)
        arrange();
}

} // namespace downhill
