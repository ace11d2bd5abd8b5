#include "widgets/views/pictures/picture_paint.h"

#include "core/explain/numbers.h"
#include "widgets/drawing.h"
#include "widgets/input_events.h"
#include "widgets/moment.h"
#include "widgets/theme.h"

#include <QKeyEvent>

#include <QStaticText>
#include <QWidget>
#include <cmath>
#include <map>

namespace downhill {
namespace {

constexpr int shadesOfSign = 127;
using SignShades = std::array<QRgb, 2 * shadesOfSign + 1>;

/// Small values get more than their share of colour, or one large weight would leave all others pale.
const SignShades& signedShades() {
    static SignShades shades;
    static std::optional<Look> look;
    if (std::exchange(look, theme().look) != theme().look)
        for (int i = -shadesOfSign; i <= shadesOfSign; ++i)
            shades[i + shadesOfSign] = mixed(theme().wash, i < 0 ? theme().negative : theme().positive,
                                             std::pow(1.0 * std::abs(i) / shadesOfSign, 0.8))
                                           .rgb();
    return shades;
}

QRgb shadeOf(const SignShades& shades, double share) {
    const double place = std::isnan(share) ? 0 : std::clamp(share, -1.0, 1.0);
    return shades[static_cast<std::size_t>(place * shadesOfSign + (shadesOfSign + 0.5))];
}

template <class Colour>
QImage imageOfValues(std::span<const double> values, const PictureSize& size, const Colour& colourOf) {
    QImage image(size.width, size.height, QImage::Format_RGB32);
    image.fill(theme().card);
    std::ranges::transform(values.first(std::min<std::size_t>(values.size(), image.sizeInBytes() / 4)),
                           reinterpret_cast<QRgb*>(image.bits()), colourOf);
    return image;
}

using FittedLine = std::pair<QFont, QStaticText>;

/// Shaping a line takes as long as drawing it, and most lines stay the same from frame to frame.
const FittedLine& fittedLine(const QString& text, double width, int pixels, bool strong) {
    constexpr int smallest = 9;
    constexpr std::size_t mostKept = 1000;
    // Never destroyed, since fonts cannot be freed once the application has gone.
    static auto& kept = *new std::map<std::tuple<QString, double, int, bool>, FittedLine>;
    if (kept.size() > mostKept)
        kept.clear();
    const auto [entry, isNew] = kept.try_emplace({text, width, pixels, strong});
    if (auto& [font, line] = entry->second; isNew) {
        font = textFont(pixels, strong);
        while (font.pixelSize() > smallest && QFontMetricsF(font).horizontalAdvance(text) > width)
            font.setPixelSize(font.pixelSize() - 1);
        line.setText(
            font.pixelSize() > smallest ? text : QFontMetricsF(font).elidedText(text, Qt::ElideRight, width));
        line.setTextFormat(Qt::PlainText);
        line.prepare({}, font);
    }
    return entry->second;
}

class PictureKeys : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* picture, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride || !static_cast<QWidget*>(picture)->hasFocus())
            return false;
        const auto& key = static_cast<QKeyEvent&>(*event);
        event->setAccepted(!arrowOf(key).isNull() || isPressKey(key));
        return event->isAccepted();
    }
};

} // namespace

std::optional<Reading> readingIn(const Moment& moment) {
    if (!moment.problem().hasPictures())
        return std::nullopt;
    return readingOf(*moment.frame, moment.display(), moment.mayAnswer());
}

bool readsAlike(const Moment& before, const Moment& now) {
    return before.frame == now.frame && before.scene == now.scene && before.attention == now.attention &&
           before.mayAnswer() == now.mayAnswer();
}

QImage inkImage(std::span<const double> pixels, const PictureSize& size, const Ink& ink) {
    const QRgb paper = theme().card.rgb();
    const QRgb full = theme().ink.rgb();
    return imageOfValues(pixels, size, [&](double pixel) {
        const double share = std::clamp(ink.shareOf(pixel), 0.0, 1.0);
        const auto between = [share](int from, int to) {
            return from + static_cast<int>((to - from) * share);
        };
        return qRgb(between(qRed(paper), qRed(full)), between(qGreen(paper), qGreen(full)),
                    between(qBlue(paper), qBlue(full)));
    });
}

QImage signedImage(std::span<const double> values, const PictureSize& size, double limit) {
    const SignShades& shades = signedShades();
    return imageOfValues(values, size, [&shades, perUnit = 1 / limit](double value) {
        return shadeOf(shades, value * perUnit);
    });
}

QColor signedColour(double share) {
    return shadeOf(signedShades(), share);
}

double greatestSize(std::span<const double> values) {
    double greatest = 0;
    for (const double value : values)
        if (std::abs(value) > greatest && std::isfinite(value))
            greatest = std::abs(value);
    return greatest;
}

