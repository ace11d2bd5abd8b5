#include "core/import/workbook_formats.h"

#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace downhill {
namespace {

/// The column of a reference such as AB12, from 0.
int xlsxColumn(const QString& reference) {
    int number = 0;
    for (const QChar letter : QStringView(reference).left(3))
        if (letter >= u'A' && letter <= u'Z')
            number = 26 * number + (letter.unicode() - 'A' + 1);
    return number - 1;
}

/// `code` is empty for the formats that the standard knows by number.
bool isXlsxDateFormat(int id, QString code) {
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|[\\_*].)");
    static const QRegularExpression datePart("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    if (!code.isEmpty())
        return code.remove(literal).contains(datePart);
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
           (id >= 50 && id <= 58);
}

/// Joins the runs of a formatted text, without the guides to its pronunciation.
SheetCells::Field readXlsxText(WorkbookPart& part) {
    QString text;
    for (int depth = 1; depth > 0;) {
        if (!part.nextChild())
            --depth;
        else if (part.is(u"t"))
            text += part.text();
        else if (part.is(u"r"))
            ++depth;
        else
            part.skip();
    }
    return SheetCells::word(text.replace("_x000D_", " "));
}

class XlsxBook {
public:
    explicit XlsxBook(const WorkbookArchive& archive) : archive_(archive) {
        for (WorkbookPart links(archive, "xl/_rels/workbook.xml.rels"); links.find(u"Relationship");) {
            const QString target = links.attribute(u"Target");
            const QString path = QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : "xl/" + target);
            partsById_[links.attribute(u"Id")] = path;
            partsByType_[links.attribute(u"Type").section(u'/', -1)] = path;
        }
        if (WorkbookPart book(archive, "xl/workbook.xml"); book.find(u"workbookPr"))
            if (const QString flag = book.attribute(u"date1904"); flag == u"1" || flag == u"true")
                dayZero_ = QDate(1904, 1, 1);
        if (partsByType_.contains("styles"))
            readStyles();
    }

    QStringList visit(const SheetVisitor& visitor) {
        QStringList names;
        for (WorkbookPart book(archive_, "xl/workbook.xml"); book.find(u"sheet");) {
            names += book.attribute(u"name");
            if (SheetCells* cells = visitor(static_cast<int>(names.size()) - 1, names.back()))
                readSheet(partsById_.value(book.attribute(u"id")), *cells);
        }
        return names;
    }

private:
    /// A date is stored as a number of days. Only its style tells it from a measurement.
    void readStyles() {
        WorkbookPart part(archive_, partsByType_["styles"]);
        QHash<int, QString> codes;
        for (part.nextChild(); part.nextChild();) {
            const bool formats = part.is(u"numFmts");
            const bool styles = part.is(u"cellXfs");
            for (; part.nextChild(); part.skip()) {
                const int id = part.attribute(u"numFmtId").toInt();
                if (formats)
                    codes[id] = part.attribute(u"formatCode");
                else if (styles)
                    dateStyles_ += isXlsxDateFormat(id, codes.value(id));
            }
        }
    }

    const SheetCells::Field& sharedText(const QString& index) {
        if (sharedTexts_.isEmpty())
            for (WorkbookPart part(archive_, partsByType_.value("sharedStrings")); part.find(u"si");)
                sharedTexts_ += readXlsxText(part);
        bool valid = false;
        const int at = index.toInt(&valid);
        if (!valid || at < 0 || at >= sharedTexts_.size())
            refuseDamagedWorkbook();
        return sharedTexts_.at(at);
    }

    SheetCells::Field dateField(const QString& digits) const {
        constexpr double lastDay = 2'958'465; // of the year 9999
        const double days = digits.toDouble();
        if (std::isnan(days) || days < 0 || days > lastDay)
            return SheetCells::number(digits);
        const QDateTime moment = dayZero_.startOfDay(Qt::UTC).addSecs(std::llround(days * 24 * 60 * 60));
        if (days < 1)
            return SheetCells::word(moment.time().toString(Qt::ISODate));
        return SheetCells::word(
            moment.toString(days == std::floor(days) ? "yyyy-MM-dd" : "yyyy-MM-ddTHH:mm:ss"));
    }

    SheetCells::Field readCellField(WorkbookPart& part, SheetCells& cells) {
        const QString type = part.attribute(u"t");
        const bool isDate = dateStyles_.value(part.attribute(u"s").toInt());
        bool isFormula = false;
        QString value;
        SheetCells::Field ownText;
        while (part.nextChild()) {
            isFormula = isFormula || part.is(u"f");
            if (part.is(u"v"))
                value = part.text();
            else if (part.is(u"is"))
                ownText = readXlsxText(part);
            else
                part.skip();
        }
        if (value.isEmpty()) {
            if (isFormula && ownText.isEmpty() && type != u"str")
                cells.noteFormulaWithoutValue();
            return ownText;
        }
        if (type.isEmpty() || type == u"n")
            return isDate ? dateField(value) : SheetCells::number(value);
        if (type == u"b")
            return SheetCells::word(value == u"0" || value == u"false" ? "FALSE" : "TRUE");
        return type == u"s" ? sharedText(value) : SheetCells::word(value);
    }

    void readSheet(const QString& path, SheetCells& cells) {
        WorkbookPart part(archive_, path);
        // A row or a cell that does not say where it is follows the one before.
        for (qint64 row = 0; part.find(u"row"); ++row) {
            if (const QString number = part.attribute(u"r"); !number.isEmpty())
                row = qint64{number.toInt()} - 1;
            for (int column = 0; part.nextChild(); ++column) {
                if (const QString reference = part.attribute(u"r"); !reference.isEmpty())
                    column = xlsxColumn(reference);
                cells.put(row, column, readCellField(part, cells));
            }
        }
    }

    const WorkbookArchive& archive_;
    QHash<QString, QString> partsById_;
    QHash<QString, QString> partsByType_;
    QDate dayZero_{1899, 12, 30};
    QList<bool> dateStyles_;
    QList<SheetCells::Field> sharedTexts_;
};

} // namespace

QStringList visitXlsxSheets(const WorkbookArchive& archive, const SheetVisitor& visitor) {
    return XlsxBook(archive).visit(visitor);
}

} // namespace downhill
