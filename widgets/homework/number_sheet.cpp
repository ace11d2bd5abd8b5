#include "widgets/homework/number_sheet.h"

#include "core/explain/symbols.h"
#include "core/notation/markup.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/narrow.h"
#include "widgets/homework/blank_field.h"
#include "widgets/theme.h"
#include "widgets/typesetting/formula_label.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace downhill {
namespace {

QWidget* tableTitle(const QString& text) {
    auto* title = new QLabel(text);
    title->setFont(textFont(14, true));
    return title;
}

QWidget* tableLabel(const Math& math) {
    auto* label = new FormulaLabel({});
    label->setFormula(math, {16});
    label->setMinimumHeight(22);
    return label;
}

std::vector<Math> labelsOfLayer(const Network& network, int layer, const QString& pattern) {
    std::vector<Math> labels;
    labels.reserve(network.width(layer));
    for (int neuron = 0; neuron < network.width(layer); ++neuron)
        labels.push_back(math::row(worded(pattern, {outputSymbol(network, layer, neuron)}).pieces));
    return labels;
}

} // namespace

NumberSheet::NumberSheet(const Draft& draft, MakeField makeField, const std::function<void(int)>& changeRows)
    : network_(draft.model().network()),
      rows_(draft.rows()),
      book_(draft.book()),
      makeField_(std::move(makeField)),
      tables_(column(this, {})) {
    for (int layer = 1; layer <= network_.depth(); ++layer)
        addLayer(draft, layer);
    addRows(draft, changeRows);
    addTable({tableTitle(tr("Learning rate"))}, {{Draft::rate()}}, {Draft::rate().symbol}, {});
    tables_->addStretch(1);
}

bool NumberSheet::suits(const Draft& draft) const {
    const Network wanted = draft.model().network();
    const auto areAlike = [](const Layer& a, const Layer& b) {
        return a.neurons == b.neurons && a.hasBias == b.hasBias;
    };
    return rows_ == draft.rows() && book_ == draft.book() && network_.width(0) == wanted.width(0) &&
           std::ranges::equal(network_.layers(), wanted.layers(), areAlike);
}

void NumberSheet::addLayer(const Draft& draft, int layer) {
    const bool byInput = book_.lettering.inputFirst;

    std::vector<Math> from = labelsOfLayer(network_, layer - 1, tr("from %1"));
    const std::vector<Math> to = labelsOfLayer(network_, layer, tr("to %1"));
    const bool hasBias = network_.layer(layer).hasBias;
    const bool biasLeads = book_.lettering.bias == "w_0" && !book_.conventions.threshold;
    if (hasBias)
        from.insert(biasLeads ? from.begin() : from.end(),
                    math::words(book_.conventions.threshold ? tr("threshold") : tr("bias")));
    const QString title = network_.depth() == 1       ? tr("Weights")
                          : layer == network_.depth() ? tr("Weights of the output layer")
                          : network_.depth() == 2     ? tr("Weights of the hidden layer")
                                                      : tr("Weights of hidden layer %1").arg(layer);
    addTable({tableTitle(title)}, draft.weightsAndBiases(layer, biasLeads), byInput ? from : to,
             byInput ? to : from, byInput || !hasBias ? 0 : (biasLeads ? 1 : network_.width(layer - 1)));
}

void NumberSheet::addRows(const Draft& draft, const std::function<void(int)>& changeRows) {
    const Blanks blanks = draft.values(rows_);
    std::vector<Math> rowLabels;
    for (int row = 1; row <= rows_; ++row)
        rowLabels.push_back(math::words(rows_ > 1 ? tr("row %1").arg(row) : QString()));
    std::vector<Math> symbols;
    std::ranges::transform(blanks.front(), std::back_inserter(symbols), &Blank::symbol);
    if (rows_ < draft.mostRows())
        buttons_ << linkButton("addRow", tr("Add another row"), [changeRows] { changeRows(1); });
    if (rows_ > 1)
        buttons_ << linkButton("dropRow", tr("Remove the last row"), [changeRows] { changeRows(-1); });
    addTable(QList{tableTitle(tr("Inputs and targets"))} + buttons_, blanks, rowLabels, symbols,
             network_.width(0));
}

void NumberSheet::addTable(const QList<QWidget*>& heading, const Blanks& blanks,
                           const std::vector<Math>& rowLabels, const std::vector<Math>& columnLabels,
                           int gapBefore) {
    constexpr int fieldWidth = 82;
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins(0, 6, 0, 16);
    grid->setSpacing(4);
    grid->setColumnMinimumWidth(0, 76);
    const auto placeOf = [gapBefore](int column) {
        return column + (gapBefore > 0 && column >= gapBefore ? 2 : 1);
    };
    if (gapBefore > 0)
        grid->setColumnMinimumWidth(gapBefore + 1, 10);
    for (int column = 0; column < std::ssize(columnLabels); ++column)
        grid->addWidget(tableLabel(columnLabels[column]), 0, placeOf(column), Qt::AlignHCenter);
    for (int row = 0; row < std::ssize(blanks); ++row) {
        grid->addWidget(tableLabel(rowLabels[row]), row + 1, 0, Qt::AlignRight);
        for (int column = 0; column < std::ssize(blanks[row]); ++column) {
            fields_ << makeField_(blanks[row][column]);
            fields_.back()->setFixedWidth(fieldWidth);
            grid->addWidget(fields_.back(), row + 1, placeOf(column));
        }
    }
    grid->setColumnStretch(grid->columnCount(), 1);
    tables_->addWidget(wrappingRowOf(heading + QList<QWidget*>{nullptr}, 12));
    tables_->addWidget(table);
}

void NumberSheet::followInTabOrder(QWidget* before) {
    for (QWidget* next : QList<QWidget*>(fields_.begin(), fields_.end()) + buttons_)
        setTabOrder(std::exchange(before, next), next);
}

BlankField* NumberSheet::neighbour(const BlankField& field, int rows) const {
    if (!isAncestorOf(&field))
        return nullptr;
    const auto* grid = static_cast<const QGridLayout*>(field.parentWidget()->layout());
    int row = 0;
    int column = 0;
    int span = 0;
    grid->getItemPosition(grid->indexOf(&field), &row, &column, &span, &span);
    const QLayoutItem* item = grid->itemAtPosition(row + rows, column);
    return item ? qobject_cast<BlankField*>(item->widget()) : nullptr;
}

} // namespace downhill
