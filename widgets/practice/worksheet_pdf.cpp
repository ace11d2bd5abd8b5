#include "widgets/practice/worksheet_pdf.h"

#include "core/explain/markup.h"
#include "core/explain/numbers.h"
#include "core/explain/phase_text.h"
#include "widgets/practice/paper.h"
#include "widgets/practice/sheet_heading.h"
#include "widgets/theme.h"

namespace downhill {
namespace {

constexpr double sectionHeight = 30;
constexpr double lowestBlank = 27;
constexpr double groupLabelWidth = 66;

QString subjectHtml(const Query& question) {
    return htmlText(question.name) + (question.line.assigns ? "&nbsp;←" : "&nbsp;=");
}

QString workedLineHtml(const Query& question, bool withSymbols) {
    const PrintedLine line = print(question.line, Worksheets::decimals);
    QStringList sides;
    if (!line.symbols.isEmpty() && (withSymbols || line.numbers.isEmpty()))
        sides << htmlText(line.symbols);
    if (!line.numbers.isEmpty())
        sides << htmlText(line.numbers);
    sides << "<b>" + htmlText(line.result) + "</b>";
    return subjectHtml(question) + "&nbsp;" + sides.join(" =&nbsp;");
}

/// Lays the phases of one sheet out, as blanks or as worked lines.
class SheetBody {
public:
    SheetBody(Paper& paper, const Sheet& sheet, const Practice& practice)
        : paper_(paper),
          sheet_(sheet),
          practice_(practice),
          indent_(sheet.frame->next->batchSize > 1 ? groupLabelWidth : 0) {}

    /// As few columns as keep to one page, so that there is room to work in.
    void writeBlanks() {
        const double room = paper_.room() - sectionHeight * std::ssize(sheet_.sections) -
                            (hasMemory(sheet_.frame->training.rule) ? 2 * sectionHeight : 0);
        int most = 1;
        while (most < 4 && bandCount(most) * (most < 3 ? 34 : lowestBlank) > room)
            ++most;
        const double fitting = room / bandCount(most);
        const double height = fitting < lowestBlank - 3 ? lowestBlank + 3 : std::min(fitting, 58.0);
        for (const Sheet::Section& section : sheet_.sections) {
            writeTitle(section, practice_.hints, height);
            if (const QString formulas = memoryFormulas(section); practice_.hints && !formulas.isEmpty())
                paper_.paragraph(formulas, mathFont(13));
            const double subjectWidth = widestSubject(section, blankFont(most));
            for (const Sheet::Group& group : section.groups)
                writeGroup(
                    group, columnsFor(group, most), [&](int, double) { return height; },
                    [&](int index, const QRectF& cell) {
                        writeBlank(group.questions[index], cell, blankFont(most), subjectWidth);
                    });
        }
    }

    void writeWorkedLines() {
        const QFont font = mathFont(13);
        for (const Sheet::Section& section : sheet_.sections) {
            writeTitle(section, true, 40);
            for (const Sheet::Group& group : section.groups) {
                // In two columns, or where lines would break, the title's formula serves for the symbols.
                const auto fitsHalf = [&](const Query& question) {
                    return Paper::measure(workedLineHtml(question, false), font).width() <
                           (paper_.width() - indent_) / 2 - 18;
                };
                const bool paired = (group.questions.size() > 3 || indent_ > 0) &&
                                    group.questions.size() > 1 &&
                                    std::ranges::all_of(group.questions, fitsHalf);
                const bool withSymbols =
                    !paired && std::ranges::all_of(group.questions, [&](const Query& question) {
                        return Paper::measure(workedLineHtml(question, true), font).width() <
                               paper_.width() - indent_ - 10;
                    });
                const auto html = [&](int index) {
                    return workedLineHtml(group.questions[index], withSymbols);
                };
                writeGroup(
                    group, paired ? 2 : 1,
                    [&](int index, double width) {
                        return Paper::measure(html(index), font, width).height() + 3;
                    },
                    [&](int index, const QRectF& cell) { paper_.write(cell, html(index), font); });
            }
        }
    }

private:
    static int columnsFor(const Sheet::Group& group, int most) {
        const bool pairs =
            most == 3 && group.questions.front().topic == Topic::Sum; // a sum stays by its activation
        return std::min(pairs ? 2 : most, static_cast<int>(group.questions.size()));
    }

    /// A rule that remembers works out more than the title's formula shows.
    static QString memoryFormulas(const Sheet::Section& section) {
        QStringList formulas;
        const std::vector<Query>& questions = section.groups.front().questions;
        for (const Query& question : questions)
            if (const Line& line = question.line; question.topic == Topic::Update &&
                                                  line.result.role != Role::Weight &&
                                                  line.result.part == questions.front().line.result.part)
                formulas << htmlText(line.result.symbol) +
                                (line.assigns ? "&nbsp;←&nbsp;" : "&nbsp;=&nbsp;") +
                                htmlText(line.expression.symbols());
        return formulas.join(",&nbsp; &nbsp; ");
    }

