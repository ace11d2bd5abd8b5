#include "widgets/views/pictures/pictures_view.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "widgets/controls/layouts.h"
#include "widgets/drawing.h"
#include "widgets/figure_mode.h"
#include "widgets/input_events.h"
#include "widgets/theme.h"
#include "widgets/views/pictures/picture_pad.h"
#include "widgets/views/pictures/picture_paint.h"
#include "widgets/views/pictures/pictures_painter.h"

#include <QAction>
#include <QMouseEvent>
#include <QPushButton>

namespace downhill {

PicturesView::PicturesView(Intents& intents)
    : View(intents),
      pad_(new PicturePad("picturePad", tr("A pad to draw on"), this)),
      clear_(pushButton("clearSketch", {}, [this] { setSketch({}); })),
      training_(addOption("trainingPictures", tr("Training rows"),
                          tr("Step through the training rows, in place of those held out"),
                          [this]() { showExample(firstExample(data(), !training_->isChecked())); })),
      follow_(addOption("followSteps", tr("Follow the steps"), tr("Show the row that the rule takes next"),
                        [this] { showExample(std::nullopt); })),
      surface_(addOption("picturesSurface", tr("Error surface"),
                         tr("Show the ground that this network is rolling down"),
                         [this] { this->intents().showView(*moment().scene, ViewId::Surface); })) {
    setFocusPolicy(Qt::TabFocus);
    claimPictureKeys(*this);
    training_->setCheckable(true);
    const auto stepper = [this](const QString& id, const QString& sign, const QString& name, int direction) {
        QPushButton* button = pushButton(id, sign, [this, direction] { stepRow(direction); });
        button->setAccessibleName(name);
        button->setToolTip(name);
        return button;
    };
    const QList<QWidget*> buttons{stepper("previousPicture", "‹", tr("The previous row"), -1), clear_,
                                  stepper("nextPicture", "›", tr("The next row"), 1)};
    buttons_ = asControls(rowOf(buttons, 3));
    buttons_->setParent(this);
    for (QWidget* button : buttons) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        button->setStyleSheet("padding: 0");
        static_cast<QBoxLayout*>(buttons_->layout())->setStretchFactor(button, button == clear_ ? 5 : 2);
    }
    connect(pad_, &PicturePad::drawnTo, this, &PicturesView::drawTo);
    connect(pad_, &PicturePad::cellTouched, this, &PicturesView::touchCell);
}

void PicturesView::refresh(const Moment& before) {
    const Problem& problem = moment().problem();
    if (readsAlike(before, moment()))
        return;
    update();
    reading_ = readingIn(moment());
    pad_->setVisible(reading_.has_value());
    buttons_->setVisible(reading_.has_value());
    training_->setVisible(reading_ && problem.hasTestRows() && moment().display().unit != Unit::Phase);
    follow_->setVisible(reading_ && goesRowByRow(moment().frame->training.rule) &&
                        moment().display().unit != Unit::Phase &&
                        (moment().display().picture > 0 || moment().display().sketch));
    surface_->setVisible(reading_ && !moment().scene->shows(ViewId::Surface));
    if (!reading_)
        return setCaption({});
    if (!before.frame || before.problem().data() != problem.data() ||
        before.problem().network() != problem.network()) {
        handwriting_.reset();
        ink_ = inkOf(data());
        isGrid_ = isGrid(data());
        arrange();
    }
    if (reading_->example)
        training_->setChecked(!isHeldOut(data(), *reading_->example));
    showPad();
    QStringList widths;
    for (int l = 0; l <= problem.network().depth(); ++l)
        widths << QString::number(problem.network().width(l));
    setCaption(widths.join('-') + " · " + tr("neurons are shown as their weights"));
}

void PicturesView::arrange() {
    const Problem& problem = moment().problem();
    const QFontMetrics metrics(textFont(height() > 340 ? 15 : 13, true));
    int nameWidth = 0;
    for (int j = 0; j < data().targetCount(); ++j)
        nameWidth = std::max(nameWidth, metrics.horizontalAdvance(barName(problem, j)) + 4);
    layout_ = {rect().adjusted(6, 2, -6, -2), problem.network(), *data().examples().picture, nameWidth};
    pad_->setGeometry(layout_.pad);
    buttons_->setGeometry(layout_.buttons);
    clear_->setFont(textFont(layout_.buttons.width() < 150 ? 11 : 13));
}

