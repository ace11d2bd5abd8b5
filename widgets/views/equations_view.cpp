#include "widgets/views/equations_view.h"

#include "core/explain/markup.h"
#include "core/explain/phase_text.h"
#include "widgets/controls/rich_text.h"
#include "widgets/theme.h"

namespace downhill {

EquationsView::EquationsView(Intents& intents) : TextView(intents, "equationsText", mathFont(19)) {
    addSwitch("matrixForm", tr("Matrices"), tr("Write the equations for whole layers at once"),
              &Display::matrixForm);
}

QString EquationsView::html() {
    const Rule rule = moment().frame->training.rule;
    std::vector<std::pair<Phase, QString>> entries{
        {{Phase::OutputDelta}, "① " + tr("δ of an output")},
        {{Phase::HiddenDelta}, "② " + tr("δ of a hidden neuron, from the next layer")},
        {{Phase::BiasGradient}, "③ " + tr("Slope for a bias")},
        {{Phase::WeightGradient}, "④ " + tr("Slope for a weight")}};
    const std::vector<Phase> phases = phasesOf(moment().problem(), rule);
    std::erase_if(entries, [&](const auto& entry) {
        return std::ranges::count(phases, entry.first.kind, &Phase::kind) == 0;
    });
    if (goesRowByRow(rule)) {
        for (const Phase& phase : phases)
            if (phase.kind != Phase::TakeRows && phase.kind != Phase::StopTest)
                entries.emplace_back(phase, titleOf(phase, moment().problem(), 1));
    }
    const auto current = moment().known().phase();
    // In a low card the names go, as the formulas matter more.
    const bool withNames = height() >= 54 * std::ssize(entries);
    QString rows;
    for (const auto& [phase, name] : entries) {
        const bool marked = current && current->kind == phase.kind;
        const QString formula =
            (withNames || goesRowByRow(rule) ? QString() : name.left(2)) +
            htmlText(formulaOf(phase, moment().problem(), rule, moment().display().matrixForm));
        rows +=
            "<tr><td" +
            (marked ? " bgcolor='" + mixed(theme().accent, theme().card, 0.88).name() + '\'' : QString()) +
            '>' + (withNames ? mutedHtml(name) : QString()) + "<p>" +
            coloured(formula, marked || !current ? theme().ink : theme().muted) + "</p></td></tr>";
    }
    return "<table width='100%' cellspacing='0' cellpadding='4'>" + rows + "</table>";
}

} // namespace downhill
