#include "core/practice/report.h"

#include "core/explain/formula_lines.h"
#include "core/explain/markup.h"
#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/practice/practice_words.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct ReportText {
    Q_DECLARE_TR_FUNCTIONS(ReportText)
};

QString reportParagraph(const QString& text, const char* style = "") {
    return "<p style='margin:3px 0;" + QString(style) + "'>" + text.toHtmlEscaped() + "</p>";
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

QString answerRow(const Answer& answer) {
    QStringList attempts;
    for (const Attempt& attempt : answer.attempts)
        attempts << (attempt.slip == Slip::None
                         ? "<b>" + shortText(attempt.value, 10) + "</b>"
                         : shortText(attempt.value, 10) + " (" + titleOf(attempt.slip).toHtmlEscaped() + ')');
    const QStringList cells{
        "<span style='font-family:STIX;font-size:11pt'>" + htmlText(answer.name) + "</span>",
        outcomeOf(answer.state).toHtmlEscaped(), QString::number(answer.attempts.size()),
        answer.hinted ? ReportText::tr("yes").toHtmlEscaped() : QString(), attempts.join("; ")};
    return "<tr><td valign='middle'>" + cells.join("</td><td valign='middle'>") + "</td></tr>";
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
    return loss && output ? lossFormula(*loss, *output, {strength("1"), strength("2")}) : Math();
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
    for (const Given::Values& values : lists)
        for (const Given::Value& one : values)
            add(&one == values.data() ? "; " : ", ",
                math::equation(one.symbol, shortNumber(one.value, 8).math()));
    return text;
}

QString workHtml(const Work& work, const QString& heading) {
    QString html = "<h3>" + heading.toHtmlEscaped() + "</h3>" +
                   reportParagraph(ReportText::tr("From step %1, with decimals set to %2. Given: %3")
                                       .arg(countText(work.step), QString::number(work.decimals),
                                            plainText(givenInWords(work.given))),
                                   "color:#555") +
                   reportParagraph(summaryOf(work), "font-weight:600");
    if (work.guess)
        html += reportParagraph(ReportText::tr("Guesses at where the step lands: %1. The last was %2.")
                                    .arg(countText(work.guess->tries), titleOf(work.guess->miss)));
    html +=
        "<table width='100%' border='0.5' cellpadding='3' style='border-collapse:collapse;border-color:#bbb;"
        "border-style:solid;margin-top:6px'><thead><tr>";
    for (const QString& title :
         {ReportText::tr("Value"), ReportText::tr("Outcome"), ReportText::tr("Attempts"),
          ReportText::tr("Hint"), ReportText::tr("What was typed")})
        html += "<td bgcolor='#eee'>" + title.toHtmlEscaped() + "</td>";
    html += "</tr></thead>";
    for (const Answer& answer : work.answers)
        html += answerRow(answer);
    return html + "</table>";
}

} // namespace

QString reportHtml(const Scene& scene, const QDateTime& when) {
    const Practice practice = scene.practice.value_or(Practice{});
    QString html = "<h2>" +
                   (practice.homework ? ReportText::tr("Homework report") : ReportText::tr("Practice report"))
                       .toHtmlEscaped() +
                   "</h2>";
    if (!scene.title.isEmpty())
        html += reportParagraph(scene.title, "font-weight:600");
    if (!practice.student.isEmpty())
        html += reportParagraph(ReportText::tr("Student: %1").arg(practice.student));
    html += reportParagraph(ReportText::tr("Saved: %1").arg(when.toString("yyyy-MM-dd HH:mm")));
    html += reportParagraph(practice.hints ? ReportText::tr("Hints were allowed.")
                                           : ReportText::tr("Hints were not allowed."));
    if (practice.work.empty())
        html += reportParagraph(ReportText::tr("Nothing has been answered yet."));
    for (std::size_t index = 0; index < practice.work.size(); ++index)
        html +=
            workHtml(practice.work[index], !practice.homework ? ReportText::tr("Exercise %1").arg(index + 1)
                                           : index == 0       ? ReportText::tr("The exercise that was set")
                                                        : ReportText::tr("Further practice %1").arg(index));
    return html;
}

} // namespace downhill
