#include "core/import/table.h"

#include "core/import/table_feeder.h"
#include "core/import/table_header.h"
#include "core/import/table_wording.h"
#include "core/import/workbook.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"
#include "core/support/text_file.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <cstring>

namespace downhill {
namespace {

void unifyLineEnds(QByteArray& text) {
    if (!text.contains('\r'))
        return;
    char* kept = text.data();
    std::string_view rest(kept, text.size());
    for (std::size_t end = 0; (end = rest.find('\r')) != rest.npos;) {
        kept = static_cast<char*>(std::memmove(kept, rest.data(), end)) + end;
        rest.remove_prefix(end + 1);
        if (!rest.starts_with('\n'))
            *kept++ = '\n';
    }
    std::memmove(kept, rest.data(), rest.size());
    text.truncate(kept + rest.size() - text.constData());
}

/// Any bytes are text in some encoding, but a workbook or a picture is full of control characters.
void refuseBinary(std::string_view text) {
    const std::string_view start = text.substr(0, 4096);
    const auto controls = std::ranges::count_if(start, [](unsigned char c) { return c < '\t'; });
    if (controls > 4 && controls > std::ssize(start) / 100)
        throw InputError(
            TableText::tr("This is not a text table. Save it as CSV, or choose another encoding."));
}

bool isTotalsRow(const TextRow& row) {
    static const QSet<QString> words{"total", "totals", "grand total", "sum", "итого", "всего", "сумма"};
    int first = 0;
    while (row[first].empty())
        ++first;
    return words.contains(cellText(row[first]).toLower().remove(u':'));
}

/// Takes the rows below the header one by one, and makes a table of them.
class TableAssembler {
public:
    TableAssembler(std::string_view text, const TableOptions& options)
        : text_(text), options_(options), sample_(sampleTable(text, options.separator)) {
        if (sample_.width > limits::columns)
            throw InputError(TableText::tr("The table has more than %1 columns.").arg(limits::columns));
        header_ = findHeader(sample_);
        if (declaresSeparator(text))
            header_.lastLine = std::max(header_.lastLine, 1);
        table_.notes = header_.notes;
        table_.separator = separatorName(sample_.separator);
    }

    Table assemble() {
        const std::size_t lines = QByteArrayView(text_).count('\n') + 1;
        ColumnFeeder feeder(
            sample_.width,
            std::min({lines, std::min<std::size_t>(text_.size(), limits::values) / sample_.width,
                      std::size_t{limits::rows}}));
        const int unclosed = splitRows(text_, sample_.separator, [&](const TextRow& row) {
            take(row, feeder);
            return true;
        });
        if (unclosed > 0)
            throw InputError(TableText::tr("Line %1 opens a quote (\") that is never closed.").arg(unclosed));
        leaveOutTotals(feeder);
        table_.rows = feeder.rows();
        builders_ = feeder.finish();
        reportOddRows();
        finishColumns();
        return std::move(table_);
    }

private:
    /// Rows that deserve a word to the user: how many, and the first of them.
    struct OddRows {
        int count = 0;
        TextRow first;

        void add(const TextRow& row) {
            if (count++ == 0)
                first = row;
        }
    };

    void take(const TextRow& row, ColumnFeeder& feeder) {
        if (row.offset >= nextReport_)
            reportProgress(row.offset);
        if (row.line <= header_.lastLine)
            return;
        if (!row.fits(sample_.width)) {
            misfits_.add(row);
            return;
        }
        if (row.lastLine > row.line)
            multiline_.add(row);
        const std::int64_t rows = feeder.rows() + 1;
        checkTableSize(rows, rows * sample_.width);
        feeder.add(row);
    }

    void reportProgress(std::size_t offset) {
        nextReport_ = offset + (1 << 20);
        if (options_.progress)
            options_.progress(static_cast<double>(offset) / static_cast<double>(text_.size()));
        if (options_.cancel.requested())
            throw InputError(TableText::tr("Reading was cancelled."));
    }

    void leaveOutTotals(ColumnFeeder& feeder) {
        if (feeder.rows() == 0 || !isTotalsRow(feeder.last()))
            return;
        const TextRow& last = feeder.last();
        // “Total” may also be an ordinary label; then it has come before.
        for (const TextRow& row : sample_.rows)
            if (row.line > header_.lastLine && row.line < last.line && isTotalsRow(row))
                return;
        table_.notes += TableText::tr("Line %1 (“%2”) holds totals and is left out.")
                            .arg(QString::number(last.line), last.excerpt());
        feeder.removeLast();
    }

