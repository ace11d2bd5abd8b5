#include "core/explain/markup.h"

#include <QRegularExpression>

#include <algorithm>

namespace downhill {
namespace {

QString smallText(const MarkupRun& run) {
    static const QString normal[] = {"0123456789−+(),jk", "0123456789−+()lLTt"};
    static const QString small[] = {"₀₁₂₃₄₅₆₇₈₉₋₊₍₎,ⱼₖ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺⁽⁾ˡᴸᵀᵗ"};
    const int table = run.level == MarkupRun::Sub ? 0 : 1;
    QString text;
    for (const QChar character : run.text) {
        const auto index = normal[table].indexOf(character);
        if (index < 0)
            return (run.level == MarkupRun::Sub ? "_" : "^") + run.text;
        text += small[table][index];
    }
    return text;
}

/// A lone Latin letter is a variable; several in a row are a word, such as exp.
QString withItalics(const QString& text) {
    const auto isLetter = [&](qsizetype i) {
        return i >= 0 && i < text.size() && text[i].isLetter() && text[i].unicode() < 0x250;
    };
    QString html;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QString escaped = QString(text[i]).toHtmlEscaped();
        html += isLetter(i) && !isLetter(i - 1) && !isLetter(i + 1) ? "<i>" + escaped + "</i>" : escaped;
    }
    return html;
}

} // namespace

std::vector<MarkupRun> markupRuns(const QString& markup) {
    std::vector<MarkupRun> runs;
    qsizetype done = 0;
    for (auto open = markup.indexOf('{'); open > 0; open = markup.indexOf('{', open + 1)) {
        const auto close = markup.indexOf('}', open);
        const QChar mark = markup[open - 1];
        if (open <= done || close < 0 || (mark != '_' && mark != '^'))
            continue;
        runs.push_back({markup.mid(done, open - 1 - done)});
        runs.push_back(
            {markup.mid(open + 1, close - open - 1), mark == '_' ? MarkupRun::Sub : MarkupRun::Super});
        done = close + 1;
    }
    runs.push_back({markup.mid(done)});
    std::erase_if(runs, [](const MarkupRun& run) { return run.text.isEmpty(); });
    return runs;
}

QString plainText(const QString& markup) {
    QString text;
    for (const MarkupRun& run : markupRuns(markup))
        text += run.level == MarkupRun::Base ? run.text : smallText(run);
    return text;
}

QString htmlText(const QString& markup) {
    static const QRegularExpression tightSlash("/(?! )");
    QString html;
    for (const MarkupRun& run : markupRuns(markup)) {
        // A word joiner keeps a line from breaking inside a symbol.
        QString text = withItalics(QString(run.text).replace(tightSlash, "/\u2060"));
        text.replace("</i>|", "</i>\u202F|"); // or a slanted J runs into the bar
        if (run.level != MarkupRun::Base)
            text.prepend(QChar(0x2060));
        html += run.level == MarkupRun::Base
                    ? text
                    : (run.level == MarkupRun::Sub ? "<sub>" + text + "</sub>" : "<sup>" + text + "</sup>");
    }
    return html;
}

} // namespace downhill
