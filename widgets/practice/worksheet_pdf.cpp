#include "widgets/practice/worksheet_pdf.h"

#include "core/explain/phase_text.h"
#include "widgets/practice/paper.h"
#include "widgets/practice/sheet_heading.h"
#include "widgets/theme.h"
#include "widgets/typesetting/typesetter.h"

#include "core/practice/practice_words.h"
#include <numeric>

namespace downhill {
namespace {

constexpr double sectionHeight = 30;
constexpr double lowestBlank = 27;
constexpr double groupLabelWidth = 66;
constexpr double cellGutter = 12;

/// In two columns, or where lines would break, the title's formula serves for the symbols.
Passage workedLine(const Query& question, Working::Symbols symbols) {
    Working working = workingOf({question.line}, Worksheets::decimals, 13, symbols);
    working.lines.front().subject = question.name;
    return {{working}};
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
        const double room =
            paper_.room() - titlesHeight() - (hasMemory(sheet_.frame->training.rule) ? 2 * sectionHeight : 0);
        int most = 1;
        while (most < 4 && bandCount(most) * (most < 3 ? 34 : lowestBlank) > room)
            ++most;
        const double fitting = room / bandCount(most);
        const double height = fitting < lowestBlank - 3 ? lowestBlank + 3 : std::min(fitting, 58.0);
        for (const Sheet::Section& section : sheet_.sections) {
            const MathStyle style = blankStyle(most, height);
            const double subjectWidth = widestSubject(section, style);
            std::vector<Grid> grids;
            for (const Sheet::Group& group : section.groups) {
                const int columns = columnsFor(group, most);
                grids.push_back({group, columns,
                                 std::vector((group.questions.size() - 1) / columns + 1, height),
                                 [&](int index, const QRectF& cell) {
                                     writeBlank(group.questions[index], cell, style, subjectWidth);
                                 }});
            }
            writeSection(section, practice_.hints, practice_.hints ? memoryFormulasOf(section) : Math(),
                         grids);
        }
    }

    void writeWorkedLines() {
        for (const Sheet::Section& section : sheet_.sections) {
            std::vector<Grid> grids;
            for (const Sheet::Group& group : section.groups) {
                const auto allFit = [&group](Working::Symbols symbols, double width) {
                    return std::ranges::all_of(group.questions, [=](const Query& question) {
                        return Paper::measure(workedLine(question, symbols)).width() < width;
                    });
                };
                const double width = paper_.width() - indent_;
                const bool paired = (group.questions.size() > 3 || indent_ > 0) &&
                                    group.questions.size() > 1 && allFit(Working::Never, width / 2 - 24);
                const auto symbols =
                    !paired && allFit(Working::Always, width - 24) ? Working::Always : Working::Never;
                grids.push_back(workedGrid(group, paired ? 2 : 1, symbols));
            }
            writeSection(section, true, {}, grids);
        }
    }

private:
    /// A group's cells, in bands across the page.
    struct Grid {
        const Sheet::Group& group;
        int columns;
        std::vector<double> heights;
        std::function<void(int, const QRectF&)> writeCell;

        /// What must be on one page: all of a row of the batch or of a short group, and else the first band.
        double unbroken() const {
            constexpr double shortGroup = 300;
            const double whole = std::accumulate(heights.begin(), heights.end(), 0.0);
            const bool isRow = !group.label.isEmpty() && !group.questions.front().ofBatch;
            return isRow || whole <= shortGroup ? whole : heights.front();
        }
    };

    double cellWidth(int columns) const {
        return (paper_.width() - indent_ - 8 + cellGutter) / columns - cellGutter;
    }

    Grid workedGrid(const Sheet::Group& group, int columns, Working::Symbols symbols) {
        std::vector<Passage> lines;
        double tab = 0;
        for (const Query& question : group.questions) {
            lines.push_back(workedLine(question, symbols));
            tab = std::max(tab, typeset(question.name, {13}).width);
        }
        for (Passage& line : lines)
            std::get<Working>(line.blocks.front()).subjectWidth = tab;
        std::vector<double> heights((lines.size() - 1) / columns + 1);
        for (std::size_t index = 0; index < lines.size(); ++index)
            heights[index / columns] = std::max(
                heights[index / columns], Paper::measure(lines[index], cellWidth(columns)).height() + 2);
        return {group, columns, std::move(heights),
                [this, lines = std::move(lines)](int index, const QRectF& cell) {
                    paper_.write(cell, lines[index]);
                }};
    }

