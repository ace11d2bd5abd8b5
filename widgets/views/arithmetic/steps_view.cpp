#include "widgets/views/arithmetic/steps_view.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/support/noise.h"
#include "widgets/controls/layouts.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QTableView>

namespace downhill {

/// For a rule that goes row by row: the row, the first neuron's sum and answer, and the weights after it. For
/// the others: the error and the weights.
class StepsTable : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(const FramePtr& frame, int decimals, bool withNext) {
        constexpr int mostParameters = 6;
        beginResetModel();
        frame_ = frame;
        decimals_ = decimals;
        steps_ = frame->rowSteps;
        if (const auto& next = frame->next; withNext && next && goesRowByRow(frame->training.rule)) {
            steps_.push_back({next->after.step, next->followedExample, {}, next->after.parameters});
            steps_.back().seen.take(next->pass);
        }
        byRow_ = goesRowByRow(frame->training.rule) && !frame->obstacle.blocksSteps();
        const Problem& problem = frame->problem();
        headers_ = {StepsView::tr("step")};
        if (byRow_) {
            const Network& network = problem.network();
            headers_ << StepsView::tr("row") << plainText(neuronSymbol(network, Symbol::Sum, 1, 0))
                     << plainText(showsMargin() ? neuronSymbol(network, Symbol::Margin, 1, 0)
                                                : outputSymbol(network, 1, 0))
                     << plainText(targetSymbol(network, 0)) << StepsView::tr("so");
        } else {
            headers_ << plainText(ownSymbol(problem, {Symbol::Error}));
        }
        firstParameter_ = static_cast<int>(headers_.size());
        for (int index = 0; index < std::min(problem.parameterCount(), mostParameters); ++index)
            headers_ << plainText(writtenParameter(problem, index).symbol);
        endResetModel();
    }

    /// Those to leave out, in turn, where the weights would not fit.
    std::vector<int> leastNeededColumns() const { return byRow_ ? std::vector{2, 1} : std::vector<int>(); }

    StepCount stepAt(int row) const { return byRow_ ? steps_[row].step : frame_->trail[row].step; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || !frame_ ? 0
                                           : static_cast<int>(byRow_ ? steps_.size() : frame_->trail.size());
    }

    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(headers_.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headers_.value(section)
                                                                        : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role == Qt::ForegroundRole && byRow_ && changesNothing(index.row()))
            return theme().muted;
        if (role == Qt::ForegroundRole && index.column() >= firstParameter_)
            return theme().accent;
        return role == Qt::DisplayRole ? textAt(index.row(), index.column()) : QVariant();
    }

private:
    /// A rule that goes by it may correct an answer that is right.
    bool showsMargin() const { return definitionOf(frame_->training.rule).onlyIf.exists(); }

    double pushAt(int row, int neuron) const {
        const PresentedRow& seen = steps_[row].seen;
        const Rule rule = frame_->plan->trainingAt(steps_[row].step - 1).rule;
        return unlessNoise(reactionOf(rule, seen.z[neuron], seen.prediction[neuron], seen.y[neuron]).push,
                           seen.y[neuron]);
    }

    bool changesNothing(int row) const {
        for (int neuron = 0; neuron < steps_[row].seen.y.size(); ++neuron)
            if (pushAt(row, neuron) != 0)
                return false;
        return true;
    }

    /// Judged against the value that the step before started from.
    double parameterAt(int row, int index) const {
        const Trail& trail = frame_->trail;
        const double value = (*trail[row].parameters)[index];
        if (value == frame_->state.parameters[index])
            return frame_->parameters()[index];
        const bool follows = row > 0 && trail[row - 1].step + 1 == trail[row].step;
        return follows ? unlessNoise(value, (*trail[row - 1].parameters)[index]) : value;
    }

    QString textAt(int row, int column) const {
        if (column == 0)
            return countText(stepAt(row));
        const Vector& parameters = byRow_ ? steps_[row].parametersAfter : *frame_->trail[row].parameters;
        if (const int index = column - firstParameter_; index >= 0)
            return numberText(writtenSign(frame_->problem(), index) *
                                  (byRow_ ? parameters[index] : parameterAt(row, index)),
                              decimals_);
        if (!byRow_)
            return (frame_->sample ? "≈" : "") + numberText(frame_->trail[row].loss, decimals_);
        return rowTexts(row)[column - 1];
    }

    QStringList rowTexts(int row) const {
        const PresentedRow& seen = steps_[row].seen;
        const Rule rule = frame_->training.rule;
        const double judged = showsMargin()
                                  ? reactionOf(rule, seen.z[0], seen.prediction[0], seen.y[0]).compared
                                  : seen.prediction[0];
        const bool turns = rule == Rule::SlopeCorrection;
        const QString more = turns ? StepsView::tr("up") : StepsView::tr("add");
        const QString less = turns ? StepsView::tr("down") : StepsView::tr("subtract");
        const double push = pushAt(row, 0);
        return {countText(steps_[row].example + 1), numberText(seen.z[0], decimals_),
                numberText(judged, decimals_), numberText(seen.y[0], decimals_),
                push == 0 ? StepsView::tr("keep") : (push > 0 ? more : less)};
    }

    FramePtr frame_;
    std::vector<RowStep> steps_;
    int decimals_ = 4;
    bool byRow_ = false;
    QStringList headers_;
    int firstParameter_ = 0;
};

StepsView::StepsView(Intents& intents) : View(intents), steps_(new StepsTable(this)), table_(new QTableView) {
    table_->setObjectName("stepsTable");
    table_->setAccessibleName(tr("Steps so far"));
    table_->setModel(steps_);
    table_->setFont(textFont(13));
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setFocusPolicy(Qt::TabFocus);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setMinimumSectionSize(20);
    table_->verticalHeader()->setDefaultSectionSize(21);
    QHeaderView* header = table_->horizontalHeader();
    header->setFont(textFont(12));
    header->setMinimumSectionSize(30);
    header->setResizeContentsPrecision(0);
    connect(table_, &QTableView::clicked, this, [this](const QModelIndex& index) {
        this->intents().moveTo({steps_->stepAt(index.row()), 0});
    });
    column(this, {table_})->setContentsMargins(6, 0, 2, 2);
}

void StepsView::refresh(const Moment& before) {
    if (before.frame == moment().frame && before.display().unit == moment().display().unit &&
        before.display().decimals == moment().display().decimals)
        return;
    steps_->show(moment().frame, moment().display().decimals,
                 moment().known().phase() && moment().showsNextStep());
    setCaption(tr("weights after each step"));
    table_->scrollToBottom();
    fitColumns();
}

void StepsView::fitColumns() {
    QHeaderView* header = table_->horizontalHeader();
    const int room = width() - 26;
    for (int section = 0; section < header->count(); ++section)
        header->showSection(section);
    table_->resizeColumnsToContents();
    for (const int section : steps_->leastNeededColumns())
        header->setSectionHidden(section, header->length() > room);
    // What room is left over is shared out evenly.
    const int spare = std::max(0, room - header->length()) / std::max(1, header->count());
    for (int section = 0; section < header->count(); ++section)
        header->resizeSection(section, header->sectionSize(section) + spare);
}

void StepsView::resizeEvent(QResizeEvent*) {
    fitColumns();
}

} // namespace downhill
