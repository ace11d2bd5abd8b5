#include "widgets/views/data/table_view.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/pictures/misread.h"
#include "widgets/controls/cell_editor.h"
#include "widgets/controls/layouts.h"
#include "widgets/theme.h"
#include "widgets/views/data/data_picture.h"
#include "widgets/views/data/rows_table.h"

#include <QAction>
#include <QHeaderView>
#include <QTableView>

namespace downhill {
namespace {

std::vector<int> wrongExamples(const Frame& frame) {
    const Dataset& data = *frame.problem().data();
    std::vector<int> examples;
    std::ranges::transform(frame.predictions.wrong, std::back_inserter(examples),
                           [&](int row) { return data.exampleOf(row); });
    if (frame.test)
        std::ranges::transform(frame.test->wrong, std::back_inserter(examples),
                               [&](int row) { return data.testExamples()[row]; });
    std::ranges::inplace_merge(examples, examples.begin() + std::ssize(frame.predictions.wrong));
    return examples;
}

std::vector<int> examplesIn(const Frame& frame, const ConfusionCell& cell) {
    std::vector<int> examples;
    std::ranges::transform(rowsReadAs(frame, cell.heldOut, cell.truth, cell.said).rows,
                           std::back_inserter(examples), &RowsRead::Row::example);
    return examples;
}

} // namespace

TableView::TableView(Intents& intents)
    : View(intents), rows_(new RowsTable(intents, *this)), table_(new QTableView) {
    table_->setObjectName("rowsTable");
    table_->setAccessibleName(tr("The rows"));
    table_->setModel(rows_);
    table_->setItemDelegate(new CellEditor(table_));
    table_->setFont(textFont(13));
    table_->setShowGrid(false);
    table_->setTabKeyNavigation(false);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->horizontalHeader()->setMinimumSectionSize(52);
    table_->horizontalHeader()->setMaximumSectionSize(260);
    table_->horizontalHeader()->setResizeContentsPrecision(0);
    table_->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    table_->verticalHeader()->setDefaultSectionSize(22);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    column(this, {table_})->setContentsMargins(6, 0, 2, 2);
    wrong_ = addOption("wrongRows", tr("Wrong rows"), tr("List only the rows that the network gets wrong"),
                       [this] { showRows(); });
    wrong_->setCheckable(true);
    addOption("addRow", tr("Add a row"), tr("Add a copy of the current row at the end"), [this] {
        const DatasetPtr data = moment().problem().data();
        const int current = rows_->exampleAt(table_->currentIndex().row());
        wrong_->setChecked(false); // the new row may be a right one
        this->intents().setRow(tr("Add a row"), data->examples().count(),
                               data->examples().row(std::max(0, current)));
        table_->setCurrentIndex(rows_->index(rows_->rowCount() - 1, 0));
        table_->setFocus(); // what is typed next is meant for the new row
    });
    addOption("removeRow", tr("Delete"), tr("Delete the current row"), [this] {
        const int row = table_->currentIndex().row();
        this->intents().removeRow(rows_->exampleAt(row));
        table_->setCurrentIndex(rows_->index(std::min(row, rows_->rowCount() - 1), 0));
    });
}

void TableView::refresh(const Moment& before) {
    const Problem& problem = moment().problem();
    if (before.frame == moment().frame && before.mayAnswer() == moment().mayAnswer() &&
        before.display().decimals == moment().display().decimals &&
        chosenCell(before) == chosenCell(moment()))
        return;
    const int columns = rows_->columnCount();
    showRows();
    if (!before.frame || before.scene->title != moment().scene->title || columns != rows_->columnCount() ||
        before.display().decimals != moment().display().decimals)
        fitColumns();
    for (QAction* option : options())
        option->setEnabled(problem.hasNetwork());
    table_->setVisible(problem.hasNetwork());
    setEmptyNote(problem.hasNetwork() ? QString() : tr("A formula has no data."));
}

void TableView::showRows() {
    const Frame& frame = *moment().frame;
    const Problem& problem = frame.problem();
    wrong_->setVisible(problem.isClassifier());
    const bool mayTell = problem.isClassifier() && moment().mayAnswer() && !hidesError(moment());
    const auto cell = mayTell ? chosenCell(moment()) : std::nullopt;
    const bool onlyWrong = mayTell && wrong_->isChecked();
    if (cell)
        rows_->show(moment(), examplesIn(frame, *cell));
    else
        rows_->show(moment(), onlyWrong ? std::optional(wrongExamples(frame)) : std::nullopt);
    QStringList caption;
    if (cell)
        caption << tr("only %1, taken for %2")
                       .arg(classLabel(problem, cell->truth).simplified(),
                            classLabel(problem, cell->said).simplified());
    else if (onlyWrong) // of very many rows, only a sample may have been checked
        caption << tr("wrong: %1 of %2")
                       .arg(countText(rows_->rowCount()),
                            countText(frame.predictions.count + (frame.test ? frame.test->count : 0)));
    else if (problem.isClassifier())
        caption << tr("yellow answers are wrong");
    if (problem.hasTestRows())
        caption << tr("grey rows are held out");
    setCaption(caption.join("  ·  "));
}

/// The answers' columns get room for the numbers that training will bring.
void TableView::fitColumns() {
    table_->resizeColumnsToContents();
    const DatasetPtr& data = moment().problem().data();
    if (!data)
        return;
    const int first = data->ownInputCount() + data->targetCount();
    const auto widthOf = [this](const QString& text) {
        return table_->fontMetrics().horizontalAdvance(text) + 14;
    };
    int needed = 0;
    for (int j = 0; j < data->targetCount(); ++j) {
        const Interval& extent = data->targetExtent(j);
        const double size =
            data->hasClasses() ? 0.00123456 : std::max({0.1, -extent.from, extent.to}) * 1.0123456789;
        needed = std::max(needed, widthOf(numberText(-size, moment().display().decimals) + '0'));
    }
    for (int column = first; column < rows_->columnCount(); ++column)
        table_->setColumnWidth(column, std::max(needed, table_->columnWidth(column)));
    const auto widen = [&](int column, const QString& text) {
        table_->setColumnWidth(column, std::max(table_->columnWidth(column), widthOf(text)));
    };
    const bool namesClasses = rows_->columnCount() > first + 2 * data->targetCount();
    for (int j = 0; namesClasses && j < data->classCount(); ++j) {
        const QString name = classLabel(moment().problem(), j).left(30);
        widen(first, name);
        if (!data->isOneHot())
            widen(first - 1, name + " (−1)");
    }
}

} // namespace downhill
