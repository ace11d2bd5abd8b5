#include "core/practice/report.h"

#include "core/explain/formula_lines.h"
#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/practice/practice_words.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct ReportText {
    Q_DECLARE_TR_FUNCTIONS(ReportText)
};

ReportLine reportLine(ReportLine::Kind kind, const QStringList& cells) {
    ReportLine line{kind, {}};
    for (const QString& cell : cells)
        line.cells.emplace_back(cell);
    return line;
}

QString outcomeOf(Answer::State state) {
    switch (state) {
    case Answer::Right: return ReportText::tr("answered");
    case Answer::Shown: return ReportText::tr("shown");
    case Answer::Open:
    case Answer::Skipped: break;
    }
    return ReportText::tr("not answered");
}

Text attemptsInWords(std::span<const Attempt> some) {
    Text attempts;
    for (const Attempt& attempt : some) {
        if (!attempts.isEmpty())
            attempts.pieces.push_back(math::words("; "));
        const QString typed = shortText(attempt.value, 10);
        attempts.pieces.push_back(attempt.slip == Slip::None
                                      ? math::strong(math::words(typed))
                                      : math::words(typed + " (" + titleOf(attempt) + ')'));
    }
    return attempts;
}

/// A row must fit on a page, so very many attempts get further rows.
void addAnswer(Report& report, const Answer& answer) {
    constexpr std::size_t mostInRow = 20;
    const std::span all(answer.attempts);
    const auto from = [&](std::size_t first) {
        return attemptsInWords(all.subspan(first, std::min(mostInRow, all.size() - first)));
    };
    report.push_back({ReportLine::TableRow,
                      {Text(answer.name), Text(outcomeOf(answer.state)), Text(QString::number(all.size())),
                       Text(answer.hinted ? ReportText::tr("yes") : QString()), from(0)}});
    for (std::size_t first = mostInRow; first < all.size(); first += mostInRow)
        report.push_back({ReportLine::TableRow,
                          {Text(answer.name), Text(ReportText::tr("continued")), {}, {}, from(first)}});
}

/// None for a rule that uses no error.
Math errorOf(const Given& given) {
    if (!given.formula.isEmpty())
        return math::equation(Symbol{Symbol::Error}, typedFormula(given.formula));
    const auto loss = fromName<Loss>(given.loss);
    const auto output = fromName<Activation>(given.activations.value(given.activations.size() - 1));
    const auto strength = [&given](const char* tag) {
        return 1.0 * std::ranges::count(given.settings, Symbol::tagged(Symbol::Penalty, tag),
                                        &Given::Value::symbol);
    };
    return loss && output ? lossFormula(*loss, *output, {strength("1"), strength("2")}, given.conventions)
                          : Math();
}

Text givenInWords(const Given& given) {
    const auto rule = fromName<Rule>(given.rule);
    Text text(rule ? titleOf(*rule) : given.rule);
    const auto add = [&text](const char* mark, const Math& piece) {
        if (!piece.isEmpty())
            text.pieces.insert(text.pieces.end(), {math::words(mark), piece});
    };
    add("; ", errorOf(given));
    for (const QString& name : given.activations) {
        const auto f = fromName<Activation>(name);
        add("; ", math::words(f ? wordsFor(*f).title : name));
    }
    std::vector<Given::Values> lists{given.settings, given.parameters};
    lists.insert(lists.end(), given.rows.begin(), given.rows.end());
    for (const Given::Values& values : lists) {
        std::vector<Math> equations;
        for (const Given::Value& one : values)
            equations.push_back(math::equation(one.symbol, shortNumber(one.value, 8).math()));
        add("; ", math::list(std::move(equations)));
    }
    return text;
}

/// A file holds what each value is, and not where its neuron stands, so the layers are counted again.
Work seated(Work work) {
    Given& given = work.given;
    std::vector<int> widths(given.activations.size() + 1, 1);
    for (const Given::Value& one : given.parameters)
        if (const auto l = static_cast<std::size_t>(std::max(one.symbol.layer, 1)); l < widths.size()) {
            widths[l] = std::max(widths[l], one.symbol.neuron);
            widths[l - 1] = std::max(widths[l - 1], one.symbol.input);
        }
    const auto seat = [&widths](Given::Values& values) {
        for (Given::Value& one : values)
            one.symbol = one.symbol.within(widths);
    };
    seat(given.settings);
    seat(given.parameters);
    std::ranges::for_each(given.rows, seat);
    for (Answer& answer : work.answers)
        answer.name = answer.name.within(widths);
    return work;
}

void addWork(Report& report, const Work& work, const QString& heading) {
    report.push_back(reportLine(ReportLine::Heading, {heading}));
    const QString start = ReportText::tr("From step %1, with decimals set to %2. Given: %3")
                              .arg(countText(work.step), QString::number(work.decimals), QString());
    report.push_back({ReportLine::Note, {Text(start.trimmed()) + givenInWords(work.given)}});
    report.push_back(reportLine(ReportLine::Strong, {summaryOf(work)}));
    if (work.guess)
        report.push_back(reportLine(ReportLine::Words,
                                    {ReportText::tr("Guesses at where the step lands: %1. The last was %2.")
                                         .arg(countText(work.guess->tries), titleOf(work.guess->miss))}));
    report.push_back(reportLine(ReportLine::TableHead, {ReportText::tr("Value"), ReportText::tr("Outcome"),
                                                        ReportText::tr("Attempts"), ReportText::tr("Hint"),
                                                        ReportText::tr("What was typed")}));
    for (const Answer& answer : work.answers)
        addAnswer(report, answer);
}

} // namespace

Report reportOn(const Scene& scene, const QDateTime& when) {
    const Practice practice = scene.practice.value_or(Practice{});
    Report report;
    const auto add = [&report](ReportLine::Kind kind, const QString& text) {
        report.push_back(reportLine(kind, {text}));
    };
    add(ReportLine::Title,
        practice.homework ? ReportText::tr("Homework report") : ReportText::tr("Practice report"));
    if (!scene.title.isEmpty())
        add(ReportLine::Strong, scene.title);
    if (!practice.student.isEmpty())
        add(ReportLine::Words, ReportText::tr("Student: %1").arg(practice.student));
    add(ReportLine::Words, ReportText::tr("Saved: %1").arg(when.toString("yyyy-MM-dd HH:mm")));
    add(ReportLine::Words,
        practice.hints ? ReportText::tr("Hints were allowed.") : ReportText::tr("Hints were not allowed."));
    if (practice.work.empty())
        add(ReportLine::Words, ReportText::tr("Nothing has been answered yet."));
    for (std::size_t index = 0; index < practice.work.size(); ++index)
        addWork(report, seated(practice.work[index]),
                !practice.homework ? ReportText::tr("Exercise %1").arg(index + 1)
                : index == 0       ? ReportText::tr("The exercise that was set")
                                   : ReportText::tr("Further practice %1").arg(index));
    return report;
}

} // namespace downhill