void PicturesView::showPad() {
    const bool isOwn = !reading_->example;
    const Sketch sketch = isOwn ? *moment().display().sketch : Sketch();
    const bool isBlank = reading_->isBlank;
    pad_->setEnabled(moment().mayAnswer());
    clear_->setEnabled(moment().mayAnswer());
    clear_->setText(isOwn ? tr("Clear") : tr("Draw"));
    pad_->setContent({.picture = inkImage(reading_->pixels, *data().examples().picture, ink_),
                      .isGrid = isGrid_,
                      .isSketch = !isGrid_ && (isBlank || !sketch.strokes.empty()),
                      .strokes = isBlank ? Strokes() : sketch.strokes,
                      .hint = isBlank && !isGrid_ && !isInFigure(*this) ? tr("Draw here") : QString(),
                      .hasInset = layout_.given.isEmpty()});
}

void PicturesView::showExample(std::optional<int> example) {
    intents().changeDisplay([example](Display& display) {
        display.picture = example ? *example + 1 : 0;
        display.sketch.reset();
    });
}

void PicturesView::stepRow(int direction) {
    if (!reading_)
        return;
    const std::optional<StepRecord>& next = moment().frame->next;
    const int by = moment().display().sketch ? 0 : direction; // first back to the row that the sketch covers
    if (moment().display().unit != Unit::Phase || !next)
        return showExample(
            exampleBeside(data(), reading_->example.value_or(exampleOnShow(data(), moment().display())), by));
    intents().changeDisplay([&](Display& display) {
        display.followed = (next->followed + by + next->batchSize) % next->batchSize;
        display.sketch.reset();
    });
}

void PicturesView::setSketch(Sketch sketch) {
    intents().changeDisplay([&sketch](Display& display) { display.sketch = sketch; });
}

void PicturesView::drawTo(const QPointF& point, bool beginsStroke) {
    if (!reading_)
        return;
    if (!handwriting_)
        handwriting_.emplace(data());
    intents().changeDisplay([&](Display& display) {
        if (!display.sketch || std::ssize(display.sketch->pixels) != data().ownInputCount())
            display.sketch = Sketch();
        Strokes& strokes = display.sketch->strokes;
        if (beginsStroke || strokes.empty() || std::ssize(strokes.back()) == Sketch::mostPoints) {
            if (std::ssize(strokes) == Sketch::mostStrokes)
                return;
            strokes.emplace_back();
        }
        strokes.back().push_back(point);
        display.sketch->pixels = handwriting_->rewrite(strokes);
    });
}

void PicturesView::touchCell(int cell, bool beginsStroke) {
    if (!reading_)
        return;
    intents().changeDisplay([&](Display& display) {
        if (!display.sketch || display.sketch->pixels.size() != reading_->pixels.size())
            display.sketch = Sketch{{}, reading_->pixels};
        double& pixel = display.sketch->pixels[cell];
        if (beginsStroke)
            fills_ = ink_.shareOf(pixel) < 0.5;
        pixel = fills_ ? ink_.full : ink_.blank;
    });
}

Part PicturesView::neuronAt(const QPointF& point) const {
    return reading_ ? layout_.neuronAt(point.toPoint(), barredOutputs(*reading_, layout_.bars.size()),
                                       moment().problem().network().depth())
                    : Part();
}

