#include "core/notation/markup.h"

#include <QRegularExpression>

#include <algorithm>

namespace downhill {
namespace {

void addMarkedParts(std::vector<MarkedPart>& parts, const QString& markup, bool strong) {
    // As in Pandoc, a formula's dollar signs hug it, so that “$5 or $6” stays as it is.
    static const QRegularExpression marked(
        R"(\$\$([^$]+)\$\$|\$(?=\S)([^$]*[^$\s])\$(?!\d)|\*\*(?=\S)(?<bold>.+?)\*\*)");
    qsizetype done = 0;
    const auto addWordsUpTo = [&](qsizetype end) {
        if (end > done)
            parts.push_back({markup.mid(done, end - done), false, strong});
    };
    for (const QRegularExpressionMatch& match : marked.globalMatch(markup)) {
        addWordsUpTo(match.capturedStart());
        if (match.hasCaptured(u"bold"))
            addMarkedParts(parts, match.captured(u"bold"), true);
        else
            parts.push_back({match.captured(match.lastCapturedIndex()), true, strong});
        done = match.capturedEnd();
    }
    addWordsUpTo(markup.size());
}

void addMarkedText(Text& text, const QString& markup) {
    for (const MarkedPart& part : markedPartsOf(markup)) {
        text.pieces.push_back(part.isFormula ? readMath(part.text) : math::words(part.text));
        text.pieces.back().strong = part.strong;
    }
}

bool isFactor(const Math& math) {
    const Math::Kind kind = math.kind == Math::Scripts ? math.parts[0].kind : math.kind;
    return kind == Math::Letter || kind == Math::Digits || kind == Math::Brackets || kind == Math::Unit ||
           kind == Math::Root || kind == Math::Accent ||
           (kind == Math::Sign && QStringView(u"∂′").contains(math.text));
}

Math sideOfBar(std::vector<Math> factors) {
    const bool isBracketed =
        factors.size() == 1 && factors[0].kind == Math::Brackets && factors[0].text == "()";
    return isBracketed ? factors[0].parts[0] : math::row(std::move(factors));
}

} // namespace

std::vector<MarkedPart> markedPartsOf(const QString& markup) {
    std::vector<MarkedPart> parts;
    addMarkedParts(parts, markup, false);
    return parts;
}

Text readText(const QString& markup) {
    Text text;
    addMarkedText(text, markup);
    return text;
}

Text worded(const QString& pattern, const std::vector<Math>& arguments) {
    Text text;
    qsizetype done = 0;
    for (auto at = pattern.indexOf('%'); at >= 0 && at + 1 < pattern.size();
         at = pattern.indexOf('%', at + 1))
        if (const int number = pattern[at + 1].digitValue(); number >= 1 && number <= std::ssize(arguments)) {
            addMarkedText(text, pattern.mid(done, at - done));
            text.pieces.push_back(arguments[number - 1]);
            done = at + 2;
        }
    addMarkedText(text, pattern.mid(done));
    return text;
}

Math withBars(Math math) {
    if (math.kind == Math::Row || math.kind == Math::Unit || math.kind == Math::Brackets ||
        math.kind == Math::Root)
        for (Math& part : math.parts)
            part = withBars(std::move(part));
    if (math.kind != Math::Row)
        return math;
    std::vector<Math>& parts = math.parts;
    for (auto slash = parts.begin(); slash != parts.end(); ++slash) {
        if (*slash != math::sign("/"))
            continue;
        const auto first = std::find_if_not(std::reverse_iterator(slash), parts.rend(), isFactor).base();
        const auto last = std::find_if_not(slash + 1, parts.end(), isFactor);
        const bool isChange = last - slash == 3 && (slash[1].text == u'∂' || slash[1].text == u'Δ');
        const bool standsFree =
            first == parts.begin() || (first[-1] != *slash && first[-1].kind != Math::Function);
        if (first == slash || !standsFree || (last - slash != 2 && !isChange))
            continue;
        *first = math::fraction(sideOfBar({first, slash}), sideOfBar({slash + 1, last}));
        slash = parts.erase(first + 1, last) - 1;
    }
    return math;
}

} // namespace downhill
