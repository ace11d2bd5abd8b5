#include "widgets/views/data/table_view.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "widgets/controls/cell_editor.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/notice.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"

#include <QAction>
#include <QHeaderView>
#include <QPainter>
#include <QTableView>

namespace downhill {

class RowsTable : public QAbstractTableModel {
public:
    RowsTable(Intents& intents, QWidget& owner)
        : QAbstractTableModel(&owner), intents_(intents), owner_(owner) {}

    void show(const Problem& problem) {
        const auto shape = [](const Problem& of) {
            return of.data() ? std::tuple(of.data()->examples().count(), of.data()->ownInputCount(),
                                          of.data()->targetCount())
                             : std::tuple(0, 0, 0);
        };
        if (shape(problem) != shape(problem_) || !problem.data()) {
            beginResetModel();
            problem_ = problem;
            return endResetModel();
        }
        problem_ = problem; // the current cell stays where it is
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || !problem_.data() ? 0 : problem_.data()->examples().count();
    }

    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() || !problem_.data()
                   ? 0
                   : problem_.data()->ownInputCount() + problem_.data()->targetCount();
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role != Qt::DisplayRole || !problem_.data())
            return {};
        const int inputs = problem_.data()->ownInputCount();
        if (orientation == Qt::Vertical)
            return section + 1;
        return (section < inputs ? inputLabel(problem_, section) : targetLabel(problem_, section - inputs))
            .simplified();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role == Qt::ForegroundRole &&
            std::ranges::binary_search(problem_.data()->testExamples(), index.row()))
            return theme().faint;
        if (role != Qt::DisplayRole && role != Qt::EditRole)
            return {};
        return shortText(problem_.data()->examples().row(index.row())[index.column()],
                         role == Qt::EditRole ? 15 : 6);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        if (value == data(index, role))
            return false;
        const auto number = parseAnswer(value.toString());
        if (!number) {
            Notice::complain(owner_, TableView::tr("“%1” is not a number.").arg(value.toString().left(30)));
            return false;
        }
        std::vector<double> values = problem_.data()->examples().row(index.row());
        if (const int inputs = problem_.data()->ownInputCount();
            problem_.data()->isOneHot() && index.column() >= inputs && *number == 1)
            std::fill(values.begin() + inputs, values.end(), problem_.classes().from); // a row has one class
        values[index.column()] = *number;
        intents_.setRow(TableView::tr("Change a value"), index.row(), values);
        return true;
    }

private:
    Intents& intents_;
    QWidget& owner_;
    Problem problem_;
};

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
    table_->horizontalHeader()->setMinimumSectionSize(64);
    table_->horizontalHeader()->setMaximumSectionSize(260);
    table_->horizontalHeader()->setResizeContentsPrecision(0);
    table_->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    table_->verticalHeader()->setDefaultSectionSize(22);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    column(this, {table_})->setContentsMargins(6, 0, 2, 2);
    addOption("addRow", tr("Add a row"), tr("Add a copy of the current row at the end"), [this] {
        const DatasetPtr data = moment().problem().data();
        this->intents().setRow(tr("Add a row"), data->examples().count(),
                               data->examples().row(std::max(0, table_->currentIndex().row())));
        table_->setCurrentIndex(rows_->index(rows_->rowCount({}) - 1, 0));
        table_->setFocus(); // what is typed next is meant for the new row
    });
    addOption("removeRow", tr("Delete"), tr("Delete the current row"), [this] {
        const int row = table_->currentIndex().row();
        this->intents().removeRow(row);
        table_->setCurrentIndex(rows_->index(std::min(row, rows_->rowCount({}) - 1), 0));
    });
}

void TableView::refresh(const Moment& before) {
    const Problem& problem = moment().problem();
    if (before.frame && before.problem().data() == problem.data())
        return;
    const int columns = rows_->columnCount({});
    rows_->show(problem);
    if (!before.frame || before.scene->title != moment().scene->title || columns != rows_->columnCount({}))
        table_->resizeColumnsToContents();
    for (QAction* option : options())
        option->setEnabled(problem.hasNetwork());
    table_->setVisible(problem.hasNetwork());
    setCaption(problem.hasTestRows() ? tr("grey rows are held out") : QString());
}

void TableView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (moment().frame && !moment().problem().data())
        drawEmptyNote(painter, rect(), tr("A formula has no data."));
}

} // namespace downhill
