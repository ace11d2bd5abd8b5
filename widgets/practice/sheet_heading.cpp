#include "widgets/practice/sheet_heading.h"

#include "widgets/practice/paper.h"
#include "widgets/practice/sheet_diagram.h"
#include "widgets/theme.h"
#include "widgets/typesetting/galley.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct SheetText {
    Q_DECLARE_TR_FUNCTIONS(SheetText)
};

void writeGiven(Paper& paper, const QString& label, const Text& given) {
    constexpr double labelWidth = 104;
    const Galley galley({{Paragraph{.text = given, .font = Paper::unhinted(mathFont(14)), .leading = 1.25}}},
                        paper.width() - labelWidth);
    const QRectF band = paper.take(galley.size().height() + 2);
    paper.write({0, band.top() + galley.baseline() - 12.5, labelWidth, 18}, Text(label), textFont(11, true));
    galley.paint(paper.painter(), band.topLeft() + QPointF(labelWidth, 0), Paper::inks);
}

void writeTitle(Paper& paper, const Worksheets& worksheets, const Sheet& sheet, bool isKey) {
    const QString title = titleOf(worksheets);
    QStringList marks;
    if (isKey)
        marks << SheetText::tr("Key");
    if (sheet.variant > 0)
        marks << variantOf(sheet);
    QStringList footer = QStringList{"Downhill"} + marks;
    if (sheet.variant > 0 && isKey) // with the seed, a student could print the key
        footer << SheetText::tr("seed %1").arg(worksheets.order.seed);
    paper.beginPart(footer.join(" · "));

    const Text mark(marks.join(" · "));
    const double titleWidth = paper.width() - Paper::measure(mark, textFont(16, true)).width() - 24;
    const QRectF band = paper.take(Paper::measure(Text(title), textFont(21, true), titleWidth).height() + 6);
    paper.write({band.topLeft(), QSizeF(titleWidth, band.height())}, Text(title), textFont(21, true));
    paper.write(band, mark, textFont(16, true), Qt::AlignRight);
    paper.rule(paper.take(6).topLeft(), paper.width(), Qt::black);
}

void writeNameLine(Paper& paper) {
    const QRectF band = paper.take(34).adjusted(0, 8, 0, -6);
    for (const auto& [label, from, to] : {std::tuple{SheetText::tr("Name"), 0.0, 0.56},
                                          {SheetText::tr("Group"), 0.58, 0.78},
                                          {SheetText::tr("Date"), 0.8, 1.0}}) {
        paper.write(band.adjusted(from * band.width(), 0, 0, 0), Text(label), textFont(12));
        const double left = from * band.width() + Paper::measure(Text(label), textFont(12)).width() + 6;
        paper.rule({left, band.bottom() - 4}, to * band.width() - left, Paper::grey);
    }
}

} // namespace

void writeSheetHeading(Paper& paper, const Worksheets& worksheets, const Sheet& sheet, bool isKey) {
    const Frame& frame = *sheet.frame;
    writeTitle(paper, worksheets, sheet, isKey);
    GivensWanted wanted{.formulas = isKey || worksheets.order.practice.hints};
    if (!isKey) {
        writeNameLine(paper);
        for (const Text& paragraph : worksheets.instructions)
            paper.paragraph(paragraph, textFont(12));
        paper.paragraph(Text(taskOf(sheet)), textFont(12));
        if (frame.problem().hasNetwork())
            wanted.drawn = drawSheetDiagram(paper, frame);
    }
    for (const auto& [label, given] : givensOf(frame, wanted))
        writeGiven(paper, label, given);
}

} // namespace downhill
