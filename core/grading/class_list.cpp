#include "core/grading/class_list.h"

#include "core/grading/hand_in.h"
#include "core/import/table_rows.h"
#include "core/import/workbook.h"
#include "core/practice/student_name.h"
#include "core/scene/homework_terms.h"
#include "core/support/give_way.h"
#include "core/support/text_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace downhill {
namespace {

struct ClassListText {
    Q_DECLARE_TR_FUNCTIONS(ClassListText)
};

constexpr int mostListColumns = 30; // those past it hold marks

enum class ListHeading { None, OfNames, Other };

ListHeading listHeadingOf(const QString& cell) {
    static const QStringList ofNames =
        studentWords("name names surname firstname lastname fullname first last full given family middle "
                     "student students students' фио ф и о фамилия имя отчество полное студент студенты "
                     "студента ученик ученика обучающегося");
    static const QStringList others = studentWords(
        "id number no e mail email address user username login group номер группа почта адрес логин шифр");
    const QStringList words = studentWords(cell);
    const auto isOfNames = [](const QString& word) { return ofNames.contains(word); };
    const auto isKnown = [&](const QString& word) { return isOfNames(word) || others.contains(word); };
    if (words.join("").size() < 2 || !std::ranges::all_of(words, isKnown))
        return ListHeading::None;
    return std::ranges::all_of(words, isOfNames) ? ListHeading::OfNames : ListHeading::Other;
}

/// Takes the header away with any titles above it, and gives the columns that it calls names.
QList<int> takeListHeader(QList<QStringList>& rows) {
    constexpr qsizetype deepest = 10;
    for (qsizetype row = 0; row < std::min(deepest, rows.size()); ++row) {
        QList<int> columns;
        int headings = 0;
        for (int column = 0; column < rows[row].size(); ++column) {
            const ListHeading heading = listHeadingOf(rows[row][column]);
            headings += heading == ListHeading::None ? 0 : 1;
            if (heading == ListHeading::OfNames)
                columns << column;
        }
        // A column of roles has “Student” in every row.
        const auto comesAgain = [&](int column) {
            return row + 1 < rows.size() && rows[row + 1].value(column) == rows[row][column];
        };
        if (std::ranges::any_of(columns, comesAgain))
            return {};
        if (headings > 0) {
            rows.remove(0, row + 1);
            return columns;
        }
    }
    return {};
}

QString nameInRow(const QStringList& cells, const QList<int>& nameColumns) {
    static const QRegularExpression notOfName(R"([@\d])");
    QStringList parts;
    for (int column = 0; column < cells.size(); ++column)
        if (nameColumns.isEmpty() ? !cells[column].contains(notOfName) : nameColumns.contains(column))
            parts << cells[column];
    QString name = parts.join(' ').simplified();
    if (!name.isEmpty() || !nameColumns.isEmpty())
        return name;
    return std::ranges::max(cells, {}, &QString::size); // a student's number is longer than a row's
}

/// An initial stands for any word that begins with it.
bool areAllAmong(const QStringList& some, const QStringList& all) {
    const auto isInitialOf = [](const QString& letter, const QString& word) {
        return letter.size() == 1 && letter.front().isLetter() && word.startsWith(letter);
    };
    const auto isThere = [&all](const QString& word) { return word.size() > 1 && all.contains(word); };
    return std::ranges::any_of(some, isThere) && std::ranges::all_of(some, [&](const QString& word) {
               return std::ranges::any_of(
                   all, [&](const QString& other) { return word == other || isInitialOf(word, other); });
           });
}

QList<QStringList> rowsOfWorkbook(const QString& path) {
    const WrittenRows written =
        readWorkbook(path, {.totals = false, .picture = "no", .keepsWritten = true}).written;
    QList<QStringList> rows{written.names}; // which may be the first student's
    for (int row = 0; row < std::ssize(written.lines); ++row) {
        rows.emplace_back();
        for (int column = 0; column < written.width(); ++column)
            rows.back() << QString::fromUtf8(QByteArrayView(written.at(row, column)));
    }
    return rows;
}

} // namespace

