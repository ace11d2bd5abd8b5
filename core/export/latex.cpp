#include "core/export/latex.h"

#include "core/explain/markup.h"

#include <QHash>
#include <QRegularExpression>

namespace downhill {
namespace {

/// The command for a sign or a Greek letter; empty for any other character.
QString mathCommand(QChar character) {
    static const QHash<QChar, QString> commands = [] {
        QHash<QChar, QString> table;
        for (
            const QString& entry :
            QString(
                R"(−- ·\cdot ×\times ÷\div ±\pm ½\tfrac{1}{2} ŷ\hat{y} ∂\partial ∇\nabla Σ\sum ⊙\odot ‖\| ′{}' √\surd )"
                R"(←\leftarrow →\to ≈\approx ≠\ne ≤\le ≥\ge ∞\infty α\alpha β\beta γ\gamma δ\delta ε\varepsilon )"
                R"(ζ\zeta η\eta θ\theta ι\iota κ\kappa λ\lambda μ\mu µ\mu ν\nu ξ\xi π\pi ρ\rho σ\sigma τ\tau υ\upsilon )"
                R"(φ\varphi χ\chi ψ\psi ω\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Φ\Phi Ψ\Psi Ω\Omega )"
                R"(\\backslash {\{ }\} $\$ &\& #\# %\% _\_ ~\sim ^{}^{\wedge} "{}'' `{}')")
                .split(' '))
            table.insert(entry.front(), entry.mid(1) + (entry.back().isLetter() ? " " : ""));
        return table;
    }();
    return commands.value(character);
}

bool isRussianLetter(QChar character) {
    return character.unicode() >= 0x401 && character.unicode() <= 0x45F;
}

QString textCharacter(char32_t code) {
    static const QHash<QChar, QString> commands{{u'\\', "\\textbackslash{}"},
                                                {u'~', "\\textasciitilde{}"},
                                                {u'^', "\\textasciicircum{}"},
                                                {u'<', "\\textless{}"},
                                                {u'>', "\\textgreater{}"},
                                                {u'|', "\\textbar{}"},
                                                {u'"', "''"},
                                                {u'`', "{`}"},
                                                {u'–', "--"},
                                                {u'—', "---"},
                                                {u'“', "``"},
                                                {u'”', "''"},
                                                {u'„', ",,"},
                                                {u'‘', "{`}"},
                                                {u'’', "'"},
                                                {u'«', "``"},
                                                {u'»', "''"},
                                                {u'…', "\\dots{}"},
                                                {u'ß', "\\ss{}"},
                                                {u'ø', "\\o{}"},
                                                {u'æ', "\\ae{}"},
                                                {u'ł', "\\l{}"},
                                                {u'°', "\\textdegree{}"},
                                                {u'№', "\\textnumero{}"},
                                                {u'\u2009', "\\,"},
                                                {u'\u202F', "\\,"},
                                                {u'\u00A0', "~"},
                                                {u'\u2060', ""}};
    const QChar character(QChar::requiresSurrogates(code) ? U'\uFFFD' : code);
    if (commands.contains(character))
        return commands[character];
    if (QStringView(u"{}$&#%_").contains(character))
        return '\\' + QString(character);
    if ((code >= ' ' && code <= '~') || isRussianLetter(character))
        return character;
    if (code >= u'①' && code <= u'⑨')
        return QString("(%1)").arg(code - u'①' + 1);
    const QString parts = character.decomposition();
    if (const auto accent =
            parts.size() == 2 && parts[0].isLetter() && parts[0].unicode() < 128
                ? QStringView(u"\u0300\u0301\u0302\u0303\u0308\u030A\u030C\u0327").indexOf(parts[1])
                : -1;
        accent >= 0)
        return QString("\\%1{%2}").arg(QChar("`'^~\"rvc"[accent])).arg(parts[0]);
    return "{[U+" + QString::number(code, 16).toUpper().rightJustified(4, '0') + "]}";
}

QString escapedText(const QString& text) {
    QString latex;
    for (const char32_t code : text.toUcs4())
        latex += textCharacter(code);
    return latex;
}

/// Unicode's small characters become markup again: w₁₂ is w_{12}.
QString withScriptsAsMarkup(const QString& text) {
    QString markup;
    QChar::Decomposition level = QChar::NoDecomposition;
    for (const QChar character : text + ' ') {
        QChar::Decomposition now = character.decompositionTag();
        if (now != QChar::Sub && now != QChar::Super)
            now = QChar::NoDecomposition;
        if (now != level)
            markup += QString(level != QChar::NoDecomposition ? "}" : "") +
                      (now == QChar::Sub ? "_{" : (now == QChar::Super ? "^{" : ""));
        level = now;
        markup += level == QChar::NoDecomposition ? QString(character) : character.decomposition();
    }
    return markup.chopped(1);
}

/// On one level: lone Latin letters are variables, and longer words are functions or text.
QString mathRun(const QString& text) {
    static const QRegularExpression token(
        R"( ?(exp|ln|log|tanh|sin|cos|tan|max|min)(?![A-Za-z])| ?([A-Za-z]{2,}(?=\())|)"
        R"(( ?(?:[A-Za-z]{2,}|\p{Cyrillic}+)(?: (?:[A-Za-z]{2,}|\p{Cyrillic}+))* ?)|(,  +)|.)",
        QRegularExpression::DotMatchesEverythingOption);
    QString latex;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        const QString found = match.captured();
        if (match.hasCaptured(1))
            latex += " \\" + match.captured(1) + ' ';
        else if (match.hasCaptured(2))
            latex += " \\operatorname{" + match.captured(2) + '}';
        else if (match.hasCaptured(4))
            latex += ",\\quad ";
        else if (found.size() == 1 && !mathCommand(found.front()).isEmpty())
            latex += mathCommand(found.front());
        else if (found.size() == 1 && found.front() >= u' ' && found.front() <= u'~')
            latex += found;
        else
            latex += found == u"\u2009" ? "\\," : "\\text{" + escapedText(found) + '}';
    }
    return latex;
}

/// A root sign with brackets after it gets a bar in their place.
QString withRoots(QString latex) {
    const QString opening = "\\surd (";
    for (auto start = latex.indexOf(opening); start >= 0; start = latex.indexOf(opening, start + 1)) {
        int brackets = 1;
        int braces = 0;
        for (auto end = start + opening.size(); end < latex.size() && brackets > 0 && braces >= 0; ++end) {
            brackets += (latex[end] == '(') - (latex[end] == ')');
            braces += (latex[end] == '{') - (latex[end] == '}');
            if (brackets == 0 && braces == 0)
                latex.replace(end, 1, '}').replace(start, opening.size(), "\\sqrt{");
        }
    }
    return latex;
}

bool isSymbolic(const QString& word) {
    static const QRegularExpression symbol(R"(^[=<>+/]$|^\(?[B-HJ-Zb-z]\)?$)");
    return symbol.match(word).hasMatch() || std::ranges::any_of(word, [](QChar character) {
               return character.unicode() > 127 &&
                      (!mathCommand(character).isEmpty() || character.decompositionTag() == QChar::Sub ||
                       character.decompositionTag() == QChar::Super);
           });
}

} // namespace

QString latexMath(const QString& markup) {
    QString latex;
    QString marks; // that the last symbol has; TeX allows one of each
    for (const MarkupRun& run : markupRuns(withScriptsAsMarkup(markup))) {
        if (run.level == MarkupRun::Base) {
            latex += mathRun(run.text);
            marks = latex.endsWith('\'') || run.text.trimmed().endsWith('^') || run.text.trimmed().isEmpty()
                        ? "_^"
                        : "";
            continue;
        }
        const QChar mark = run.level == MarkupRun::Sub ? '_' : '^';
        if (marks.contains(mark)) {
            latex += "{}";
            marks.clear();
        }
        marks += mark;
        latex += mark + ('{' + mathRun(run.text).trimmed() + '}');
    }
    return withRoots(latex).simplified();
}

QString latexText(const QString& text) {
    static const QRegularExpression blanks("[\\x00- ]+");
    static const QRegularExpression punctuated("^([“«„]*)(.*?)([.,;:?!”»“]*)$",
                                               QRegularExpression::DotMatchesEverythingOption);
    QStringList words;
    for (const QString& word : text.split(blanks, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch parts = punctuated.match(word);
        const QString core = parts.captured(2);
        words << (isSymbolic(core) ? escapedText(parts.captured(1)) + '$' + latexMath(core) + '$' +
                                         escapedText(parts.captured(3))
                                   : escapedText(word));
    }
    return words.join(' ');
}

} // namespace downhill
