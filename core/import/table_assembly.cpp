#include "core/import/table_assembly.h"

#include "core/import/pixel_columns.h"
#include "core/import/settings_wording.h"
#include "core/import/table_pictures.h"
#include "core/import/table_totals.h"
#include "core/import/table_wording.h"

#include <QSet>

#include <algorithm>

namespace downhill {
namespace {

/// Takes the rows below the header one by one, and makes a table of them.
class TableAssembler {
public:
    TableAssembler(std::string_view text, const TableOptions& options, const KnownLayout& known)
        : text_(text), options_(options), known_(known), sample_(sampleTable(text, options.separator)) {
        if (known.header)
            sample_.width = static_cast<int>(known.header->names.size());
        checkTableWidth(sample_.width);
        header_ = known.header ? *known.header : findHeader(sample_);
        if (options.isRow && options.isRow(header_.names)) {
            header_.names.fill({});
            --header_.lastLine;
        }
        if (declaresSeparator(text))
            header_.lastLine = std::max(header_.lastLine, 1);
        table_.notes = header_.notes;
        table_.separator = separatorName(sample_.separator);
        picture_ = findPixelColumns(text, sample_, header_, options, table_.notes);
    }

    /// Pixels go straight into bytes, and only the other cells are dealt to columns. None if a pixel is no
    /// byte, and then this assembler is spent.
    std::optional<Table> assembleWithBytes() {
        takesBytes_ = true;
        try {
            return assemble();
        } catch (const NoByte&) {
            return std::nullopt;
        }
    }

    bool hasPictures() const { return picture_.has_value(); }

    /// `subtotals` are rows to leave out, by their places in the table that has them.
    Table assemble(const std::set<int>& subtotals = {}) {
        const std::size_t rows = likelyRows();
        std::vector<Declaration> declared;
        for (int column = 0; column < sample_.width; ++column)
            if (!isByte(column))
                declared.push_back(header_.declared[column]);
        ColumnFeeder feeder(declared, rows);
        if (takesBytes_) {
            bytes_.reserve(static_cast<qsizetype>(rows) * picture_->pixels());
        } else if (options_.keepsWritten) {
            table_.written.cells.reserve(text_.size());
            table_.written.starts.reserve(rows * sample_.width + 1);
        }
        const int unclosed = splitRows(text_, sample_.separator, [&](const TextRow& row) {
            take(row, feeder, subtotals);
            return true;
        });
        if (unclosed > 0)
            throw InputError(TableText::tr("Line %1 opens a quote (\") that is never closed.").arg(unclosed));
        const bool foundAsStated = options_.totals && totals_.count > 0;
        const bool isLastRowData = foundAsStated || (takesBytes_ && !options_.totals);
        const std::vector<TextRow> totals = finishWithoutTotals(
            feeder, isLastRowData ? std::optional(false) : options_.totals, options_.keepsWritten);
        for (const TextRow& row : totals) {
            totals_.add(row);
            if (options_.keepsWritten)
                unkeep(row);
        }
        table_.rows = feeder.rows() - static_cast<int>(totals.size());
        builders_ = std::move(feeder.columns());
        reportOddRows();
        finishColumns();
        if (picture_)
            finishPictures();
        return std::move(table_);
    }

private:
    struct NoByte : std::exception {};

    /// Rows that deserve a word to the user: how many, and the first of them.
    struct OddRows {
        int count = 0;
        TextRow first;

        void add(const TextRow& row) {
            if (count++ == 0)
                first = row;
        }
    };

    /// Room for so many is set aside. It goes by the length of the first rows, with an eighth to spare.
    std::size_t likelyRows() const {
        const std::size_t sampled =
            sample_.rows.empty() ? 0 : sample_.rows.back().offset / sample_.rows.size();
        const std::size_t rows = text_.size() / std::max<std::size_t>(sampled, sample_.width);
        const std::int64_t mostCells = takesBytes_ ? limits::pixels : limits::values;
        return std::min<std::size_t>(rows + rows / 8,
                                     std::min<std::int64_t>(mostCells / sample_.width, limits::rows));
    }

    void take(const TextRow& row, ColumnFeeder& feeder, const std::set<int>& subtotals) {
        if (row.offset >= nextReport_)
            reportProgress(row.offset);
        if (row.line <= header_.lastLine)
            return;
        if (!row.fits(sample_.width)) {
            misfits_.add(row);
            return;
        }
        if ((known_.totalsLines.contains(row.line) && options_.totals.value_or(true)) ||
            subtotals.contains(unmarkedRows_++)) {
            totals_.add(row);
            return;
        }
        if (row.lastLine > row.line)
            multiline_.add(row);
        const std::int64_t rows = feeder.rows() + 1;
        if (takesBytes_)
            checkPicturesSize(rows, rows * picture_->pixels());
        checkTableSize(rows, rows * dealtWidth());
        const TextRow& cells = takesBytes_ ? withoutPixels(row) : row;
        feeder.add(cells);
        if (options_.keepsWritten)
            keep(cells);
    }

    bool isByte(int column) const { return takesBytes_ && picture_->hasColumn(column); }
    int dealtWidth() const { return sample_.width - (takesBytes_ ? picture_->pixels() : 0); }

    /// Adds the row's picture to the others, and returns the rest of its cells.
    const TextRow& withoutPixels(const TextRow& row) {
        bytes_.resize(bytes_.size() + picture_->pixels());
        if (!readPixelBytes(row, *picture_, bytes_.end() - picture_->pixels()))
            throw NoByte();
        rest_.clear();
        rest_.line = row.line;
        for (int column = 0; column < picture_->firstColumn; ++column)
            rest_.add(row[column]);
        for (int column = picture_->firstColumn + picture_->pixels(); column < sample_.width; ++column)
            rest_.add(row[column]);
        return rest_;
    }

