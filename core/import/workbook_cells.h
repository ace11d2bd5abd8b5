#pragma once

#include "core/import/table.h"

#include <set>

namespace downhill {

/// A cell's place in a sheet, from 0.
struct CellAddress {
    qint64 row = 0;
    qint64 column = 0;

    auto operator<=>(const CellAddress&) const = default;
};

struct CellRange {
    CellAddress first;
    CellAddress last;

    /// From B2:C5, $B$2 or the [.B2:.C5] of ods.
    static CellRange named(QStringView reference);
};

/// The cells of one sheet. They become a table by way of the text that a clean file would hold, so that
/// headers, gaps and labels follow the same rules. Line n of that text is row n of the sheet.
class SheetCells {
public:
    /// A cell as it stands in the text; empty if the cell is.
    using Field = QByteArray;

    static Field word(const QString& text);
    /// From the digits that a workbook stores. No choice of decimal mark can change its value.
    static Field number(const QString& digits);
    /// A duration or a time of day, as h:mm:ss and any fraction.
    static Field time(double seconds);
    /// The cell of a formula that failed, whatever it shows.
    static Field error(const QString& shown);

    /// Rows and columns count from 0, and cells must come in reading order. Throws InputError.
    void put(qint64 row, qint64 column, const Field& field);
    /// Empties all but the first of some merged cells, which may still hold what they did before.
    void merge(const CellRange& range) { merged_.push_back(range); }

    /// Some programs write formulas and leave it to a spreadsheet to work them out.
    void noteFormulaWithoutValue(qint64 column);
    /// Others store 0 meanwhile. Such a 0 is believed only in a column where some formula gave more.
    void noteDoubtfulZero(CellAddress cell) { doubtfulZeros_.push_back(cell); }
    void noteComputedFormula(qint64 column) { computedColumns_.insert(column); }

    void markTotals(qint64 row) { totalsRows_.insert(row); }
    /// Marks the row as one of totals if the formula is like the SUM of some cells above it.
    void considerFormula(CellAddress cell, const QString& formula);

    bool isEmpty() const { return places_.empty() && formulasWithoutValue_ == 0; }
    /// Throws InputError.
    Table table(const TableOptions& options) const;

private:
    struct Place {
        int row;
        int column;
        int begin; ///< in `fields_`
        int length;

        CellAddress address() const { return {row, column}; }
    };

    std::vector<CellAddress> uncomputedZeros() const;
    std::vector<Place> placesWithout(const std::vector<CellAddress>& zeros) const;
    QByteArray text(const std::vector<Place>& places) const;
    std::set<int> totalsLines() const;

    std::vector<Place> places_;
    QByteArray fields_;
    std::vector<CellRange> merged_;
    int formulasWithoutValue_ = 0;
    qint64 lastColumnWithoutValue_ = -1;
    std::vector<CellAddress> doubtfulZeros_;
    std::set<qint64> computedColumns_;
    std::set<qint64> totalsRows_;
    std::set<qint64> summingRows_;
};

} // namespace downhill
