#include "core/practice/moodle_quiz.h"

#include "core/explain/phase_text.h"
#include "core/practice/practice_words.h"
#include "core/practice/sheet_words.h"
#include "core/practice/tolerances.h"
#include "core/support/give_way.h"
#include "core/support/input_error.h"

#include <QCoreApplication>
#include <QLocale>
#include <QXmlStreamWriter>

#include <cmath>

namespace downhill {
namespace {

struct QuizText {
    Q_DECLARE_TR_FUNCTIONS(QuizText)
};

/// HTML that Moodle takes for text: no tag, no blank, no TeX for its filters, no link to a file, and nothing
/// that XML cannot hold.
QString quizEscaped(const QString& text, QStringView also = {}) {
    QString html;
    for (const char32_t code : text.toUcs4())
        if (code < ' ' || code == 0xFFFE || code == 0xFFFF)
            html += ' ';
        else if (code < 128 &&
                 (QStringView(u"&<>\"{}~\\$[]@").contains(QChar(code)) || also.contains(QChar(code))))
            html += "&#" + QString::number(code) + ';';
        else
            html += QString::fromUcs4(&code, 1);
    return html;
}

void putInHtmlTags(Math& math) {
    if (math.parts.empty())
        math.text = quizEscaped(math.text);
    std::ranges::for_each(math.parts, putInHtmlTags);
    if (math.kind != Math::Scripts)
        return;
    const auto enclose = [](const QString& tag, Math& script) {
        if (!script.isEmpty())
            script =
                math::row({math::sign('<' + tag + '>'), std::move(script), math::sign("</" + tag + '>')});
    };
    const bool isLayer = math.parts[2].kind == Math::Brackets; // a power comes after all indices
    enclose("sub", math.parts[1]);
    enclose("sup", math.parts[2]);
    if (isLayer)
        std::swap(math.parts[1], math.parts[2]);
    math = {Math::Unit, {}, std::move(math.parts)};
}

/// Formulas are plain HTML, and so need no filter to be switched on.
QString quizHtml(Math math) {
    putInHtmlTags(math);
    return plainText(math);
}

QString quizHtml(const Text& text) {
    QString html;
    for (const Math& piece : text.pieces)
        html += piece.strong ? "<strong>" + quizHtml(piece) + "</strong>" : quizHtml(piece);
    return html;
}

QString quizParagraph(const QString& lead, const QString& html) {
    return "<p>" + (lead.isEmpty() ? QString() : "<strong>" + quizEscaped(lead) + "</strong> ") + html +
           "</p>\n";
}

QString quizNumber(double value) {
    if (!std::isfinite(value))
        throw InputError(
            QuizText::tr("Some values of this step are too large to be numbers. Choose an earlier step."));
    const bool isPlain = value == 0 || (std::abs(value) >= 1e-9 && std::abs(value) < 1e12);
    return QString::number(value + 0.0, isPlain ? 'f' : 'e', QLocale::FloatingPointShortest);
}

/// The first alternative that fits counts, so the right one leads. A slip earns nothing, but is named.
QString clozeBlank(const Allowance& allowance) {
    const QString tolerance = ':' + quizNumber(allowance.tolerance);
    QString blank = "{1:NUMERICAL:=" + quizNumber(allowance.answer) + tolerance;
    // The importer takes one layer of entities off a feedback.
    for (const Attempt& slip : allowance.slips)
        blank +=
            '~' + quizNumber(slip.value) + tolerance + '#' + quizEscaped(titleOf(slip)).replace('&', "&amp;");
    return blank + '}';
}

QString givensHtml(const Worksheets& worksheets, const Sheet& sheet) {
    const Problem& problem = sheet.frame->problem();
    QString html;
    for (const Text& paragraph : worksheets.instructions)
        html += quizParagraph({}, quizHtml(paragraph));
    html += quizParagraph({}, quizEscaped(taskOf(sheet)));
    if (const Network& network = problem.network(); problem.hasNetwork()) { // in place of the sheet's diagram
        QStringList widths;
        for (const Layer& layer : network.layers())
            widths << QString::number(layer.neurons);
        html += quizParagraph(QuizText::tr("Network:"),
                              quizEscaped(QuizText::tr("inputs: %1; neurons, layer by layer: %2")
                                              .arg(network.width(0))
                                              .arg(widths.join(", "))));
    }
    for (const auto& [label, given] : givensOf(*sheet.frame, {.formulas = worksheets.order.practice.hints}))
        html += quizParagraph(label + ':', quizHtml(given));
    return html;
}

/// Each phase under its title, with `lineOf` each value.
QString phasesHtml(const Sheet& sheet, bool withFormulas,
                   const std::function<QString(const Query&)>& lineOf) {
    const Frame& frame = *sheet.frame;
    QString html;
    for (const Sheet::Section& section : sheet.sections) {
        html +=
            "<h5>" + quizHtml(headingOf(section.phase, frame.problem(), frame.next->batchSize)) + "</h5>\n";
        if (withFormulas)
            for (const Math& formula : {memoryFormulasOf(section), formulaOf(section, frame)})
                if (!formula.isEmpty())
                    html += quizParagraph({}, quizHtml(formula));
        for (const Sheet::Group& group : section.groups) {
            QStringList lines;
            std::ranges::transform(group.questions, std::back_inserter(lines), lineOf);
            html += quizParagraph(group.label, (group.label.isEmpty() ? "" : "<br>") + lines.join("<br>\n"));
            giveWay();
        }
    }
    return html;
}

QString questionHtml(const Worksheets& worksheets, const Sheet& sheet) {
    const Practice& practice = worksheets.order.practice;
    const std::map<const Query*, Allowance> allowances = allowancesFor(sheet, practice);
    return "<h4>" + quizEscaped(titleOf(worksheets)) + "</h4>\n" + givensHtml(worksheets, sheet) +
           phasesHtml(sheet, practice.hints, [&](const Query& question) {
               return quizHtml(subjectOf(question)) + (practice.asks(question.topic)
                                                           ? clozeBlank(allowances.at(&question))
                                                           : quizHtml(filledIn(question, practice)));
           });
}

QString keyHtml(const Sheet& sheet) {
    return phasesHtml(sheet, false, [](const Query& question) {
        return quizHtml(
            math::row({question.name, math::row(print(question.line, Worksheets::decimals).sides())}));
    });
}

/// Moodle keeps 255 characters of a name, and in a category's a slash begins another.
QString quizName(QString title, const QString& mark) {
    constexpr int longest = 200;
    while (quizEscaped(title, u"/").size() > longest)
        title.chop(1);
    return quizEscaped(title, u"/") + (mark.isEmpty() ? QString() : " · " + mark);
}

void writeQuizField(QXmlStreamWriter& xml, const char* name, const QString& html, bool isFormatted) {
    xml.writeStartElement(name);
    if (isFormatted)
        xml.writeAttribute("format", "html");
    xml.writeStartElement("text");
    xml.writeCDATA(html);
    xml.writeEndElement();
    xml.writeEndElement();
}

} // namespace

QByteArray moodleQuiz(const Worksheets& worksheets, const ShareDone& report) {
    QByteArray file;
    QXmlStreamWriter xml(&file);
    const auto beginQuestion = [&xml](const char* type) {
        xml.writeCharacters("\n");
        xml.writeStartElement("question");
        xml.writeAttribute("type", type);
    };
    const QString title = titleOf(worksheets);
    const WorksheetOrder& order = worksheets.order;
    xml.writeStartDocument();
    xml.writeStartElement("quiz");
    // The seed keeps two sets of one title apart. Students see no names of categories or questions.
    beginQuestion("category");
    writeQuizField(xml, "category",
                   "Downhill/" + quizName(title, order.variants > 0 ? QuizText::tr("seed %1").arg(order.seed)
                                                                    : QString()),
                   false);
    xml.writeEndElement();
    for (const Sheet& sheet : worksheets.sheets) {
        if (report)
            report(1.0 * sheet.variant / (order.variants + 1));
        beginQuestion("cloze");
        writeQuizField(xml, "name", quizName(title, variantOf(sheet)), false);
        writeQuizField(xml, "questiontext", questionHtml(worksheets, sheet), true);
        writeQuizField(xml, "generalfeedback", keyHtml(sheet), true);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return file;
}

} // namespace downhill
