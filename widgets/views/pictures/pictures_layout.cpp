#include "widgets/views/pictures/pictures_layout.h"

#include "widgets/views/pictures/picture_paint.h"

namespace downhill {
namespace {

constexpr int pictureNoteHeight = 22;

QRect aroundAll(const std::vector<QRect>& places) {
    QRect all;
    for (const QRect& place : places)
        all |= place;
    return all;
}

} // namespace

PicturesLayout::PicturesLayout(const QRect& area, const Network& network, const PictureSize& size,
                               int nameWidth) {
    const int outputs = network.width(network.depth());
    const int width = area.width();
    if (width < (width >= 600 ? 0.9 : 1.1) * area.height() && area.height() > 290) {
        const int left = std::min(width * 46 / 100, area.height() * 2 / 5);
        const int top =
            std::min(std::max(left + 66, std::min(outputs, 10) * 18 + 22), area.height() * 62 / 100);
        placeInput({area.left(), area.top(), left, top}, size, false);
        placeAnswer({area.left() + left + 14, area.top(), width - left - 14, top}, outputs, nameWidth);
        placeNeurons(area.adjusted(0, top + 10, 0, 0), network, size, 8);
        key &= area;
        return;
    }
    const bool isRoomy = width >= 540 && area.height() >= 270;
    const QRect body = area.adjusted(0, isRoomy ? 28 : 0, 0, 0);
    const int gap = isRoomy ? std::clamp(width / 24, 24, 64) : 8;
    const int left = std::min(width * (isRoomy ? 25 : 34) / 100, std::max(110, body.height()));
    const int right = std::min(width * 32 / 100, std::max(width / 5, nameWidth + 110));
    const QRect middle = body.adjusted(left + gap, 0, -right - gap, 0);
    placeInput({body.left(), body.top(), left, body.height()}, size, isRoomy && body.height() > left + 130);
    placeAnswer(body.adjusted(width - right, 0, 0, 0), outputs, nameWidth);
    placeNeurons(middle, network, size, gap);
    if (!isRoomy)
        return;
    const int top =
        std::max(area.top(), std::min({pad.top(), neurons.front().front().top(), bars.front().top()}) - 32);
    headings = {QRect(area.left(), top, left, pictureNoteHeight),
                QRect(middle.left() - gap / 2, top, middle.width() + gap, pictureNoteHeight),
                QRect(area.right() - right, top, right, pictureNoteHeight)};
    const int y = aroundAll(neurons.front()).center().y();
    int from = pad.right();
    const auto pointAt = [&](const QRect& next) {
        const int length = std::min(next.left() - from - 12, 64);
        const int start = (from + next.left() - length) / 2;
        arrows.emplace_back(start, y, start + length, y);
        from = next.right();
    };
    for (const std::vector<QRect>& layer : neurons)
        pointAt(aroundAll(layer));
    pointAt(bars.front());
}

void PicturesLayout::placeInput(const QRect& room, const PictureSize& size, bool withGiven) {
    const int buttonHeight = room.height() < 200 ? 30 : 38;
    const int givenHeight = withGiven ? std::clamp(room.height() / 5, 64, 140) : 0;
    const int below = pictureNoteHeight + buttonHeight + givenHeight;
    const QSize paper = fittedPicture(size, room.size() - QSize(4, 4 + below)) + QSize(4, 4);
    const int spare = room.height() - paper.height() - below;
    pad = {QPoint(room.left() + (room.width() - paper.width()) / 2,
                  room.top() + std::min(spare, std::max(0, (room.height() - paper.height()) / 2 - 24))),
           paper};
    rowNote = {room.left(), pad.bottom() + 1, room.width(), pictureNoteHeight};
    const int buttonsWidth = std::min(room.width(), std::max(paper.width(), 170));
    buttons = {room.left() + (room.width() - buttonsWidth) / 2, rowNote.bottom() + 1, buttonsWidth,
               buttonHeight};
    if (withGiven)
        given = {buttons.left(), buttons.bottom() + 9, buttonsWidth, givenHeight - 10};
}

void PicturesLayout::placeNeurons(QRect room, const Network& network, const PictureSize& size, int gap) {
    if (room.height() >= 130 && room.width() >= 170) {
        key = {room.left() - gap / 2, room.bottom() - 19, room.width() + gap / 2 * 2, 20};
        room.setBottom(key.top() - 6);
    }
    const int later = std::max(0, network.depth() - 2);
    const int share = later == 0 ? 0 : std::min(gap + 34, room.width() * 2 / 5 / later);
    const QRect first = room.adjusted(2, 2, -share * later - 2, 0);
    const double each = sideOfShare(first, network.width(1));
    gauge = std::clamp(static_cast<int>(each / 14), 2, 8);
    tileName = network.depth() == 1 && network.width(1) > 1 && each >= 48 ? 16 : 0;
    neurons.push_back(tilePlaces(network.width(1), size, first, gauge * 3 / 2 + 1 + tileName,
                                 {std::max(first.width() / 2, 240), std::max(first.height() * 2 / 3, 240)}));
    for (int l = 2; l < network.depth(); ++l) {
        const int margin = std::min(gap, share / 2);
        neurons.push_back(tilePlaces(
            network.width(l), {1, 1},
            {first.right() + (l - 2) * share + margin, first.top(), share - margin, first.height()}, 0,
            {22, 22}));
    }
    int bottom = neurons.front().back().bottom() + 2 * gauge + tileName;
    for (const std::vector<QRect>& layer : neurons)
        bottom = std::max(bottom, layer.back().bottom());
    key.moveTop(std::min(key.top(), bottom + 14));
}

void PicturesLayout::placeAnswer(const QRect& room, int outputs, int nameWidth) {
    const int height = room.height() - pictureNoteHeight;
    const int rows = std::clamp(height / 13, 1, std::max(outputs, 2)); // a lone bar has words under it
    const int pitch = std::min(height / rows, std::max(44, room.width() / 6));
    const int top = room.top() + (height - rows * pitch) / 2;
    bars.reserve(rows);
    for (int row = 0; row < rows; ++row)
        bars.emplace_back(room.left(), top + row * pitch, room.width(), pitch);
    barNames = std::min(nameWidth, room.width() * 45 / 100);
    answerNote = {room.left(), bars.back().bottom() + 1, room.width(), pictureNoteHeight};
}

Part PicturesLayout::neuronAt(const QPoint& point, const std::vector<int>& barred, int depth) const {
    for (int l = 0; l < std::ssize(neurons); ++l)
        for (int j = 0; j < std::ssize(neurons[l]); ++j)
            if (neurons[l][j].adjusted(-2, -2, 2, l == 0 ? 2 * gauge + tileName : 2).contains(point))
                return Part::ofNeuron(l + 1, j);
    for (std::size_t row = 0; row < barred.size(); ++row)
        if (bars[row].contains(point))
            return Part::ofNeuron(depth, barred[row]);
    return {};
}

} // namespace downhill
