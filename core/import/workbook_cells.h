#pragma once

#include "core/import/table.h"

namespace downhill {

/// The cells of one sheet. They become a table by way of the text that a clean file would hold, so that
/// headers, gaps and labels follow the same rules. Line n of that text is row n of the sheet.
class SheetCells {
public:
    /// A cell as it stands in the text; empty if the cell is.
    using Field = QByteArray;

    static Field word(const QString& text);
    /// From the digits that a workbook stores. No choice of decimal mark can change its value.
    static Field number(const QString& digits);

    /// Rows and columns count from 0, and cells must come in reading order. Throws InputError.
    void put(qint64 row, qint64 column, const Field& field);
    /// Some programs write formulas and leave it to a spreadsheet to work them out.
    void noteFormulaWithoutValue() { ++formulasWithoutValue_; }

    bool isEmpty() const { return places_.empty() && formulasWithoutValue_ == 0; }
    /// Throws InputError.
    Table table(const TableOptions& options) const;

private:
    struct Place {
        int row;
        int column;
        int length;
    };

    QByteArray text() const;

    std::vector<Place> places_;
    QByteArray fields_;
    int formulasWithoutValue_ = 0;
};

} // namespace downhill