void drawPicture(QPainter& painter, const QRect& place, const QImage& image) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (place.width() >= 16) // filling is much quicker than stroking
        painter.fillRect(place.adjusted(-1, -1, 1, 1), theme().border);
    if (drawsVectors(painter)) // viewers blur what they enlarge
        painter.drawImage(place, image.scaled(image.size() * std::max(1, 3 * place.width() / image.width())));
    else if (place.width() * painter.deviceTransform().m11() < image.width())
        painter.drawImage(place, image.scaled(place.size() * painter.deviceTransform().m11(),
                                              Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    else
        painter.drawImage(place, image);
    painter.restore();
}

void drawChosenEdge(QPainter& painter, const QRectF& place, const QColor& colour) {
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(place.adjusted(-1, -1, 1, 1));
}

void drawCellValues(QPainter& painter, const QRect& place, std::span<const double> values,
                    const PictureSize& size, double limit) {
    const int side = place.width() / size.width;
    const bool areShort =
        std::ranges::all_of(values, [](double v) { return v == std::round(v) && std::abs(v) < 10; });
    for (int cell = 0; side >= (areShort ? 17 : 40) && cell < std::ssize(values); ++cell)
        drawFittedText(painter, cellPlace(place, size, cell), Qt::AlignCenter, shortText(values[cell], 2),
                       std::abs(values[cell]) > 0.65 * limit ? theme().card : theme().ink,
                       std::clamp(side / 3, 10, 15));
}

void drawFittedText(QPainter& painter, const QRectF& place, Qt::Alignment alignment, const QString& text,
                    const QColor& colour, int pixels, bool strong) {
    const auto& [font, line] = fittedLine(text, place.width(), pixels, strong);
    const QSizeF spare = place.size() - line.size();
    const double share = alignment == Qt::AlignLeft ? 0 : (alignment == Qt::AlignRight ? 1 : 0.5);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawStaticText(place.topLeft() + QPointF(share * spare.width(), spare.height() / 2), line);
}

QSize fittedPicture(const PictureSize& size, const QSize& room) {
    double cell = std::max(0.0, std::min(1.0 * room.width() / size.width, 1.0 * room.height() / size.height));
    if (std::floor(cell) > 0.85 * cell)
        cell = std::floor(cell);
    return {std::max(1, static_cast<int>(cell * size.width)),
            std::max(1, static_cast<int>(cell * size.height))};
}

QRectF cellPlace(const QRect& picture, const PictureSize& size, int cell) {
    const QSizeF each(1.0 * picture.width() / size.width, 1.0 * picture.height() / size.height);
    const int row = cell / size.width;
    return {picture.topLeft() + QPointF(cell % size.width * each.width(), row * each.height()), each};
}

int cellAt(const QRect& picture, const PictureSize& size, const QPointF& point) {
    const auto along = [](double offset, int length, int count) {
        return std::clamp(static_cast<int>(offset / length * count), 0, count - 1);
    };
    return along(point.y() - picture.top(), picture.height(), size.height) * size.width +
           along(point.x() - picture.left(), picture.width(), size.width);
}

double sideOfShare(const QRect& room, int count) {
    return room.isEmpty() ? 0 : std::sqrt(1.0 * room.width() * room.height() / count);
}

std::vector<QRect> tilePlaces(int count, const PictureSize& size, const QRect& room, int below,
                              const QSize& most) {
    const auto rowsFor = [count](int columns) { return (count + columns - 1) / columns; };
    const int gap = std::clamp(static_cast<int>(sideOfShare(room, count) / 9), 1, 16);
    int columns = 1;
    QSize tile;
    double best = -1;
    for (int tried = 1; tried <= count; ++tried) {
        const QSize fitted = fittedPicture(size, QSize((room.width() + gap) / tried - gap,
                                                       (room.height() + gap) / rowsFor(tried) - gap - below)
                                                     .boundedTo(most));
        // Full rows are worth a little of the size.
        if (const double worth = fitted.width() * (count % tried == 0 ? 1.12 : 1); worth > best) {
            best = worth;
            columns = tried;
            tile = fitted;
        }
    }
    const QSize pitch = tile + QSize(gap, gap + below);
    const QPoint first(room.left() + (room.width() + gap - columns * pitch.width()) / 2,
                       room.top() + (room.height() + gap - rowsFor(columns) * pitch.height()) / 2);
    std::vector<QRect> places(count);
    for (int i = 0; i < count; ++i)
        places[i] = {first + QPoint(i % columns * pitch.width(), i / columns * pitch.height()), tile};
    return places;
}

bool isPressKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_Space || isEnter(event);
}

void claimPictureKeys(QWidget& picture) {
    picture.installEventFilter(new PictureKeys(&picture));
}

} // namespace downhill