    void keep(const TextRow& row) {
        WrittenRows& written = table_.written;
        written.lines.push_back(row.line);
        for (int column = 0; column < dealtWidth(); ++column) {
            written.cells += row[column];
            written.starts.push_back(static_cast<std::uint32_t>(written.cells.size()));
        }
    }

    /// A footnote may come after a row of totals, and must not be given its cells.
    void unkeep(const TextRow& row) {
        WrittenRows& written = table_.written;
        const auto line = std::ranges::lower_bound(written.lines, row.line);
        const auto first = written.starts.begin() + (line - written.lines.begin()) * dealtWidth();
        const std::uint32_t bytes = first[dealtWidth()] - *first;
        written.cells.erase(*first, bytes);
        for (auto start = written.starts.erase(first, first + dealtWidth()); start != written.starts.end();
             ++start)
            *start -= bytes;
        written.lines.erase(line);
    }

    void reportProgress(std::size_t offset) {
        nextReport_ = offset + (1 << 16);
        if (options_.progress)
            options_.progress(static_cast<double>(offset) / static_cast<double>(text_.size()));
        refuseIfCancelled(options_.cancel);
    }

    void reportOddRows() {
        if (totals_.count > 0) {
            const QString line = QString::number(totals_.first.line);
            table_.notes += totals_.count == 1
                                ? TableText::tr("Line %1 (“%2”) holds totals and is left out.")
                                      .arg(line, totals_.first.excerpt())
                                : TableText::tr("Rows of totals left out: %1. The first is line %2 (“%3”).")
                                      .arg(QString::number(totals_.count), line, totals_.first.excerpt());
            if (!options_.totals)
                table_.notes.back() +=
                    ' ' +
                    TableText::tr("To keep every row, say so %1.").arg(whereToState(ImportSetting::NoTotals));
        }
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
        table_.written.decimalComma = habit.comma;
        QStringList emptyColumns;
        auto builder = builders_.begin();
        for (int column = 0; column < sample_.width; ++column) {
            const QString& written = header_.names[column];
            const auto place = static_cast<int>(table_.columns.size());
            if (picture_ && column == picture_->firstColumn)
                firstPixel_ = place;
            if (isByte(column)) {
                table_.columns.push_back({.name = unusedName(written), .named = !written.isEmpty()});
                continue;
            }
            const bool isEmpty = builder->isEmpty();
            if (!isEmpty) {
                table_.columns.push_back(builder->finish(unusedName(written), habit, table_.notes));
                table_.columns.back().named = !written.isEmpty();
            } else if (!written.isEmpty()) {
                emptyColumns += written;
            }
            table_.written.columns.push_back(isEmpty ? -1 : place);
            table_.written.names << (isEmpty || written.isEmpty() ? written : table_.columns.back().name);
            ++builder;
        }
        if (table_.columns.empty() || table_.rows == 0)
            throw InputError(TableText::tr("There are no rows of data."));
        if (!emptyColumns.isEmpty())
            table_.notes +=
                TableText::tr("Columns left out for holding nothing: %1.").arg(shortListOf(emptyColumns));
    }

    /// A pixel's column may have turned out to hold words, or nothing.
    void finishPictures() {
        TablePictures pictures{picture_->size, firstPixel_};
        if (takesBytes_) {
            bytes_.truncate(qsizetype{table_.rows} * picture_->pixels());
            pictures.bytes = Inputs::ofBytes(picture_->pixels(), bytes_);
        }
        for (int column = picture_->firstColumn; !takesBytes_ && picture_->hasColumn(column); ++column)
            if (const int place = table_.written.columns[column];
                place < 0 || table_.columns[place].kind != ColumnKind::Number)
                return;
        table_.notes << TableText::tr("Each row is a picture of %1 pixels, in columns %2 to %3.")
                            .arg(sizeText(pictures.size))
                            .arg(firstPixel_ + 1)
                            .arg(firstPixel_ + pictures.pixels());
        if (options_.picture.isEmpty())
            table_.notes.back() +=
                ' ' + TableText::tr("If it is not, say so %1.").arg(whereToState(ImportSetting::NoPictures));
        table_.pictures = std::make_shared<const TablePictures>(std::move(pictures));
    }

    std::string_view text_;
    const TableOptions& options_;
    const KnownLayout& known_;
    TableSample sample_;
    TableHeader header_;
    std::vector<ColumnBuilder> builders_;
    std::optional<TablePictures> picture_;
    int firstPixel_ = 0; ///< among the columns that hold anything
    bool takesBytes_ = false;
    QByteArray bytes_;
    TextRow rest_;
    OddRows totals_;
    OddRows misfits_;
    OddRows multiline_;
    int unmarkedRows_ = 0;
    std::size_t nextReport_ = 0;
    QSet<QString> usedNames_;
    Table table_;
};

} // namespace

Table assembleTable(std::string_view text, const TableOptions& options, const KnownLayout& known) {
    std::optional<TableAssembler> assembler(std::in_place, text, options, known);
    if (assembler->hasPictures()) {
        if (std::optional<Table> table = assembler->assembleWithBytes())
            return std::move(*table);
        assembler.emplace(text, options, known);
    }
    Table table = assembler->assemble();
    // Their labels have had a say in what the columns are, so the table is best read again without them.
    const std::set<int> subtotals = options.totals ? std::set<int>() : subtotalRows(table);
    if (!subtotals.empty())
        table = TableAssembler(text, options, known).assemble(subtotals);
    return table;
}

} // namespace downhill
