#include "widgets/practice/report_pdf.h"

#include "widgets/practice/paper.h"
#include "widgets/theme.h"

namespace downhill {
namespace {

/// The cells of a table's line, with the text's room in each.
class ReportRow {
public:
    ReportRow(Paper& paper, const ReportLine& line) : paper_(paper), line_(line) {
        for (std::size_t column = 0; column < line.cells.size(); ++column)
            height_ = std::max(
                height_, Paper::measure(line.cells[column], textFont(12), widthOf(column)).height() + 8);
    }

    double height() const { return height_; }

    void write() const {
        const QRectF band = paper_.take(height_);
        if (line_.kind == ReportLine::TableHead)
            paper_.shade(band);
        for (std::size_t column = 0; column < line_.cells.size(); ++column)
            paper_.write({edges[column] * paper_.width() + padding, band.top(), widthOf(column), height_},
                         line_.cells[column], textFont(12));
        paper_.rule(band.bottomLeft(), band.width(), Paper::pale);
    }

private:
    static constexpr double edges[] = {0, 0.16, 0.33, 0.45, 0.58, 1};
    static constexpr double padding = 5;

    double widthOf(std::size_t column) const {
        return (edges[column + 1] - edges[column]) * paper_.width() - 2 * padding;
    }

    Paper& paper_;
    const ReportLine& line_;
    double height_ = 0;
};

/// The head is written with the first row of each page, so it is never left alone at the foot of one.
void writeTableRow(Paper& paper, const ReportLine& line, const ReportLine& headLine, bool isFirst) {
    const ReportRow row(paper, line);
    if (isFirst || row.height() > paper.room()) {
        const ReportRow head(paper, headLine);
        paper.need(head.height() + row.height());
        head.write();
    }
    row.write();
}

} // namespace

QByteArray reportPdf(const QString& title, const Report& report) {
    Paper paper(title);
    paper.beginPart("Downhill");
    const ReportLine* head = report.data();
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
            break;
        case ReportLine::TableRow: writeTableRow(paper, line, *head, &line == head + 1);
        }
    }
    return paper.finish();
}

} // namespace downhill
