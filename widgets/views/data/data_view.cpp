#include "widgets/views/data/data_view.h"

#include "core/answers/fields.h"
#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/support/ticks.h"
#include "widgets/controls/choice.h"
#include "widgets/controls/layouts.h"
#include "widgets/drawing.h"
#include "widgets/figure_mode.h"
#include "widgets/input_events.h"
#include "widgets/theme.h"
#include "widgets/views/data/point_editor.h"
#include "widgets/views/data/row_marks.h"
#include "widgets/views/data/weight_vector.h"

#include <QAction>
#include <QMouseEvent>

namespace downhill {

DataView::DataView(Intents& intents)
    : View(intents),
      plot_(new Plot({layer(&DataPicture::drawUnder), layer(&DataPicture::drawRows),
                      [this](QPainter& painter, const PlotMap& map) { drawOver(painter, map); }},
                     this)),
      editor_(new PointEditor(intents)),
      handles_(intents, moment()),
      inputChoices_(makeInputChoices()),
      squares_(addSwitch("squares", tr("Squares"),
                         tr("Draw each miss as a square: the error is in proportion to their area"),
                         &Display::squares)),
      edit_(addOption("editPoints", tr("Edit"), tr("Add, drag, relabel and delete points"),
                      [this] { toggleEditing(); })) {
    edit_->setCheckable(true);
    refreshWhenResized();
    connect(plot_, &Plot::clicked, this, &DataView::click);
    column(this, {plot_, inputChoices_, asControls(editor_)}, 2)->setStretch(0, 1);
}

QWidget* DataView::makeInputChoices() {
    const auto choice = [this](const QString& id, const QString& name, bool isX) {
        auto* made = new Choice(id, name, {}, [this, isX](int item) {
            const int input = isX ? item - 1 : item;
            const auto now =
                chosenInputs(moment()).value_or(Placement::of(moment())->rows().scatter().bestPair);
            plotBy(input < 0 ? std::pair(-1, -1) : withOnAxis(now, isX, input));
        });
        made->setFont(textFont(12));
        made->setMaximumWidth(240);
        return made;
    };
    xInput_ = choice("plotX", tr("The plane, or the input to plot across"), true);
    yInput_ = choice("plotY", tr("The input to plot upwards"), false);
    QWidget* holder = asControls(new QWidget);
    QBoxLayout* layout = row(holder, {nullptr, xInput_, yInput_, nullptr}, 4);
    for (QWidget* list : {xInput_, yInput_})
        layout->setStretchFactor(list, 100);
    holder->setContentsMargins(4, 0, 4, 0);
    return holder;
}

void DataView::plotBy(std::pair<int, int> inputs) {
    intents().changeDisplay([inputs](Display& display) { std::tie(display.plotX, display.plotY) = inputs; });
}

/// A point can be placed only by two of the inputs themselves.
void DataView::toggleEditing() {
    if (edit_->isChecked() && picture() && moment().problem().data()->ownInputCount() > 2 &&
        !chosenInputs(moment()))
        plotBy(Placement::of(moment())->rows().scatter().bestPair);
    refresh({});
}

const DataPicture* DataView::picture() const {
    if (!moment().frame || !moment().problem().data())
        return nullptr;
    return moment().problem().data()->ownInputCount() == 1 ? &curvePicture() : &regionPicture();
}

Plot::Painter DataView::layer(void (DataPicture::*draw)(QPainter&, const PlotMap&, const Moment&) const) {
    return [this, draw](QPainter& painter, const PlotMap& map) {
        if (picture())
            (picture()->*draw)(painter, map, moment());
    };
}

void DataView::refresh(const Moment& before) {
    const Display& display = moment().display();
    editor_->present(moment());
    const bool newData = !before.frame || before.problem().data() != moment().problem().data() ||
                         before.display().plotX != display.plotX || before.display().plotY != display.plotY;
    if (!newData && before.frame == moment().frame && before.display().unit == display.unit &&
        before.display().squares == display.squares && before.display().decimals == display.decimals &&
        chosenCell(before) == chosenCell(moment()) && before.showsNextStep() == moment().showsNextStep())
        return plot_->redrawOverLayer();
    if (before.frame && before.scene->title != moment().scene->title)
        edit_->setChecked(false); // a click on another scene must not add a point by surprise
    if (newData)
        fillControls();
    squares_->setVisible(picture() && moment().problem().data()->ownInputCount() == 1 &&
                         moment().problem().loss() == Loss::Quadratic &&
                         moment().frame->training.rule != Rule::SlopeCorrection);
    const QString caption =
        picture() && moment().frame->predictions.count > 0 ? picture()->caption(moment()) : QString();
    const bool isTrainingScore =
        !caption.isEmpty() && moment().problem().isClassifier() && !moment().frame->test;
    setCaption(isTrainingScore && width() > 400 && moment().offers("holdOut")
                   ? tr("%1, on the training rows").arg(caption)
                   : caption);
    if (!picture()) {
        plot_->setLegend({});
        plot_->setColourKey({});
        return plot_->redraw({}, {}, newData);
    }
    picture()->explain(*plot_, moment());
    const auto placement = Placement::of(moment());
    const bool rowsMoved =
        std::exchange(drawnRows_, placement->rows().count()) != placement->rows().count() ||
        placement->plane().kind == RowPlane::Weights;
    frame(newData || rowsMoved ||
          (before.frame && before.problem().network() != moment().problem().network()));
}

void DataView::frame(bool rowsMoved) {
    // The axes hold still under whatever is being dragged.
    if (const PlotMap held = plot_->map(); editor_->isDragging() || handles_.isHeld())
        return plot_->redraw(held.x, held.y, rowsMoved);
    // The room between the axes depends on their ticks, so it may take a second try.
    QSizeF room;
    for (int attempt = 0; attempt < 2 && room != plot_->map().area.size(); ++attempt) {
        room = plot_->map().area.size();
        const auto [x, y] =
            picture()->axes(moment(), std::clamp(room.width() / std::max(1.0, room.height()), 0.2, 8.0));
        plot_->redraw(x, y, rowsMoved);
    }
}

void DataView::fillControls() {
    const Problem& problem = moment().problem();
    const int inputs = problem.data() ? problem.data()->ownInputCount() : 0;
    edit_->setVisible(PointEditor::canEdit(problem) && !isInFigure(*this));
    const auto chosen = inputs > 2 ? chosenInputs(moment()) : std::nullopt;
    edit_->setChecked(edit_->isChecked() && edit_->isVisible() && (inputs <= 2 || chosen));
    editor_->setVisible(edit_->isChecked());
    setCursor(edit_->isChecked() ? Qt::CrossCursor : Qt::ArrowCursor);
    const bool hasChoice = inputs > 2 && !problem.hasPictures() && moment().offers("plotX");
    inputChoices_->setVisible(hasChoice);
    if (!hasChoice)
        return;
    QStringList names;
    for (int input = 0; input < inputs; ++input)
        names << inputLabel(problem, input).simplified().left(60);
    xInput_->clear();
    xInput_->addItems(QStringList(tr("best plane")) + names);
    xInput_->setCurrentIndex(chosen ? chosen->first + 1 : 0);
    yInput_->clear();
    yInput_->addItems(names);
    yInput_->setCurrentIndex(chosen ? chosen->second : 0);
    yInput_->setVisible(chosen.has_value());
}

void DataView::drawOver(QPainter& painter, const PlotMap& map) const {
    if (!picture())
        return drawEmptyNote(painter, map.area, tr("A formula has no data."));
    painter.save();
    painter.setClipRect(map.area);
    picture()->drawOver(painter, map, moment());
    if (showsWeightVector(moment()))
        drawWeightVector(painter, map, moment(), handles_.arrowShrink());
    painter.restore();
    markBatch(painter, map);
    if (!edit_->isChecked() && !isInFigure(*this))
        handles_.draw(painter, map, pointer());
    if (const std::vector<double>& tried = moment().attention.tried;
        moment().scene->shows(ViewId::Answer) && moment().mayAnswer(tried)) {
        const auto placement = Placement::of(moment());
        const RowPlane& plane = placement->plane();
        const Matrix own = vectorOf(tried);
        Matrix at =
            plane.placesOf(plane.kind == RowPlane::Values ? own : moment().problem().data()->prepared(own));
        if (tried.size() == 1)
            at(1, 0) = outputsFor(moment().problem(), moment().frame->parameters(), own)(0, 0);
        if (const QPointF place = map(at(0, 0), at(1, 0)); map.area.contains(place))
            drawDot(painter, place, 5, theme().card, theme().ink, 2.5);
    }
    if (!pointer() || editor_->isDragging())
        return;
    if (handles_.isHeld())
        drawReadout(painter, *pointer() + QPointF(8, -8), handles_.values(), map.area);
    else if (const auto handle = handleUnderPointer())
        drawReadout(painter, *pointer() + QPointF(8, -8), handles_.hint(*handle), map.area);
    else if (const auto row = Placement::of(moment())->rowAt(map, *pointer()))
        drawReadout(painter, *pointer(), describeRow(moment(), *row), map.area);
    else if (const std::vector<double> inputs = rowAt(*pointer()); !inputs.empty())
        drawReadout(painter, *pointer(), describe(inputs), map.area);
}

std::vector<double> DataView::rowAt(const QPointF& pixel) const {
    const PlotMap map = plot_->map();
    if (!moment().mayAnswer() || hidesPredictions(moment()) || edit_->isChecked() ||
        !map.area.contains(pixel))
        return {};
    const Dataset& data = *moment().problem().data();
    if (const auto example = exampleAt(pixel)) {
        std::vector<double> row = data.examples().row(*example);
        row.resize(data.ownInputCount());
        return row;
    }
    if (data.ownInputCount() > 2)
        return {};
    std::vector row{handRounded(map.valueAt(pixel).x(), map.x.range),
                    handRounded(map.valueAt(pixel).y(), map.y.range)};
    row.resize(data.ownInputCount());
    return row;
}

QString DataView::describe(const std::vector<double>& row) const {
    const Problem& problem = moment().problem();
    QStringList lines;
    for (int k = 0; k < std::ssize(row); ++k)
        lines << inputLabel(problem, k).simplified().left(24) + " = " + shortText(row[k]);
    const Signals pass = passOf(problem, *Stance(moment()).now, row);
    return (lines + answerLines(problem, pass.a.back(), moment().display().decimals)).join('\n');
}

std::optional<LineHandle> DataView::handleUnderPointer() const {
    return pointer() && !edit_->isChecked() ? handles_.at(plot_->map(), *pointer()) : std::nullopt;
}

void DataView::pointerMoved() {
    if (handles_.isHeld())
        return plot_->redrawOverLayer();
    if (!edit_->isChecked())
        setCursor(handleUnderPointer() ? Qt::OpenHandCursor : Qt::ArrowCursor);
    const Scene& scene = *moment().scene;
    const bool isFollowed = pointer() && (scene.shows(ViewId::Answer) || scene.shows(ViewId::Network));
    const std::vector<double> row = isFollowed ? rowAt(*pointer()) : std::vector<double>();
    intents().attend([&row](Attention& attention) { attention.pointed = row; });
    plot_->redrawOverLayer();
}

/// Rings the rows that the next step will see, and more boldly the one that the arithmetic follows.
void DataView::markBatch(QPainter& painter, const PlotMap& map) const {
    const auto& next = moment().frame->next;
    if (!next)
        return;
    const auto ring = [&](int row, double radius, double width) {
        painter.setPen(QPen(theme().gradient, width)); // ink is for wrong rows
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(pixelOfExample(map, moment(), moment().problem().data()->exampleOf(row)), radius,
                            radius);
    };
    const StepRings rings(moment());
    if (rings.batch)
        for (const int row : next->rows)
            ring(row, 6.5, 1.2);
    if (rings.followed)
        ring(next->followedRow, 10, 2);
}

std::optional<int> DataView::exampleAt(const QPointF& pixel) const {
    const auto placement = Placement::of(moment());
    const auto row = placement->rowAt(plot_->map(), pixel);
    return row ? std::optional(placement->rows().examples()[*row]) : std::nullopt;
}

/// Has the arithmetic follow a row, if it is in the batch.
void DataView::follow(int example) {
    const FramePtr frame = moment().frame;
    if (!frame->next)
        return;
    const bool everyRow = frame->next->batchSize == frame->problem().rows();
    const std::vector<int>& rows = everyRow ? frame->predictions.rows : frame->next->rows;
    const auto found =
        std::ranges::find(rows, example, [&](int row) { return frame->problem().data()->exampleOf(row); });
    if (found != rows.end())
        intents().changeDisplay([&](Display& display) {
            display.followed = everyRow ? *found : static_cast<int>(found - rows.begin());
        });
}

void DataView::mousePressEvent(QMouseEvent* event) {
    if (!picture())
        return;
    if (edit_->isChecked())
        editor_->press(plot_->map(), event->position(), event->button(), exampleAt(event->position()));
    else if (event->button() == Qt::LeftButton &&
             handles_.press(plot_->map(), event->position(), isByFinger(*event)))
        setCursor(Qt::ClosedHandCursor);
    if (edit_->isChecked() || handles_.isHeld())
        plot_->keepDrag();
}

void DataView::click(const QPointF& pixel) {
    if (!picture())
        return;
    if (const auto example = exampleAt(pixel))
        follow(*example);
    if (const std::vector<double> row = rowAt(pixel); !row.empty())
        intents().attend([&row](Attention& attention) { attention.tried = row; });
}

void DataView::mouseMoveEvent(QMouseEvent* event) {
    editor_->move(event->position());
    handles_.move(event->position());
    View::mouseMoveEvent(event);
}

void DataView::mouseReleaseEvent(QMouseEvent* event) {
    if (editor_->isDragging())
        editor_->release();
    else if (!handles_.isHeld())
        return;
    else if (!handles_.release())
        click(event->position());
    refresh({});
    pointerMoved();
}

/// The release may never come, and a run would wait for it.
void DataView::hideEvent(QHideEvent*) {
    QMetaObject::invokeMethod(
        this, [this] { handles_.release(); }, Qt::QueuedConnection);
}

void DataView::keyPressEvent(QKeyEvent* event) {
    if (!handles_.pressKey(plot_->map(), *event))
        View::keyPressEvent(event);
}

} // namespace downhill