    static QFont blankFont(int columns) { return mathFont(columns < 3 ? 16 : 14); }

    /// So that a phase's boxes stand under one another.
    static double widestSubject(const Sheet::Section& section, const QFont& font) {
        double widest = 0;
        for (const Sheet::Group& group : section.groups)
            for (const Query& question : group.questions)
                widest = std::max(widest, Paper::measure(subjectHtml(question), font).width());
        return widest;
    }

    int bandCount(int most) const {
        int count = 0;
        for (const Sheet::Section& section : sheet_.sections)
            for (const Sheet::Group& group : section.groups)
                count += (static_cast<int>(group.questions.size()) - 1) / columnsFor(group, most) + 1;
        return count;
    }

    void writeTitle(const Sheet::Section& section, bool withFormula, double firstBand) {
        const Frame& frame = *sheet_.frame;
        paper_.need(sectionHeight + firstBand);
        const QRectF band = paper_.take(sectionHeight).adjusted(0, 8, 0, -2);
        paper_.painter().fillRect(band, QColor(0xEE, 0xEE, 0xEE));
        const QRectF inside = band.adjusted(6, 0, -6, 0);
        paper_.write(inside, titleOf(section.phase, frame.problem(), frame.next->batchSize).toHtmlEscaped(),
                     textFont(12, true));
        if (withFormula && (!frame.problem().formula || section.phase.kind == Phase::Update))
            paper_.write(inside,
                         htmlText(formulaOf(section.phase, frame.problem(), frame.training.rule))
                             .replace("  ", "&nbsp; "),
                         mathFont(13), Qt::AlignRight);
    }

    void writeGroup(const Sheet::Group& group, int columns,
                    const std::function<double(int, double)>& heightOf,
                    const std::function<void(int, const QRectF&)>& writeCell) {
        constexpr double gutter = 12;
        const double width = (paper_.width() - indent_ - 8 + gutter) / columns - gutter;
        for (int first = 0; first < std::ssize(group.questions); first += columns) {
            const QRectF band = paper_.take(heightOf(first, width));
            if (first == 0 && indent_ > 0)
                paper_.write({6, band.top(), indent_, band.height()}, group.label.toHtmlEscaped(),
                             textFont(11));
            for (int index = first; index < std::min<int>(first + columns, group.questions.size()); ++index)
                writeCell(index, {6 + indent_ + (index - first) * (width + gutter), band.top(), width,
                                  band.height()});
        }
    }

    /// A line for the working where there is room for one, and a box for the result.
    void writeBlank(const Query& question, const QRectF& cell, const QFont& font, double subjectWidth) {
        const QString subject = subjectHtml(question);
        if (!practice_.asks(question.topic) && givesBlankAway(question, practice_))
            return paper_.write(cell, subject + "&nbsp;" + htmlText(question.line.expression.symbols()),
                                font);
        if (!practice_.asks(question.topic))
            return paper_.write(
                cell,
                subject + "&nbsp;" +
                    htmlText(printNumber(question.line.result.value, Worksheets::decimals + 2).math()),
                font);
        paper_.write(cell, subject, font);
        const double left = cell.left() + subjectWidth + 4;
        const double height = std::min(26.0, cell.height() - 5);
        QRectF box(0, cell.center().y() - height / 2,
                   std::min(cell.width() > 200 ? 92.0 : 84.0, cell.right() - left), height);
        box.moveRight(cell.right());
        if (box.left() - left > 70) {
            paper_.rule({left, box.bottom() - 3}, box.left() - left - 20, Paper::pale);
            paper_.write({box.left() - 16, cell.top(), 14, cell.height()}, "=", font);
        } else {
            box.setLeft(left);
        }
        paper_.painter().setPen(QPen(Paper::grey, 0.8));
        paper_.painter().setBrush(Qt::NoBrush);
        paper_.painter().drawRoundedRect(box, 3, 3);
    }

    Paper& paper_;
    const Sheet& sheet_;
    const Practice& practice_;
    double indent_;
};

QByteArray worksheetPdf(const Worksheets& worksheets, bool isKey, const ShareDone& report) {
    Paper paper(worksheets.title);
    for (const Sheet& sheet : worksheets.sheets) {
        if (report)
            report(1.0 * sheet.variant / (worksheets.order.variants + 1));
        writeSheetHeading(paper, worksheets, sheet, isKey);
        SheetBody body(paper, sheet, worksheets.order.practice);
        if (isKey)
            body.writeWorkedLines();
        else
            body.writeBlanks();
    }
    return paper.finish();
}

} // namespace

QByteArray sheetsPdf(const Worksheets& worksheets, const ShareDone& report) {
    return worksheetPdf(worksheets, false, report);
}

QByteArray keyPdf(const Worksheets& worksheets, const ShareDone& report) {
    return worksheetPdf(worksheets, true, report);
}

} // namespace downhill
