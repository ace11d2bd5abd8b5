#include "core/export/arithmetic.h"

#include "core/export/latex.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace downhill {
namespace {

struct ArithmeticText {
    Q_DECLARE_TR_FUNCTIONS(ArithmeticText)
};

QString omissionIn(const PhaseText& phase) {
    return phase.omitted > 0 ? ArithmeticText::tr("… and %1 more.").arg(phase.omitted) : QString();
}

/// A line in LaTeX: its subject, and then each side with the sign before it.
QStringList latexSides(PrintedLine line) {
    QStringList sides{latexMath(line.subject)};
    std::ranges::transform(std::move(line).sides(), std::back_inserter(sides), latexMath);
    return sides;
}

QString markdownText(const QString& text) {
    static const QRegularExpression active(R"(([\\`*_{}\[\]<>#|$&~@]|^[-+=]|(?<=^\d)[.)](?= )))");
    return text.simplified().replace(active, R"(\\1)");
}

/// Spelled out, < and > cannot be taken for a tag by a viewer that knows no mathematics.
QString markdownMath(QString latex) {
    return "$$\n" + latex.replace('<', "\\lt ").replace('>', "\\gt ") + "\n$$";
}

} // namespace

Arithmetic::Arithmetic(const Scene& scene, const ShareDone& report)
    : title_(scene.title.simplified()), decimals_(scene.display.decimals) {
    Run run = runAtPosition(scene, report);
    frame_ = frameOf(run, {.followed = scene.display.followed, .withVerdict = false});
    for (const Phase& phase : phasesOf(frame_.problem(), frame_.training.rule))
        phases_.push_back(describePhase(frame_, phase, {.decimals = decimals_}));
}

QString Arithmetic::written(Notation notation, bool wholeDocument) const {
    if (notation == Notation::Latex)
        return asLatex(wholeDocument);
    return notation == Notation::Markdown ? asMarkdown() : asText();
}

QString Arithmetic::heading() const {
    return ArithmeticText::tr("From step %1 to step %2").arg(frame_.step()).arg(frame_.step() + 1);
}

QString Arithmetic::asText() const {
    QStringList blocks{heading()};
    for (const PhaseText& phase : phases_) {
        QStringList lines{QString::number(blocks.size()) + ". " + plainText(phase.title) + ":  " +
                          plainText(phase.formula)};
        for (const Line& line : phase.lines)
            lines << print(line, decimals_).text();
        lines << omissionIn(phase) << plainText(phase.sentence);
        lines.removeAll({});
        blocks << lines.join("\n    ");
    }
    return blocks.join("\n\n");
}

QString Arithmetic::asLatex(bool wholeDocument) const {
    constexpr int longestHeading = 200; // TeX keeps a heading on one page, however long it is
    QStringList blocks{(title_.size() > longestHeading ? "\\textbf{" : "\\section*{") +
                       latexText(Text(title_.isEmpty() ? heading() : title_)) + '}'};
    if (!title_.isEmpty())
        blocks << latexText(Text(heading()));
    int number = 0;
    for (const PhaseText& phase : phases_) {
        blocks << "\\subsection*{" + QString::number(++number) + ". " + latexText(phase.title) +
                      "}\n$\\displaystyle " + latexMath(phase.formula) + '$';
        // Mathematics within a paragraph wraps, as a long sum must; a display would run off the page.
        QStringList lines;
        for (const Line& line : phase.lines)
            lines << "\\item $\\displaystyle " + latexSides(print(line, decimals_)).join(' ') + '$';
        if (!lines.isEmpty())
            blocks.back() +=
                "\n\\begin{description}\\raggedright\n" + lines.join('\n') + "\n\\end{description}";
        blocks << latexText(Text(omissionIn(phase)) + phase.sentence);
    }
    QString body = blocks.join("\n\n");
    if (!wholeDocument)
        return body;
    static const QRegularExpression cyrillic("\\p{Cyrillic}");
    return QString("\\documentclass[a4paper]{article}\n") +
           (body.contains(cyrillic) ? "\\usepackage[T2A]{fontenc}\n" : "") +
           "\\usepackage[utf8]{inputenc}\n\\usepackage{amsmath}\n\\usepackage[margin=2cm]{geometry}\n"
           "\\setlength{\\parindent}{0pt}\n\\raggedright\n\\begin{document}\n\n" +
           body + "\n\n\\end{document}";
}

QString Arithmetic::asMarkdown() const {
    constexpr int longestLine = 70;
    QStringList blocks{"# " + markdownText(title_.isEmpty() ? heading() : title_)};
    if (!title_.isEmpty())
        blocks << heading();
    int number = 0;
    for (const PhaseText& phase : phases_) {
        blocks << "## " + QString::number(++number) + ". " + markdownText(plainText(phase.title))
               << markdownMath(latexMath(phase.formula));
        QStringList lines;
        for (const Line& line : phase.lines) {
            PrintedLine printed = print(line, decimals_);
            const bool breaks = !printed.numbers.isEmpty() && printed.text().size() > longestLine;
            const QStringList sides = latexSides(std::move(printed));
            lines << sides[0] + " &" + sides[1] + (breaks ? " \\\\\n&" : " ") + sides.mid(2).join(' ');
            lines.back() = lines.back().trimmed();
        }
        if (!lines.isEmpty())
            blocks << markdownMath("\\begin{aligned}\n" + lines.join(" \\\\\n") + "\n\\end{aligned}");
        blocks << markdownText(omissionIn(phase) + ' ' + plainText(phase.sentence));
    }
    return blocks.join("\n\n");
}

} // namespace downhill
