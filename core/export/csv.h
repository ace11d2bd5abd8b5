#pragma once

#include <QIODevice>
#include <QLocale>

#include <functional>

namespace downhill {

struct CsvStyle {
    char separator = ',';
    char decimalMark = '.';

    /// What a spreadsheet expects there: semicolons wherever the comma is the decimal mark.
    static CsvStyle of(const QLocale& locale = QLocale::system());
};

/// Writes a table that a spreadsheet opens with a double click, and that readTable reads back.
class CsvWriter {
public:
    explicit CsvWriter(QIODevice& file, CsvStyle style = CsvStyle::of()) : file_(file), style_(style) {}

    /// Text that a spreadsheet would take for a formula gets an apostrophe in front.
    CsvWriter& text(const QString& text);
    /// The same for a cell of another table, in UTF-8. It is quick for plain words.
    CsvWriter& copy(std::string_view utf8);
    /// Writes a number just as another table has it, if it reads the same in this one.
    [[nodiscard]] bool copyNumber(std::string_view written);
    /// The shortest digits that read back as the same number. One that is not finite leaves the cell empty.
    CsvWriter& number(double value);
    /// Rounded to `decimals` places.
    CsvWriter& number(double value, int decimals);
    void endRow();

    /// False once the file has refused anything, so that long work can stop early.
    bool isSound() const { return sound_; }
    /// Writes what is still held back, and says whether all went well.
    [[nodiscard]] bool finish();

private:
    CsvWriter& digits(std::string_view written);
    CsvWriter& cell(QByteArrayView bytes);
    void flush(bool mayNeedMark);

    QIODevice& file_;
    CsvStyle style_;
    QByteArray held_;
    bool inRow_ = false;
    bool belowHeader_ = false;
    bool hasTextBelowHeader_ = false;
    bool begun_ = false;
    bool sound_ = true;
};

/// Whole or not at all, as saveFile does it.
///
///     saveCsv(path, CsvStyle::of(), [](CsvWriter& csv) {
///         csv.text("step").text("loss").endRow();
///         csv.number(0).number(0.25).endRow();
///     });
void saveCsv(const QString& path, const CsvStyle& style, const std::function<void(CsvWriter&)>& write);

} // namespace downhill
