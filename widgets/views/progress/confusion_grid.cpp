#include "widgets/views/progress/confusion_grid.h"

#include "core/explain/numbers.h"
#include "core/explain/short_names.h"
#include "core/explain/symbols.h"
#include "widgets/input_events.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace downhill {
namespace {

constexpr double headingHeight = 17;

} // namespace

ConfusionGrid::ConfusionGrid(Intents& intents) : Panel(intents) {
    setObjectName("confusion");
    setAccessibleName(tr("Which class is taken for which"));
    setToolTip(tr("Click a cell to see its rows in the other views"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ConfusionGrid::countHeldOut(bool heldOut) {
    heldOut_ = heldOut;
    update();
}

const std::vector<int>& ConfusionGrid::counts() const {
    const Frame& frame = *moment().frame;
    return heldOut_ && frame.test ? frame.test->confusion : frame.predictions.confusion;
}

void ConfusionGrid::refresh(const Moment& before) {
    if (!before.frame || before.problem().data() != moment().problem().data())
        arrange();
    if (before.frame != moment().frame || before.attention.cell != moment().attention.cell)
        update();
}

void ConfusionGrid::resizeEvent(QResizeEvent*) {
    if (moment().frame)
        arrange();
}

/// Names that are too long for the columns are numbered, and the columns get the numbers.
void ConfusionGrid::arrange() {
    const Problem& problem = moment().problem();
    const int count = moment().frame->predictions.confusion.empty() ? 0 : problem.data()->classCount();
    QStringList names;
    for (int index = 0; index < count; ++index)
        names << classLabel(problem, index).simplified();
    rowNames_ = columnNames_ = names = withoutSharedStart(names);
    if (count == 0)
        return;
    const double tall = std::min(64.0, (height() - headingHeight - 16) / count);
    font_ = textFont(std::clamp(static_cast<int>(tall) - 3, 9, tall > 40 ? 14 : 13));
    const QFontMetricsF metrics(font_);
    const auto widthOf = [&metrics](const QStringList& texts) {
        double widest = 0;
        for (const QString& text : texts)
            widest = std::max(widest, metrics.horizontalAdvance(text));
        return widest;
    };
    const auto fit = [&] {
        const double left =
            std::max(widthOf(rowNames_), QFontMetricsF(textFont(12)).horizontalAdvance(tr("true"))) + 6;
        corner_ = {left, headingHeight + 16};
        cell_ = {std::min(std::max(90.0, widthOf(columnNames_) + 8), (width() - left - 2) / count), tall};
    };
    fit();
    if (widthOf(columnNames_) + 3 > cell_.width()) {
        const auto fits = [&](const QString& text) {
            return metrics.horizontalAdvance(text) <= 0.42 * width();
        };
        for (int index = 0; index < count; ++index) {
            columnNames_[index] = QString::number(index + 1);
            rowNames_[index] = linesOfName(columnNames_[index] + ' ' + names[index], 1, fits).value(0);
        }
        fit();
    }
    if (tall < metrics.height() - 2 || widthOf(columnNames_) > cell_.width()) {
        rowNames_.fill({});
        columnNames_.fill({});
        fit();
    }
    corner_.rx() += std::max(0.0, width() - corner_.x() - count * cell_.width()) / 2;
}

QRectF ConfusionGrid::rectOf(int truth, int said) const {
    return {corner_ + QPointF(said * cell_.width(), truth * cell_.height()), cell_};
}

std::optional<ConfusionCell> ConfusionGrid::chosen() const {
    const auto& cell = moment().attention.cell;
    return cell && cell->heldOut == heldOut_ && std::max(cell->truth, cell->said) < classes() ? cell
                                                                                              : std::nullopt;
}

/// It says what the chosen cell holds, as that may be too small for its number.
QString ConfusionGrid::heading() const {
    const auto cell = chosen();
    if (cell && rowNames_.front().isEmpty())
        return QString("%1 → %2: %3")
            .arg(classLabel(moment().problem(), cell->truth).simplified().left(14),
                 classLabel(moment().problem(), cell->said).simplified().left(14),
                 countText(counts()[cell->truth * classes() + cell->said]));
    if (!moment().frame->test)
        return tr("predicted");
    return heldOut_ ? tr("predicted, test rows") : tr("predicted, training rows");
}

void ConfusionGrid::drawNames(QPainter& painter) const {
    painter.setFont(textFont(12));
    painter.setPen(theme().muted);
    const double half = painter.fontMetrics().horizontalAdvance(heading()) / 2.0;
    const double middle = corner_.x() + classes() * cell_.width() / 2;
    painter.drawText(QPointF(std::max(0.0, std::min(middle, width() - half - 1) - half), 12), heading());
    painter.drawText(QRectF(0, headingHeight, corner_.x() - 5, 16), Qt::AlignRight | Qt::AlignVCenter,
                     tr("true"));
    painter.setFont(font_);
    for (int index = 0; index < classes(); ++index) {
        const QRectF cell = rectOf(index, index);
        painter.setPen(mixed(theme().ofClass(index, classes()), theme().ink, 0.25));
        painter.drawText(QRectF(0, cell.top(), corner_.x() - 5, cell.height()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, rowNames_[index]);
        painter.drawText(QRectF(cell.left(), headingHeight, cell.width(), 15),
                         Qt::AlignCenter | Qt::TextDontClip, columnNames_[index]);
    }
}

void ConfusionGrid::drawCells(QPainter& painter) const {
    const double most = std::max(1, std::ranges::max(counts()));
    const double gap = cell_.height() > 16 ? 1 : 0.5;
    for (int truth = 0; truth < classes(); ++truth)
        for (int said = 0; said < classes(); ++said) {
            const int count = counts()[truth * classes() + said];
            const QRectF cell = rectOf(truth, said).adjusted(gap, gap, -gap, -gap);
            painter.fillRect(cell, mixed(theme().wash,
                                         theme().of(truth == said ? Outcome::Fitted : Outcome::Oscillating),
                                         count == 0 ? 0 : 0.25 + 0.4 * std::sqrt(count / most)));
            const QString text = QString::number(count);
            if (rowNames_.front().isEmpty() || (count == 0 && classes() > 5) ||
                painter.fontMetrics().horizontalAdvance(text) > cell_.width())
                continue;
            painter.setPen(count == 0 ? theme().muted : theme().ink);
            painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, text);
        }
}

void ConfusionGrid::paintEvent(QPaintEvent*) {
    if (!moment().frame || classes() == 0 || moment().frame->predictions.count == 0)
        return;
    QPainter painter(this);
    drawNames(painter);
    drawCells(painter);
    if (const auto cell = chosen()) {
        painter.setPen(QPen(theme().ink, 2));
        painter.drawRect(rectOf(cell->truth, cell->said).adjusted(1, 1, -1, -1));
    }
}

void ConfusionGrid::choose(const ConfusionCell& wanted) {
    const ScenePtr scene = moment().scene;
    std::optional cell = wanted;
    if (cell == chosen() || std::min(cell->truth, cell->said) < 0 ||
        std::max(cell->truth, cell->said) >= classes())
        cell.reset();
    intents().attend([&cell](Attention& attention) { attention.cell = cell; });
    if (cell && scene->plan.problem.hasPictures() && !scene->display.enlarged)
        intents().showView(*scene, ViewId::Misread);
}

void ConfusionGrid::mousePressEvent(QMouseEvent* event) {
    if (classes() == 0)
        return;
    const QPointF place = event->position() - corner_;
    choose({qFloor(place.y() / cell_.height()), qFloor(place.x() / cell_.width()), heldOut_});
}

void ConfusionGrid::keyPressEvent(QKeyEvent* event) {
    const QPoint arrow = arrowOf(*event);
    if (classes() == 0 || !event->modifiers().testFlag(Qt::ControlModifier) || arrow.isNull())
        return Panel::keyPressEvent(event);
    std::optional<ConfusionCell> cell = chosen();
    if (!cell)
        return choose(ConfusionCell{0, 0, heldOut_});
    cell->truth += arrow.y();
    cell->said += arrow.x();
    choose(*cell);
}

} // namespace downhill
