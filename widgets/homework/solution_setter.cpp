#include "widgets/homework/solution_setter.h"

#include "core/explain/numbers.h"
#include "core/support/give_way.h"
#include "widgets/theme.h"
#include "widgets/typesetting/galley.h"

#include "core/practice/sheet_words.h"
#include "widgets/practice/paper.h"
#include <QCoreApplication>

namespace downhill {
namespace {

struct SetterText {
    Q_DECLARE_TR_FUNCTIONS(SetterText)
};

/// A long list of values is cut at its commas.
std::vector<Text> inPortions(const Text& text) {
    constexpr int mostValues = 30;
    std::vector<Text> portions(1);
    for (const Math& piece : text.pieces) {
        if (piece.kind != Math::Row) {
            portions.back().pieces.push_back(piece);
            continue;
        }
        int values = 0;
        portions.back().pieces.emplace_back();
        for (const Math& part : piece.parts) {
            portions.back().pieces.back() << part;
            if (part.kind == Math::Comma && ++values % mostValues == 0)
                portions.emplace_back(Math());
        }
    }
    return portions;
}

Text listOfValues(const std::vector<Quantity>& quantities, int decimals) {
    std::vector<Math> values;
    values.reserve(quantities.size());
    for (const Quantity& quantity : quantities)
        values.push_back(math::equation(quantity.symbol, quantity.number(decimals)));
    return Text(math::list(std::move(values)));
}

} // namespace

QFont SolutionSetter::wordFont(double share, bool strong) const {
    const QFont font = textFont(qRound(share * style_.pixels), strong);
    return style_.forPaper ? Paper::unhinted(font) : font;
}

void SolutionSetter::add(std::variant<Paragraph, Working> block, double above, bool staysWithNext) {
    giveWay();
    Passage passage{{std::move(block)}};
    const double height = Galley(passage, style_.width).size().height();
    strips_.push_back({std::move(passage), above * style_.pixels, height, staysWithNext});
}

void SolutionSetter::addHeading(const Text& text, double share, double above) {
    if (!text.isEmpty())
        add(Paragraph{text, wordFont(share, true)}, above, true);
}

void SolutionSetter::addList(const QString& label, const Text& text) {
    QString mark = label.isEmpty() ? label : label + ':';
    for (Text& portion : inPortions(text))
        add(Paragraph{.text = std::move(portion), .font = wordFont(0.85), .mark = std::exchange(mark, {})},
            0.2);
}

void SolutionSetter::addPhase(const PhaseText& phase, int decimals) {
    addHeading(phase.title, 0.85, 0.8);
    if (!phase.sentence.isEmpty())
        add(Paragraph{phase.sentence, wordFont(0.78), style_.muted}, 0, !phase.lines.empty());
    if (!phase.formula.isEmpty()) {
        Paragraph formula = formulaParagraph(phase.formula, style_.pixels - 1);
        formula.colour = style_.muted;
        add(std::move(formula), 0.2, !phase.lines.empty());
    }
    Working all = workingOf(phase.lines, decimals, style_.pixels, Working::Always);
    std::vector<Math> given; // such values share a line
    const auto isGiven = [](const PrintedLine& line) {
        return line.symbols.isEmpty() && line.numbers.isEmpty() && line.sign == "=";
    };
    for (const PrintedLine& line : all.lines)
        if (isGiven(line))
            given.push_back(math::equation(line.subject, line.result));
    std::erase_if(all.lines, isGiven);
    for (const PrintedLine& line : all.lines)
        all.subjectWidth = std::max(all.subjectWidth, typeset(line.subject, {style_.pixels}).width);
    for (PrintedLine& line : all.lines)
        add(Working{{std::move(line)}, all.pixels, all.symbols, all.subjectWidth + style_.pixels}, 0.25);
    if (!given.empty())
        for (const Text& portion : inPortions(Text(math::list(std::move(given)))))
            add(Paragraph{.text = portion, .font = mathFont(style_.pixels), .indent = 1.0 * style_.pixels},
                0.25);
}

Strips SolutionSetter::title(const QString& title) {
    addHeading(
        Text(title.simplified().isEmpty() ? SetterText::tr("Worked solution") : title.simplified().left(160)),
        1.35, 0);
    return std::exchange(strips_, {});
}

Strips SolutionSetter::givens(const Frame& frame) {
    for (const auto& [label, text] : givensOf(frame, {.formulas = true, .rows = false}))
        addList(label, text);
    return std::exchange(strips_, {});
}

Strips SolutionSetter::working(const SolvedStep& step, int decimals) {
    addHeading(Text(step.heading), 1.15, 1.6);
    if (!step.remark.isEmpty())
        add(Paragraph{Text(step.remark), wordFont(0.78), style_.muted}, 0, true);
    for (const SolvedStep::Group& group : step.groups) {
        if (!group.label.isEmpty())
            addHeading(Text(group.label), 1, 1.1);
        for (const PhaseText& phase : group.phases)
            addPhase(phase, decimals);
    }
    return std::exchange(strips_, {});
}

Strips SolutionSetter::outcome(const SolvedStep& step, int decimals) {
    addHeading(Text(SetterText::tr("After step %1").arg(countText(step.step))), 1.15, 1.6);
    addList(step.parameters.front().symbol.kind == Symbol::Variable ? QString() : SetterText::tr("Weights"),
            listOfValues(step.parameters, decimals));
    for (const SolvedStep::Answer& answer : step.answers)
        addList(step.answers.size() > 1 ? SetterText::tr("Row %1").arg(countText(answer.example + 1))
                                        : SetterText::tr("Output"),
                listOfValues(answer.values, decimals));
    if (step.error)
        addList(SetterText::tr("Error"), listOfValues({*step.error}, decimals));
    return std::exchange(strips_, {});
}

Strips SolutionSetter::note(const QString& words) {
    add(Paragraph{Text(words), wordFont(0.85), style_.muted}, 1);
    return std::exchange(strips_, {});
}

} // namespace downhill