    static int columnsFor(const Sheet::Group& group, int most) {
        const bool pairs =
            most == 3 && group.questions.front().topic == Topic::Sum; // a sum stays by its activation
        return std::min(pairs ? 2 : most, static_cast<int>(group.questions.size()));
    }

    static MathStyle blankStyle(int columns, double height) {
        return {columns < 3 ? 16 : 14, height < (columns < 3 ? 42 : 37)};
    }

    /// So that a phase's boxes stand under one another.
    static double widestSubject(const Sheet::Section& section, const MathStyle& style) {
        double widest = 0;
        for (const Sheet::Group& group : section.groups)
            for (const Query& question : group.questions)
                widest = std::max(widest, typeset(subjectOf(question), style).width);
        return widest;
    }

    int bandCount(int most) const {
        int count = 0;
        for (const Sheet::Section& section : sheet_.sections)
            for (const Sheet::Group& group : section.groups)
                count += (static_cast<int>(group.questions.size()) - 1) / columnsFor(group, most) + 1;
        return count;
    }

    Text titleFormula(const Sheet::Section& section, bool wanted) const {
        const Math formula = wanted ? formulaOf(section, *sheet_.frame) : Math();
        return formula.isEmpty() ? Text() : Text(formula);
    }

    static double titleHeight(const Text& formula) {
        return std::max(sectionHeight, Paper::measure(formula, mathFont(13)).height() + 10);
    }

    double titlesHeight() const {
        double height = 0;
        for (const Sheet::Section& section : sheet_.sections)
            height += titleHeight(titleFormula(section, practice_.hints));
        return height;
    }

    void writeSection(const Sheet::Section& section, bool withFormula, const Math& further,
                      const std::vector<Grid>& grids) {
        const Frame& frame = *sheet_.frame;
        const Text formula = titleFormula(section, withFormula);
        const double furtherHeight =
            further.isEmpty() ? 0 : Paper::measure(Text(further), mathFont(13), paper_.width()).height() + 3;
        paper_.need(titleHeight(formula) + furtherHeight + grids.front().unbroken());
        const QRectF band = paper_.take(titleHeight(formula)).adjusted(0, 7, 0, -2);
        paper_.shade(band);
        const QRectF inside = band.adjusted(6, 0, -6, 0);
        paper_.write(inside, Text(titleOf(section.phase, frame.problem(), frame.next->batchSize)),
                     textFont(12, true));
        paper_.write(inside, formula, mathFont(13), Qt::AlignRight);
        if (!further.isEmpty())
            paper_.paragraph(Text(further), mathFont(13));
        for (const Grid& grid : grids)
            writeGrid(grid);
    }

    void writeGrid(const Grid& grid) {
        const double width = cellWidth(grid.columns);
        paper_.need(grid.unbroken());
        QRectF band;
        for (int index = 0; index < std::ssize(grid.group.questions); ++index) {
            const int column = index % grid.columns;
            if (column == 0)
                band = paper_.take(grid.heights[index / grid.columns]);
            if (index == 0 && indent_ > 0)
                paper_.write({6, band.top(), indent_, band.height()}, Text(grid.group.label), textFont(11));
            grid.writeCell(index,
                           {6 + indent_ + column * (width + cellGutter), band.top(), width, band.height()});
        }
    }

    /// A line for the working where there is room for one, and a box for the result.
    void writeBlank(const Query& question, const QRectF& cell, const MathStyle& style, double subjectWidth) {
        const auto write = [&](const Math& math, double right) {
            const MathBox box = typeset(math, style);
            box.paint(paper_.painter(), {right - box.width, cell.center().y() + axisHeight * style.pixels},
                      Paper::inks);
        };
        write(subjectOf(question), cell.left() + subjectWidth);
        const double left = cell.left() + subjectWidth + 4;
        if (!practice_.asks(question.topic))
            return paper_.write({QPointF(left, cell.top()), cell.bottomRight()},
                                Text(filledIn(question, practice_)), mathFont(style.pixels));
        const double height = std::min(26.0, cell.height() - 5);
        QRectF box(0, cell.center().y() - height / 2,
                   std::min(cell.width() > 200 ? 92.0 : 84.0, cell.right() - left), height);
        box.moveRight(cell.right());
        if (box.left() - left > 70) {
            paper_.rule({left, box.bottom() - 3}, box.left() - left - 20, Paper::pale);
            write(math::sign("="), box.left() - 4);
        } else {
            box.setLeft(left);
        }
        paper_.drawAnswerBox(box);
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
