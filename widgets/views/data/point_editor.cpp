#include "widgets/views/data/point_editor.h"

#include "core/explain/symbols.h"
#include "core/support/ticks.h"
#include "widgets/controls/choice.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/readout.h"
#include "widgets/theme.h"
#include "widgets/views/data/placement.h"

namespace downhill {

PointEditor::PointEditor(Intents& intents)
    : Panel(intents),
      class_(new Choice("newClass", tr("The class of new points"), {}, [](int) {})),
      hint_(new Readout("editHint", textFont(12), &Theme::muted)) {
    class_->setFont(textFont(12));
    class_->setFixedWidth(84);
    class_->setToolTip(class_->accessibleName());
    row(this, {class_, hint_}, 6)->setContentsMargins(4, 0, 4, 0);
}

bool PointEditor::canEdit(const Problem& problem) {
    return problem.data() && problem.data()->examples().count() <= Predictions::mostShown &&
           !problem.hasPictures();
}

void PointEditor::refresh(const Moment& before) {
    if (!canEdit(moment().problem()) ||
        (before.frame && before.problem().data() == moment().problem().data()))
        return;
    const Dataset& data = *moment().problem().data();
    const int chosen = class_->currentIndex();
    class_->clear();
    for (int index = 0; index < data.classCount(); ++index)
        class_->addItem(classLabel(moment().problem(), index).simplified().left(40));
    class_->setCurrentIndex(std::clamp(chosen, 0, std::max(0, data.classCount() - 1)));
    const bool labelled = data.classCount() > 0 && data.ownInputCount() > 1;
    class_->setVisible(labelled);
    hint_->setText(labelled ? tr("Click: add or relabel. Right-click: delete.")
                            : tr("Click to add, drag to move, right-click to delete."));
}

void PointEditor::press(const PlotMap& map, const QPointF& pixel, Qt::MouseButton button,
                        std::optional<int> example) {
    if (held_ || !moment().frame)
        return;
    const DatasetPtr data = moment().problem().data();
    if (button == Qt::RightButton && example)
        intents().removeRow(*example);
    if (button != Qt::LeftButton || (!example && !map.area.contains(pixel)))
        return;
    intents().beginGesture();
    map_ = map;
    pressedAt_ = pixel;
    mayRelabel_ = example.has_value();
    held_ = example.value_or(data->examples().count());
    if (example) {
        values_ = data->examples().row(*example);
        return;
    }
    // What the plot does not show starts in the middle of its column.
    values_.clear();
    for (int input = 0; input < data->ownInputCount(); ++input)
        values_.push_back(tidy(data->mean(input), 4));
    for (int target = 0; target < data->targetCount(); ++target)
        values_.push_back(data->hasClasses() ? moment().problem().classes().from
                                             : tidy(data->targetExtent(target).at(0.5), 4));
    if (data->classCount() > 0)
        setClass(class_->currentIndex());
    place(pixel);
}

void PointEditor::move(const QPointF& pixel) {
    if (held_ && (!mayRelabel_ || (pixel - pressedAt_).manhattanLength() > 3)) {
        mayRelabel_ = false;
        place(pixel);
    }
}

void PointEditor::release() {
    const Problem& problem = moment().problem();
    if (mayRelabel_ && canEdit(problem) && problem.data()->classCount() > 0 &&
        *held_ < problem.data()->examples().count()) {
        setClass((classOf(problem.data()->examples().targets, *held_) + 1) % problem.data()->classCount());
        write(tr("Relabel a point"));
    }
    held_.reset();
    intents().endGesture();
}

void PointEditor::place(const QPointF& pixel) {
    if (!canEdit(moment().problem()))
        return;
    const Dataset& data = *moment().problem().data();
    const QPointF value = map_.valueAt(pixel);
    const Interval classes = moment().problem().classes();
    const auto [x, y] = chosenInputs(moment()).value_or(std::pair(0, 1));
    const auto within = [](double coordinate, const Interval& range) {
        return handRounded(std::clamp(coordinate, range.from, range.to), range);
    };
    if (std::ssize(values_) != data.ownInputCount() + data.targetCount())
        return;
    values_[x] = within(value.x(), map_.x.range);
    // With one input, the height is the target, and a class stays a class.
    if (data.ownInputCount() > 1 || !data.hasClasses())
        values_[y] = within(value.y(), map_.y.range);
    else if (data.targetCount() == 1)
        values_[y] = classes.at(value.y() > classes.at(0.5) ? 1 : 0);
    write(tr("Place a point"));
}

void PointEditor::setClass(int index) {
    const int targets = moment().problem().data()->targetCount();
    for (int target = 0; target < targets && targets < std::ssize(values_); ++target)
        values_[values_.size() - targets + target] =
            index == (targets == 1 ? 1 : target) ? 1 : moment().problem().classes().from;
}

void PointEditor::write(const QString& label) {
    intents().setRow(label, *held_, values_);
}

} // namespace downhill
