#include "widgets/views/pictures/why_view.h"

#include "core/explain/numbers.h"
#include "core/explain/verdict_words.h"
#include "widgets/drawing.h"
#include "widgets/figure_mode.h"
#include "widgets/input_events.h"
#include "widgets/theme.h"
#include "widgets/typesetting/passage_box.h"
#include "widgets/views/pictures/picture_paint.h"
#include "widgets/views/pictures/pictures_painter.h"

#include <QMouseEvent>

namespace downhill {
namespace {

constexpr int whyLabelHeight = 16;

} // namespace

WhyView::WhyView(Intents& intents)
    : View(intents),
      lines_(new PassageBox("whyLines", tr("The arithmetic"), intents)),
      words_(new PassageBox("whyWords", tr("In words"), intents)) {
    setFocusPolicy(Qt::TabFocus);
    claimPictureKeys(*this);
    lines_->setParent(this);
    words_->setParent(this);
}

PictureSize WhyView::shape() const {
    if (neuron_.layer == 1)
        return *moment().problem().data()->examples().picture;
    const int count = moment().problem().network().width(neuron_.layer - 1);
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    return {columns, (count + columns - 1) / columns};
}

void WhyView::refresh(const Moment& before) {
    if (readsAlike(before, moment()))
        return;
    update();
    reading_ = readingIn(moment());
    lines_->setVisible(reading_.has_value());
    words_->setVisible(reading_.has_value());
    if (!reading_)
        return setCaption({});
    const Part last =
        std::exchange(neuron_, neuronToOpen(*moment().frame, *reading_, moment().attention.selected));
    if (last.layer != neuron_.layer || !before.frame || before.problem() != moment().problem()) {
        term_.reset();
        arrange();
    }
    tell();
    setCaption(captionNow());
}

QString WhyView::captionNow() const {
    const Problem& problem = moment().problem();
    const int depth = problem.network().depth();
    const bool isOutput = neuron_.layer == depth;
    if (!isOutput && neuron_ != moment().attention.selected && reading_->said && !reading_->isBlank)
        return tr("Why %1? Hidden neuron %2 speaks most for it")
                   .arg(shortClassName(problem, *reading_->said), QString::number(neuron_.neuron + 1)) +
               (isInFigure(*this) ? QString() : " · " + tr("click any neuron to open it up"));
    if (isOutput)
        return tr("the output for %1").arg(outputName(problem, neuron_.neuron));
    return depth == 2 ? tr("hidden neuron %1").arg(neuron_.neuron + 1)
                      : tr("neuron %1 of hidden layer %2").arg(neuron_.neuron + 1).arg(neuron_.layer);
}

Paragraph WhyView::wordsNow() const {
    const Frame& frame = *moment().frame;
    const bool isBrief = words_->height() < 60 || words_->width() < 200;
    const QFont font = textFont(isBrief ? 12 : 14);
    if (frame.verdict && moment().footer() == ViewId::Why) {
        const Advice advice = adviceOn(*frame.verdict, frame.obstacle, frame.stop, false);
        return {.text = Text(math::strong(math::words(advice.headline + '.'))) +
                        Text(isBrief ? QString() : advice.why),
                .font = font,
                .mark = "●",
                .markColour = theme().of(frame.verdict->outcome)};
    }
    if (isBrief && !isInFigure(*this))
        return {Text(tr("Point at a cell, or tap it, to see its product.")), font, theme().muted};
    const int decimals = moment().display().decimals;
    QStringList sentences{neuron_.layer == 1
                              ? tr("Each pixel is multiplied by its weight.")
                              : tr("Each answer of the layer before is multiplied by its weight."),
                          tr("The blue products add %1, and the orange ones take away %2.")
                              .arg(numberText(sum_.gains, decimals), numberText(sum_.losses, decimals))};
    if (sum_.lines.size() > 2)
        sentences << tr("The last line is what this neuron adds to the sum for %1.")
                         .arg(outputName(frame.problem(), *reading_->said));
    // The first sentence only says what the pictures show. Letters are counted, so that it stays put as
    // the numbers change.
    constexpr int areaOfLetter = 160;
    if (sentences.join(' ').removeIf([](QChar c) { return c.isDigit(); }).size() * areaOfLetter >
        words_->width() * words_->height())
        sentences.removeFirst();
    return {Text(sentences.join(' ')), font, theme().muted};
}

void WhyView::tell() {
    sum_ = openSum(*moment().frame, *reading_, neuron_, moment().display().decimals, term_);
    lines_->setPassage({{Working{sum_.lines, 19}}}, moment().attention.hovered);
    if (sum_.term)
        words_->setPassage({{Working{{*sum_.term}, 19}}});
    else
        words_->setPassage({{wordsNow()}});
    update();
}

/// In a low card the lines, the pictures and the words stand side by side, and else one under another.
void WhyView::arrange() {
    const QRect area = rect().adjusted(8, 2, -8, 0);
    const bool isLow = area.width() > 3.2 * area.height() && area.width() >= 600;
    const int sign = area.width() < 400 ? 24 : 36;
    const int wordsHeight = area.height() < 260 ? 26 : 64;
    const int linesHeight = std::clamp(area.height() / 3, 56, 110);
    const QSize room = isLow ? QSize(area.width() * 36 / 100, area.height())
                             : QSize(area.width(), area.height() - wordsHeight - linesHeight);
    const QSize picture =
        fittedPicture(shape(), {(room.width() - 2 * sign) / 3, room.height() - whyLabelHeight - 3});
    pitch_ = std::max(picture.width() + sign, std::min(room.width() / 3, 84));
    const int linesWidth = (area.width() - 3 * pitch_) * 62 / 100;
    const int left = area.left() + (isLow ? linesWidth : (area.width() - 3 * pitch_) / 2);
    for (int i = 0; i < 3; ++i)
        places_[i] = {QPoint(left + i * pitch_ + (pitch_ - picture.width()) / 2, area.top() + 1), picture};
    if (isLow) {
        lines_->setGeometry(area.left(), area.top(), linesWidth, area.height());
        words_->setGeometry(area.adjusted(linesWidth + 3 * pitch_ + 4, 0, 0, 0));
        return;
    }
    const int top = places_[0].bottom() + whyLabelHeight + 4;
    words_->setGeometry(area.left(), top, area.width(), wordsHeight);
    lines_->setGeometry(area.adjusted(0, top + wordsHeight - area.top(), 0, 0));
}

void WhyView::resizeEvent(QResizeEvent*) {
    if (!reading_)
        return;
    arrange();
    tell();
}

void WhyView::pointAt(const std::optional<QPointF>& point) {
    if (!reading_)
        return;
    std::optional<int> term;
    for (const QRect& place : places_)
        if (point && place.contains(point->toPoint()) &&
            cellAt(place, shape(), *point) < std::ssize(sum_.inputs))
            term = cellAt(place, shape(), *point);
    if (std::exchange(term_, term) != term)
        tell();
}

void WhyView::pointerMoved() {
    pointAt(pointer());
}

void WhyView::mousePressEvent(QMouseEvent* event) {
    pointAt(event->position());
    event->setAccepted(term_.has_value());
}

void WhyView::keyPressEvent(QKeyEvent* event) {
    const QPoint arrow = arrowOf(*event);
    if (!reading_ || !hasFocus() || arrow.isNull())
        return View::keyPressEvent(event);
    const int last = static_cast<int>(sum_.inputs.size()) - 1;
    term_ = term_ ? std::clamp(*term_ + arrow.x() + arrow.y() * shape().width, 0, last) : 0;
    tell();
}

void WhyView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!reading_)
        return drawEmptyNote(painter, rect(), noPicturesNote());
    const PictureSize size = shape();
    const bool ofPixels = neuron_.layer == 1;
    const QString labels[] = {ofPixels ? tr("picture") : tr("layer before"), tr("weights"), tr("products")};
    const std::vector<double>* values[] = {&sum_.inputs, &sum_.weights, &sum_.products};
    // A weight has the colour that it has in the diagram, and keeps it in a product with the greatest input.
    const double input = greatestSize(sum_.inputs);
    const double weight = greatestWeight(*moment().frame, neuron_.layer);
    const double limits[] = {input, weight, input * weight};
    for (int i = 0; i < 3; ++i) {
        const QRect& place = places_[i];
        const double limit = limits[i];
        // Ink stands for what the network is fed only if blank is 0 there. Else the signs matter.
        const bool isInk = i == 0 && ofPixels && std::ranges::min(sum_.inputs) >= 0;
        drawPicture(painter, place,
                    isInk ? inkImage(sum_.inputs, size, {0, limit > 0 ? limit : 1})
                          : signedImage(*values[i], size, limit));
        drawCellValues(painter, place, *values[i], size, limit);
        const QRect column(place.center().x() - pitch_ / 2, place.top(), pitch_, place.height());
        drawFittedText(painter, QRect(column.left(), place.bottom() + 2, pitch_, whyLabelHeight),
                       Qt::AlignHCenter, labels[i], theme().muted);
        if (i < 2)
            drawFittedText(painter, column.translated(pitch_ / 2, 0), Qt::AlignHCenter, i == 0 ? "×" : "=",
                           theme().ink, 18);
        if (term_)
            drawChosenEdge(painter, cellPlace(place, size, *term_), theme().accent);
        else if (hasFocus())
            drawChosenEdge(painter, place, theme().accent);
    }
}

} // namespace downhill
