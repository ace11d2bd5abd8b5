#include "widgets/practice/report_pdf.h"

#include "widgets/practice/paper.h"
#include "widgets/theme.h"

namespace downhill {
namespace {

void writeTableRow(Paper& paper, const ReportLine& row, const ReportLine& head) {
    static constexpr double edges[] = {0, 0.16, 0.33, 0.45, 0.58, 1};
    constexpr double padding = 5;
    const auto widthOf = [&paper](std::size_t column) {
        return (edges[column + 1] - edges[column]) * paper.width() - 2 * padding;
    };
    double height = 0;
    for (std::size_t column = 0; column < row.cells.size(); ++column)
        height =
            std::max(height, Paper::measure(row.cells[column], textFont(12), widthOf(column)).height() + 8);
    if (&row != &head && height > paper.room()) {
        paper.need(height);
        writeTableRow(paper, head, head);
    }
    const QRectF band = paper.take(height);
    if (&row == &head)
        paper.painter().fillRect(band, QColor(0xEE, 0xEE, 0xEE));
    for (std::size_t column = 0; column < row.cells.size(); ++column)
        paper.write({edges[column] * paper.width() + padding, band.top(), widthOf(column), height},
                    row.cells[column], textFont(12));
    paper.rule(band.bottomLeft(), band.width(), Paper::pale);
}

} // namespace

QByteArray reportPdf(const QString& title, const Report& report) {
    Paper paper(title);
    paper.beginPart("Downhill");
    const ReportLine* head = nullptr;
    for (const ReportLine& line : report) {
        const Text& text = line.cells.front();
        switch (line.kind) {
        case ReportLine::Title: paper.paragraph(text, textFont(21, true)); break;
        case ReportLine::Heading:
            paper.need(160);
            paper.take(14);
            paper.paragraph(text, textFont(16, true));
            break;
        case ReportLine::Note: paper.paragraph(text, textFont(12), Paper::grey); break;
        case ReportLine::Words:
        case ReportLine::Strong: paper.paragraph(text, textFont(12, line.kind == ReportLine::Strong)); break;
        case ReportLine::TableHead:
            head = &line;
            paper.take(6);
            [[fallthrough]];
        case ReportLine::TableRow: writeTableRow(paper, line, head ? *head : line);
        }
    }
    return paper.finish();
}

} // namespace downhill
