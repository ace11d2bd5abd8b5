#include "core/grading/gradebook_text.h"

#include "core/explain/numbers.h"
#include "core/practice/practice_words.h"

#include <QBuffer>
#include <QCoreApplication>

namespace downhill {
namespace {

struct GradebookText {
    Q_DECLARE_TR_FUNCTIONS(GradebookText)
};

} // namespace

QString titleOf(Grade::Status status) {
    switch (status) {
    case Grade::Done: return GradebookText::tr("done");
    case Grade::Unfinished: return GradebookText::tr("unfinished");
    case Grade::Renamed: return GradebookText::tr("name changed");
    case Grade::OtherSender: return GradebookText::tr("other sender");
    case Grade::Unlisted: return GradebookText::tr("not on the list");
    case Grade::Copied: return GradebookText::tr("copied");
    case Grade::OtherNumbers: return GradebookText::tr("other numbers");
    case Grade::Missing: return GradebookText::tr("missing");
    case Grade::Doubled: return GradebookText::tr("doubled");
    case Grade::Nameless: return GradebookText::tr("no name");
    case Grade::Foreign: return GradebookText::tr("not this homework");
    case Grade::Damaged: return GradebookText::tr("damaged");
    case Grade::TooLarge: break;
    }
    return GradebookText::tr("too large");
}

QString summaryOf(const Gradebook& book) {
    int marked = 0;
    double total = 0;
    for (const Grade& grade : book.grades) {
        marked += grade.points ? 1 : 0;
        total += grade.points.value_or(0);
    }
    QStringList said{GradebookText::tr("Students marked: %1.").arg(countText(marked))};
    if (marked > 0)
        said << GradebookText::tr("Mean: %1 of %2.")
                    .arg(shortText(std::round(100 * total / marked) / 100), shortText(book.points));
    if (const auto doubtful = std::ranges::count_if(book.grades, &Grade::needsLook); doubtful > 0)
        said << GradebookText::tr("Rows to look at: %1.").arg(countText(doubtful));
    return (said << book.caution).join(' ').trimmed();
}

QStringList slipLines(const Gradebook& book, int most) {
    QStringList lines;
    for (const ClassSlip& slip : book.slips) {
        if (lines.size() == most)
            break;
        const QString title =
            slip.slip == Slip::Unknown ? GradebookText::tr("no known slip") : titleOf(Attempt{0, slip.slip});
        lines << GradebookText::tr("%1: %2, %3, most often in %4")
                     .arg(title, GradebookText::tr("%n student(s)", nullptr, slip.students),
                          GradebookText::tr("%n time(s)", nullptr, slip.times), book.values[slip.usualValue]);
    }
    return lines;
}

QString plainText(const Gradebook& book) {
    constexpr int slipsShown = 10;
    QStringList lines{summaryOf(book)};
    QStringList others;
    for (const Grade& grade : book.grades) {
        if (!grade.needsLook() && grade.notes.isEmpty())
            continue;
        QStringList whose{grade.student.isEmpty() ? grade.typedName : grade.student, grade.file};
        whose.removeAll({});
        // A file's name may hold anything, and this goes to a terminal.
        QString line = titleOf(grade.status) + ": " + whose.join(", ") + ". " + grade.notes.join(' ');
        line.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
        (grade.needsLook() ? lines : others) << "  " + line.trimmed();
    }
    if (!others.isEmpty())
        lines << GradebookText::tr("Notes on other rows:") << others;
    if (!book.slips.empty())
        lines << QString() << GradebookText::tr("The commonest slips:");
    for (const QString& line : slipLines(book, slipsShown))
        lines << "  " + line;
    return lines.join('\n');
}

QByteArray gradebookCsv(const Gradebook& book, const CsvStyle& style) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    CsvWriter csv(file, style);
    const QStringList heads{
        GradebookText::tr("student"),        GradebookText::tr("points"), GradebookText::tr("out of"),
        GradebookText::tr("status"),         GradebookText::tr("right"),  GradebookText::tr("asked"),
        GradebookText::tr("wrong attempts"), GradebookText::tr("hints"),  GradebookText::tr("shown"),
        GradebookText::tr("name typed"),     GradebookText::tr("file"),   GradebookText::tr("note")};
    for (const QString& head : heads + book.values)
        csv.text(head);
    csv.endRow();
    for (const Grade& grade : book.grades) {
        const auto ifMarked = [&grade](double count) { return grade.points ? count : NAN; };
        csv.text(grade.student).number(grade.points.value_or(NAN));
        csv.number(grade.student.isEmpty() ? NAN : book.points).text(titleOf(grade.status));
        for (const int count : {grade.right(), static_cast<int>(book.values.size()), grade.wrongAttempts,
                                grade.hints, grade.shown})
            csv.number(ifMarked(count));
        csv.text(grade.typedName).text(grade.file).text(grade.notes.join(' '));
        for (int value = 0; value < book.values.size(); ++value)
            csv.number(ifMarked(grade.points && grade.isRight[value] ? 1 : 0));
        csv.endRow();
    }
    return csv.finish() ? file.data() : QByteArray();
}

} // namespace downhill