void PicturesView::pointerMoved() {
    const Part part = pointer() ? neuronAt(*pointer()) : Part();
    setCursor(part.isNeuron() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (part.isNeuron())
        update();
    if (std::exchange(pointedAt_, part) != part)
        intents().hover(part);
}

void PicturesView::mousePressEvent(QMouseEvent* event) {
    const Part part = neuronAt(event->position());
    if (!part.isNeuron() || event->button() != Qt::LeftButton)
        return event->ignore();
    intents().select(part == moment().attention.selected ? Part() : part);
}

/// Up and down go through a layer, and left and right from one to the next.
void PicturesView::keyPressEvent(QKeyEvent* event) {
    const QPoint arrow = arrowOf(*event);
    if (!reading_ || !hasFocus() || arrow.isNull())
        return View::keyPressEvent(event);
    const Network& network = moment().problem().network();
    const Part now = neuronToOpen(*moment().frame, *reading_, moment().attention.selected);
    const int layer = std::clamp(now.layer + arrow.x(), 1, network.depth());
    intents().select(Part::ofNeuron(layer, std::clamp(now.neuron + arrow.y(), 0, network.width(layer) - 1)));
}

void PicturesView::resizeEvent(QResizeEvent*) {
    if (!reading_)
        return;
    arrange();
    showPad();
}

void PicturesView::drawWords(QPainter& painter) const {
    const bool hasHidden = moment().problem().network().depth() > 1;
    const QString invitation = isGrid_ ? tr("Click the cells") : tr("Draw your own here");
    const QString headings[] = {isInFigure(*this) ? tr("The picture") : invitation,
                                hasHidden ? tr("What each hidden neuron looks for, and its answer")
                                          : tr("What each output looks for"),
                                tr("The network's answer")};
    for (std::size_t i = 0; i < layout_.headings.size(); ++i)
        if (!layout_.headings[i].isEmpty())
            drawFittedText(painter, layout_.headings[i], Qt::AlignHCenter, headings[i], theme().muted, 13);

    const std::optional<int>& example = reading_->example;
    const QString row = !example                      ? tr("Your drawing")
                        : isHeldOut(data(), *example) ? tr("Held-out row %1").arg(countText(*example + 1))
                                                      : tr("Training row %1").arg(countText(*example + 1));
    drawFittedText(painter, layout_.rowNote, Qt::AlignHCenter, row, theme().muted);
    if (example || layout_.given.isEmpty() || moment().display().sketch->strokes.empty())
        return;
    const PictureSize size = *data().examples().picture;
    const QRect given(layout_.given.topLeft() + QPoint(1, 0),
                      fittedPicture(size, {layout_.given.width() * 2 / 5, layout_.given.height()}));
    drawPicture(painter, given, inkImage(reading_->pixels, size, ink_));
    painter.setFont(textFont(layout_.given.width() < 200 ? 11 : 12));
    painter.setPen(theme().muted);
    painter.drawText(layout_.given.adjusted(given.width() + 10, 0, 0, 0), Qt::AlignLeft | Qt::TextWordWrap,
                     tr("What the network is given"));
}

QString PicturesView::readoutAt(const QPointF& point) const {
    const Part part = neuronAt(point);
    if (!part.isNeuron())
        return {};
    const Problem& problem = moment().problem();
    const int decimals = moment().display().decimals;
    QString text = plainText(outputSymbol(problem.network(), part.layer, part.neuron)) + " = " +
                   numberText(reading_->pass.a[part.layer](part.neuron, 0), decimals);
    if (part.layer > 1)
        return text;
    if (const QRect& tile = layout_.neurons.front()[part.neuron]; tile.contains(point.toPoint())) {
        const int index =
            problem.network().indexOf({1, part.neuron, cellAt(tile, *data().examples().picture, point)});
        text += '\n' + plainText(parameterSymbol(problem, index)) + " = " +
                numberText(moment().frame->parameters()[index], decimals);
    }
    return text;
}

void PicturesView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!reading_)
        return drawEmptyNote(painter, rect(), noPicturesNote());
    const PicturesPainter network(painter, layout_, *moment().frame, *reading_);
    network.drawNeurons();
    network.drawAnswer(!reading_->isBlank);
    drawWords(painter);
    const Attention& attention = moment().attention;
    network.mark(attention.hovered, theme().faint);
    const bool isOpened = moment().footer() == ViewId::Why || moment().scene->shows(ViewId::Why);
    if (attention.selected.isNeuron() || hasFocus() || (isOpened && !isInFigure(*this)))
        network.mark(neuronToOpen(*moment().frame, *reading_, attention.selected), theme().accent);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const QString text = pointer() ? readoutAt(*pointer()) : QString(); !text.isEmpty())
        drawReadout(painter, *pointer(), text, rect());
}

} // namespace downhill
