#pragma once

#include <QByteArrayList>
#include <QDataStream>
#include <QIODevice>

#include <optional>

/// Small workbooks, written out by hand.
namespace downhill::test {

struct ZipEntry {
    QByteArray name;
    QByteArray content;
    std::optional<quint32> statedSize = {};
};

inline quint32 zipChecksum(const QByteArray& bytes) {
    quint32 sum = ~0U;
    for (const char byte : bytes) {
        sum ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = (sum >> 1) ^ (sum & 1 ? 0xEDB88320 : 0);
    }
    return ~sum;
}

template <class... Numbers>
QByteArray littleEndian(Numbers... numbers) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

/// Without compression.
inline QByteArray zipOf(const QList<ZipEntry>& entries) {
    const auto length = [](const QByteArray& bytes) { return static_cast<quint32>(bytes.size()); };
    constexpr quint16 version = 20;
    QByteArray body;
    QByteArray directory;
    for (const auto& [name, content, statedSize] : entries) {
        const QByteArray header = littleEndian(version, quint64{0}, zipChecksum(content), length(content),
                                               statedSize.value_or(length(content)), length(name));
        directory +=
            "PK\1\2" + littleEndian(version) + header + QByteArray(10, 0) + littleEndian(length(body)) + name;
        body += "PK\3\4" + header + name + content;
    }
    const auto count = static_cast<quint16>(entries.size());
    return body + directory + "PK\5\6" +
           littleEndian(quint32{0}, count, count, length(directory), length(body), quint16{0});
}

/// A name, and the XML of the rows.
using Sheets = QList<std::pair<QByteArray, QByteArray>>;

/// Style 1 is a standard date, 2 a date of its own making, 3 a number with the unit “days”, and 4 a lap time.
/// `settings` go into the main part.
inline QByteArray xlsxOf(const Sheets& sheets, const QByteArray& sharedTexts = {},
                         const QByteArray& settings = "<calcPr/>") {
    QList<ZipEntry> parts{{"xl/sharedStrings.xml", "<sst>" + sharedTexts + "</sst>"},
                          {"xl/styles.xml",
                           "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='dd\\.mm\\.yyyy'/>"
                           "<numFmt numFmtId='165' formatCode='[Red]0\" days\"'/><numFmt numFmtId='166' "
                           "formatCode='[mm]:ss.00'/></numFmts>"
                           "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/>"
                           "<xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='165'/><xf "
                           "numFmtId='166'/></cellXfs></styleSheet>"}};
    QByteArray list;
    QByteArray links = "<Relationship Id='t' Type='r/sharedStrings' Target='/xl/sharedStrings.xml'/>"
                       "<Relationship Id='s' Type='r/styles' Target='styles.xml'/>";
    for (const auto& [name, rows] : sheets) {
        const QByteArray id = "part" + QByteArray::number(parts.size());
        list += "<sheet name='" + name + "' r:id='" + id + "'/>";
        links += "<Relationship Id='" + id + "' Type='r/worksheet' Target='" + id + ".xml'/>";
        parts.append({"xl/" + id + ".xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"});
    }
    parts.append({"xl/workbook.xml",
                  "<workbook xmlns:r='r'><sheets>" + list + "</sheets>" + settings + "</workbook>"});
    parts.append({"xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>"});
    return zipOf(parts);
}

/// From lines of cells with commas between.
inline QByteArray xlsxRows(const QByteArray& text) {
    QByteArray rows;
    for (const QByteArray& line : text.split('\n')) {
        rows += "<row>";
        for (const QByteArray& cell : line.split(',')) {
            bool isNumber = false;
            cell.toDouble(&isNumber);
            rows +=
                isNumber ? "<c><v>" + cell + "</v></c>" : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
        }
        rows += "</row>";
    }
    return rows;
}

inline QByteArray odsOf(const Sheets& sheets) {
    QByteArray tables;
    for (const auto& [name, rows] : sheets)
        tables += "<table t:name='" + name + "'><table-column/>" + rows + "</table>";
    return zipOf({{"content.xml", "<document-content xmlns:t='t'><body><spreadsheet>" + tables +
                                      "</spreadsheet></body></document-content>"}});
}

} // namespace downhill::test
