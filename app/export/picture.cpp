#include "app/export/picture.h"

#include "app/export/figure.h"
#include "app/export/vector_page.h"
#include "core/notation/markup.h"
#include "core/support/limits.h"
#include "widgets/controls/undo_offer.h"
#include "widgets/drawing.h"
#include "widgets/stage/board.h"
#include "widgets/stage/stage.h"

#include <QAbstractScrollArea>
#include <QBuffer>
#include <QCoreApplication>
#include <QRegularExpression>

namespace downhill {
namespace {

constexpr double labelPixels = 12; ///< of the views' ticks and legends
constexpr int titleEdge = 8;

/// One layout asks for the next as it changes its children's sizes, and scroll bars come and go by a queued
/// call.
void finishLayouts(const QWidget& views) {
    const QList<QAbstractScrollArea*> scrollers = views.findChildren<QAbstractScrollArea*>();
    for (int round = 0; round < 6; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        for (QAbstractScrollArea* scroller : scrollers)
            QCoreApplication::sendPostedEvents(scroller, QEvent::MetaCall);
    }
}

double timesWithin(const QSizeF& size, const QSizeF& bounds) {
    return std::min(size.width() / bounds.width(), size.height() / bounds.height());
}

double pixelsPerPoint(const PictureRequest& request) {
    return request.size.width() / (request.widthInMillimetres() * 72 / 25.4);
}

/// The size of ticks and legends that a slide or a paper is laid out for.
double labelPointsFor(Medium medium) {
    return medium == Medium::Slide ? 16 : 9;
}

QString printable(const QString& text) {
    return text.simplified().removeIf([](QChar c) { return !c.isPrint() && !c.isSurrogate(); });
}

/// A formula hugs its dollars, and no digit follows it, so “from $5 to $6” has none. Unlike `readText`, this
/// knows no bold, which would eat the stars of “x**2 + y**2”.
Text textOfTitle(const QString& title) {
    static const QRegularExpression formula(R"(\$([^$\s](?:[^$]*[^$\s])?)\$(?!\d))");
    Text text;
    qsizetype done = 0;
    const auto addWordsUpTo = [&](qsizetype end) {
        if (end > done)
            text.pieces.push_back(math::words(title.mid(done, end - done)));
    };
    for (const QRegularExpressionMatch& match : formula.globalMatch(title)) {
        addWordsUpTo(match.capturedStart());
        text.pieces.push_back(readMath(match.captured(1)));
        done = match.capturedEnd();
    }
    addWordsUpTo(title.size());
    return text;
}

std::unique_ptr<Figure> figureFor(const PictureRequest& request, QWidget* host) {
    return request.view
               ? std::make_unique<Figure>(*request.view, request.dark ? Look::Dark : Look::Light, host)
               : nullptr;
}

} // namespace

double PictureRequest::widthInMillimetres() const {
    if (millimetres > 0)
        return millimetres;
    if (medium == Medium::Screen)
        return size.width() * 25.4 / 96;
    return medium == Medium::Slide ? 338 : 160; // a wide slide, and the text of an A4 page
}

QSize usualSize(PictureFormat format, bool wholeWindow, Medium medium) {
    if (format == PictureFormat::Gif)
        return wholeWindow || medium == Medium::Slide ? QSize(1280, 720) : QSize(800, 600);
    if (medium == Medium::Screen)
        return wholeWindow ? QSize(1600, 900) : QSize(1100, 800);
    return medium == Medium::Slide ? QSize(1920, 1080) : QSize(1890, 1300);
}

std::pair<int, int> sidesAllowed(PictureFormat format) {
    return {64, format == PictureFormat::Gif ? 2048 : limits::pictureSide};
}

Picture::Picture(const Sight& sight, const PictureRequest& request)
    : request_(request),
      name_(sight.title),
      figure_(figureFor(request, &sight.whole)),
      subject_(figure_ ? figure_.get() : &sight.whole),
      views_(figure_ ? subject_ : &sight.stage) {
    finishLayouts(sight.stage);
    const View* original = figure_ ? &sight.stage.board().card(*request.view).view() : nullptr;
    if (!request.size.isValid())
        request_.size =
            2 * (original ? original->size().expandedTo({280, 200}) + QSize(0, 48) : subject_->size());
    if (original) {
        figure_->resemble(*original);
        showInFigure(sight.stage.board().moment(), request.size.isValid() ? figureScale() : 2);
        return;
    }
    sight.stage.undoOffer().hide(); // it is no part of the picture
    if (sight.isOnScreen || !request.size.isValid()) {
        setTitle(subject_->size());
        scale_ = timesWithin(request_.size, subject_->size() + QSize(0, titleHeight()));
        return;
    }
    before_ = subject_->size();
    const bool isUpright = request.size.height() > request.size.width() && !sight.forHall;
    layOut(scaleWithin(isUpright ? QSize(360, 600) : QSize(800, 600), {1920, 1080}));
}

Picture::Picture(const Moment& moment, const PictureRequest& request, QWidget* host)
    : request_(request),
      name_(moment.scene->title),
      figure_(figureFor(request, host)),
      subject_(figure_.get()),
      views_(subject_) {
    showInFigure(moment, figureScale());
}

Picture::~Picture() {
    if (before_.isValid())
        subject_->resize(before_);
}

void Picture::showInFigure(const Moment& moment, double scale) {
    const LookInForce inForce(figure_->look());
    layOut(scale);
    figure_->present(moment);
    finishLayouts(*views_);
    for (int tries = 0; tries < 5 && figure_->overflows(); ++tries)
        layOut(0.85 * scale_);
}

/// The layout is kept between two sizes, or else has the size at which its labels suit the medium.
double Picture::scaleWithin(const QSize& smallest, const QSize& largest) const {
    const double wanted =
        request_.medium == Medium::Screen
            ? std::max(1.0, timesWithin(request_.size, largest))
            : std::max(pixelsPerPoint(request_) * labelPointsFor(request_.medium) / labelPixels,
                       timesWithin(request_.size, 1.3 * QSizeF(largest)));
    return std::min(wanted, timesWithin(request_.size, smallest));
}

void Picture::layOut(double scale) {
    scale_ = scale;
    setTitle(drawnSize());
    subject_->resize(drawnSize() - QSize(0, titleHeight()));
    finishLayouts(*views_);
}

/// A long thin picture is left partly empty, as no widget could be that long.
QSize Picture::drawnSize() const {
    return QSize(qCeil(request_.size.width() / scale_ - 1e-6), qCeil(request_.size.height() / scale_ - 1e-6))
        .boundedTo({limits::pictureSide, limits::pictureSide});
}

/// A long one gets smaller, so as to take no more than a quarter of the height.
void Picture::setTitle(const QSizeF& room) {
    const QString title = printable(request_.title);
    if (title.isEmpty())
        return;
    const Text text = textOfTitle(title);
    const int usual = !figure_ ? 24 : (request_.medium == Medium::Paper ? 16 : 18);
    for (int pixels = usual; pixels >= 8; pixels -= 2) {
        titlePixels_ = pixels;
        title_ = std::make_unique<Galley>(
            Passage{{Paragraph{.text = text, .font = textFont(pixels, true), .leading = 1.25}}},
            room.width() - 2 * titleEdge);
        if (titleHeight() <= room.height() / 4)
            break;
    }
}

int Picture::titleHeight() const {
    return title_ ? qCeil(title_->size().height()) + (figure_ ? 6 : 14) : 0;
}

double Picture::labelPoints() const {
    const double magnified = pixelRatioOf(*views_) / pixelRatioOf(*subject_);
    return labelPixels * magnified * scale_ / pixelsPerPoint(request_);
}

double Picture::titlePoints() const {
    return titlePixels_ * scale_ / pixelsPerPoint(request_);
}

bool Picture::typeFallsShort() const {
    return request_.medium != Medium::Screen && labelPoints() < labelPointsFor(request_.medium) - 0.05;
}

void Picture::paint(QPainter& painter, double pixelRatio) const {
    const LookInForce inForce(figure_ ? figure_->look() : theme().look);
    finishLayouts(*views_);
    // In presenter mode the views are in a window of their own, which the main one shows magnified.
    QWidget& host = *views_->window();
    const double magnified = subject_->window() == &host ? 1 : pixelRatioOf(host) / host.devicePixelRatioF();
    const PictureMode mode(host, pixelRatio * magnified);
    const QSizeF whole = QSizeF(request_.size) / scale_;
    painter.fillRect(QRectF({}, whole + QSizeF(1, 1)), figure_ ? theme().card : theme().page);
    const int left = std::max(0, static_cast<int>(whole.width() - subject_->width()) / 2);
    if (title_)
        title_->paint(painter, QPointF(left + titleEdge, 6), {theme().ink, false});
    subject_->render(&painter, {left, titleHeight()}, {}, QWidget::DrawChildren);
}

QImage Picture::imageWithin(const QSize& bounds) const {
    const double share = timesWithin(bounds, request_.size);
    const QSize size = (request_.size * share).expandedTo({1, 1});
    const double ratio = std::max(1.0, scale_ * share); // a painter takes none that is less
    QImage image(ratio > scale_ * share ? drawnSize() : size, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    QPainter painter(&image);
    paint(painter, ratio);
    painter.end();
    image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(1);
    const int perMetre = qRound(1000 * image.width() / request_.widthInMillimetres());
    image.setDotsPerMeterX(perMetre);
    image.setDotsPerMeterY(perMetre);
    return image;
}

std::function<QByteArray()> Picture::fileForLater(PictureFormat format) const {
    if (format != PictureFormat::Svg && format != PictureFormat::Pdf)
        return [image = image()] { return pngOf(image); };
    return
        [page = pageForLater(), format] { return format == PictureFormat::Svg ? svgOf(page) : pdfOf(page); };
}

VectorPage Picture::pageForLater() const {
    const QSize drawn = drawnSize();
    // Shaded ground stays an image, with pixels enough for print.
    const double pixelRatio = std::clamp(2400.0 / std::max(drawn.width(), drawn.height()), 1.0, 3.0);
    const QString title = printable(title_ ? plainText(textOfTitle(request_.title)) : name_);
    const bool isMeasured = request_.medium != Medium::Screen || request_.millimetres > 0;
    return {request_.size, scale_, title.isEmpty() ? "Downhill" : title,
            marksOf(drawn, [&](QPainter& painter) { paint(painter, pixelRatio); }),
            isMeasured ? request_.widthInMillimetres() / request_.size.width() : 0};
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace downhill