    void reportOddRows() {
        if (misfits_.count > 0) {
            const QString first =
                TableText::tr("The first is line %1 (“%2”), with %3 instead of %4.")
                    .arg(QString::number(misfits_.first.line), misfits_.first.excerpt(),
                         QString::number(misfits_.first.size()), QString::number(sample_.width));
            // A few are footnotes or slips. Many mean that the table is not what it seems.
            if (table_.rows == 0 || misfits_.count > std::max(3, table_.rows / 4))
                throw InputError(
                    TableText::tr("Too many rows have a wrong number of cells. %1 Check the separator.")
                        .arg(first));
            table_.notes += TableText::tr("Rows left out for a wrong number of cells: %1. %2")
                                .arg(QString::number(misfits_.count), first);
        }
        if (multiline_.count > 0)
            table_.notes +=
                TableText::tr(
                    "Rows with a line break inside quotes: %1. The first runs from line %2 to line %3.")
                    .arg(multiline_.count)
                    .arg(multiline_.first.line)
                    .arg(multiline_.first.lastLine);
    }

    DecimalHabit decimalHabit() const {
        using Source = DecimalHabit::Source;
        if (const QString mark = options_.decimalMark.trimmed().toLower(); !mark.isEmpty()) {
            if (!QStringList{"point", ".", "comma", ","}.contains(mark))
                throw InputError(
                    TableText::tr("The decimal mark must be point or comma, not “%1”.").arg(excerptOf(mark)));
            return {mark == "comma" || mark == ",", Source::User};
        }
        const auto occurs = [this](CellForm form) {
            return std::ranges::any_of(builders_, [form](const ColumnBuilder& builder) {
                return builder.holdsNumbers() && builder.count(form) > 0;
            });
        };
        if (occurs(CellForm::DecimalPoint) != occurs(CellForm::DecimalComma))
            return {occurs(CellForm::DecimalComma), Source::OtherColumns};
        // Spreadsheets write semicolons where the comma is taken as the decimal mark.
        return {sample_.separator.character == ';', Source::Separator};
    }

    QString unusedName(const QString& written) {
        const QString base =
            written.isEmpty() ? TableText::tr("Column %1").arg(table_.columns.size() + 1) : written;
        QString name = base;
        for (int copy = 2; usedNames_.contains(name); ++copy)
            name = QString("%1 (%2)").arg(base, QString::number(copy));
        usedNames_.insert(name);
        return name;
    }

    void finishColumns() {
        const DecimalHabit habit = decimalHabit();
        QStringList emptyColumns;
        for (int column = 0; column < sample_.width; ++column) {
            const QString& written = header_.names[column];
            if (!builders_[column].isEmpty()) {
                table_.columns.push_back(builders_[column].finish(unusedName(written), habit, table_.notes));
                table_.columns.back().named = !written.isEmpty();
            } else if (!written.isEmpty()) {
                emptyColumns += written;
            }
        }
        if (table_.columns.empty())
            throw InputError(TableText::tr("There are no rows of data."));
        if (!emptyColumns.isEmpty())
            table_.notes +=
                TableText::tr("Columns left out for holding nothing: %1.").arg(shortListOf(emptyColumns));
    }

    std::string_view text_;
    const TableOptions& options_;
    TableSample sample_;
    TableHeader header_;
    std::vector<ColumnBuilder> builders_;
    OddRows misfits_;
    OddRows multiline_;
    std::size_t nextReport_ = 0;
    QSet<QString> usedNames_;
    Table table_;
};

Table readTextTable(const QString& path, const TableOptions& options) {
    DecodedText text = decodeTextFile(path, options.encoding);
    if (!options.sheet.isEmpty())
        throw InputError(TableText::tr("This is a text table, which has no sheets."));
    Table table = parseTable(std::move(text.utf8), options);
    table.encoding = text.encoding;
    return table;
}

} // namespace

int Column::present() const {
    return static_cast<int>(std::count(missing.begin(), missing.end(), false));
}

double Column::mean() const {
    // Scaled down by a power of two, which is exact, so that a sum of huge values cannot overflow.
    constexpr double scale = 0x1p-32;
    double sum = 0;
    for (const double value : values)
        sum += value * scale;
    return sum / std::max(present(), 1) / scale;
}

Table parseTable(QByteArray utf8, const TableOptions& options) {
    unifyLineEnds(utf8);
    const std::string_view text(utf8.constData(), utf8.size());
    refuseBinary(text);
    return TableAssembler(text, options).assemble();
}

Table readTable(const QString& path, const TableOptions& options) {
    try {
        Table table = isWorkbook(path) ? readWorkbook(path, options) : readTextTable(path, options);
        table.name = QFileInfo(path).completeBaseName();
        return table;
    } catch (const InputError& error) {
        throw error.within(path);
    }
}

} // namespace downhill
