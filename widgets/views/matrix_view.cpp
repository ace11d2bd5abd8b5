#include "widgets/views/matrix_view.h"

#include "core/explain/markup.h"
#include "core/explain/matrix_form.h"
#include "core/explain/numbers.h"
#include "core/explain/phase_text.h"
#include "widgets/controls/rich_text.h"
#include "widgets/theme.h"

namespace downhill {
namespace {

QString matrixHtml(const MatrixTerm& term, int decimals, const Part& lit) {
    const QString bar = "1px solid " + theme().ink.name();
    QString html = "<table align='center' cellspacing='0' cellpadding='0' style='border-collapse:collapse'>";
    const auto edge = [&](const char* side, std::size_t row) {
        return "<td width='4' style='border-" + QString(side) + ':' + bar +
               (row == 0 ? ";border-top:" + bar : QString()) +
               (row + 1 == term.cells.size() ? ";border-bottom:" + bar : QString()) + "'></td>";
    };
    for (std::size_t row = 0; row < term.cells.size(); ++row) {
        html += "<tr>" + edge("left", row);
        for (const Quantity& cell : term.cells[row])
            html += "<td align='right' style='padding:0 6px;white-space:nowrap'>" +
                    piecesHtml(cell.number(decimals), lit) + "</td>";
        html += edge("right", row) + "</tr>";
    }
    return html + "</table>";
}

QString equationHtml(const MatrixEquation& equation, int decimals, const Part& lit) {
    QString symbols;
    QString numbers;
    for (const MatrixTerm& term : equation) {
        const bool isSign = term.cells.empty();
        symbols += "<td align='center' style='white-space:nowrap'>" +
                   (isSign ? QString() : htmlText(term.symbol)) + "</td>";
        numbers += "<td valign='middle' style='white-space:nowrap'>" +
                   (isSign ? htmlText(term.symbol) : matrixHtml(term, decimals, lit)) + "</td>";
    }
    return "<table cellspacing='0' cellpadding='3'><tr>" + symbols + "</tr><tr>" + numbers + "</tr></table>";
}

} // namespace

MatrixView::MatrixView(Intents& intents) : TextView(intents, "matrixText", mathFont(17)) {
    text().setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
}

QString MatrixView::html() {
    const Frame& frame = *moment().frame;
    const Part& selected = moment().attention.selected;
    const int layer = selected.isNeuron()
                          ? std::max(1, selected.layer)
                          : frame.problem().network.placeOf(moment().display().selected).layer;
    const Phase phase = moment().known().phase().value_or(Phase{Phase::Forward, layer});
    setCaption(titleOf(phase, frame.problem(), frame.next->batchSize));
    if (moment().known().isPending())
        return laterNote(caption());
    const int decimals = moment().display().decimals;
    QString html;
    bool anyCut = false;
    for (const MatrixEquation& equation : matrixForm(frame, phase, layer)) {
        html += equationHtml(equation, decimals, moment().attention.hovered);
        anyCut = anyCut || std::ranges::any_of(equation, &MatrixTerm::isCut);
    }
    if (anyCut)
        html += mutedHtml(tr("Only the first %1 rows and columns are shown.").arg(MatrixTerm::mostShown));
    if (frame.problem().network.depth() > 1 &&
        (phase.kind >= Phase::BiasGradient || !moment().known().phase()))
        html += mutedHtml(tr("This is layer %1. Select a neuron or a weight to see another.").arg(layer));
    return html;
}

} // namespace downhill