ClassList::ClassList(QList<QStringList> rows) {
    static const QRegularExpression numbered(R"(^(\d{1,4})[.)] ?(\D.*)$)");
    if (rows.size() > mostHandIns)
        throw InputError(ClassListText::tr("This is too long for a class list."));
    for (QStringList& cells : rows) {
        cells = cells.mid(0, mostListColumns);
        for (QString& cell : cells)
            cell = cell.simplified().left(HomeworkTerms::longestName);
        if (const auto match = numbered.match(cells.value(0)); match.hasMatch()) {
            cells.front() = match.captured(2);
            cells << match.captured(1);
        }
    }
    rows.removeIf([](const QStringList& cells) { return studentKey(cells.join(' ')).isEmpty(); });
    const QList<int> nameColumns = takeListHeader(rows);
    std::vector<QMultiHash<QString, int>> columns(mostListColumns + 1);
    for (const QStringList& cells : std::as_const(rows)) {
        giveWay();
        const QString name = nameInRow(cells, nameColumns);
        const QString key = studentKey(name);
        if (key.isEmpty() || key == "points possible") // a row of Canvas's gradebook
            continue;
        Student student{name, studentWords(name), {}};
        for (int column = 0; column < cells.size(); ++column) {
            student.allWords << studentWords(cells[column]);
            for (const QString& part : QSet{cells[column], cells[column].section('@', 0, 0)})
                if (const QString own = studentKey(part); !own.isEmpty())
                    columns[column].insert(own, size());
        }
        byName_.insert(key, size());
        students_.push_back(std::move(student));
    }
    if (students_.empty())
        throw InputError(ClassListText::tr("The class list names nobody. Give each student a line."));
    // A column of groups or of marks has values that come again, and tells nobody apart.
    for (const QMultiHash<QString, int>& column : columns)
        if (column.uniqueKeys().size() == column.size())
            for (auto cell = column.begin(); cell != column.end(); ++cell)
                if (!byOtherCell_.contains(cell.key(), *cell))
                    byOtherCell_.insert(cell.key(), *cell);
}

ClassList ClassList::parse(QByteArray text) {
    if (text.contains('\0'))
        throw InputError(ClassListText::tr("This is neither text nor a workbook."));
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (text.startsWith("sep="))
        text.remove(0, text.indexOf('\n') + 1);
    // A comma may also stand within a name, so either of the others goes before it.
    const auto isCommon = [&text](char mark) { return 2 * text.count(mark) > text.trimmed().count('\n'); };
    const char separator = isCommon('\t') ? '\t' : (isCommon(';') ? ';' : ',');
    QList<QStringList> rows;
    const int unclosed =
        splitRows(std::string_view(text.constData(), text.size()), {separator}, [&rows](const TextRow& row) {
            rows.emplace_back();
            for (int cell = 0; cell < std::min(row.size(), mostListColumns); ++cell)
                rows.back() << QString::fromUtf8(QByteArrayView(row[cell]));
            return rows.size() <= mostHandIns;
        });
    if (unclosed > 0)
        throw InputError(ClassListText::tr("Line %1 opens a quote (\") that is never closed.").arg(unclosed));
    return ClassList(std::move(rows));
}

ClassList ClassList::read(const QString& path, const QStringList& likelyNames) {
    try {
        if (QFileInfo(path).size() > HomeworkTerms::mostHandInBytes)
            throw InputError(ClassListText::tr("This is too long for a class list."));
        if (isWorkbook(path))
            return ClassList(rowsOfWorkbook(path));
        QStringList encodings{QString()};
        for (const DecodedText& sample : sampleInLikelyEncodings(path, {}))
            encodings << sample.encoding;
        ClassList best;
        std::ptrdiff_t mostFound = -1;
        for (const QString& encoding : std::as_const(encodings)) {
            try {
                ClassList list = parse(decodeTextFile(path, encoding).utf8);
                const auto found = std::ranges::count_if(
                    likelyNames, [&list](const QString& name) { return !list.placesOf(name).isEmpty(); });
                if (found > mostFound) {
                    best = std::move(list);
                    mostFound = found;
                }
            } catch (const EncodingError&) {
                if (mostFound < 0 && encoding == encodings.back())
                    throw;
            }
        }
        return best;
    } catch (const InputError& error) {
        throw error.within(path);
    }
}

QList<int> ClassList::placesOf(const QString& typed) const {
    const QString key = studentKey(typed);
    for (const auto* index : {&byName_, &byOtherCell_})
        if (index->contains(key))
            return index->values(key);
    giveWay();
    const QStringList words = studentWords(typed);
    const bool isNumber = words.size() == 1 && words.front().front().isDigit();
    QList<int> places;
    for (int place = 0; place < size(); ++place) {
        const Student& student = students_[place];
        if (areAllAmong(words, isNumber ? student.nameWords : student.allWords) ||
            (student.nameWords.size() > 1 && areAllAmong(student.nameWords, words)))
            places << place;
    }
    return places;
}

std::optional<int> ClassList::senderOf(const QString& path) const {
    static const QRegularExpression moodleFolder(R"(([^/]+)_\d+_assignsubmission)");
    const auto folder = moodleFolder.match(path);
    const QString name = folder.hasMatch() ? folder.captured(1) : path.left(path.lastIndexOf('.'));
    // A bare number may only count the files.
    const QList<int> places =
        std::ranges::any_of(name, [](QChar c) { return c.isLetter(); }) ? placesOf(name) : QList<int>();
    return places.size() == 1 ? std::optional(places.front()) : std::nullopt;
}

} // namespace downhill
