#include "core/notation/markup_faults.h"

#include "core/notation/markup.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace downhill {
namespace {

struct MarkupText {
    Q_DECLARE_TR_FUNCTIONS(MarkupText)
};

QString faultInWords(const QString& words) {
    static const QRegularExpression loneDollar(R"((?<!\d)(?<!\d )\$(?! ?\d))"); // and not a price's
    static const QRegularExpression command(R"((?<![\w:])\\([a-zA-Z]{2,}|[(\[]))");
    if (words.contains(loneDollar))
        return words.count('$') > 1
                   ? MarkupText::tr("The dollar signs must touch the formula, with no space between.")
                   : MarkupText::tr("A formula needs a dollar sign at each end.");
    const auto match = command.match(words);
    return match.hasMatch()
               ? MarkupText::tr("“%1” is read only between dollar signs.").arg(match.captured().left(24))
               : QString();
}

} // namespace

QString faultInMarkup(const QString& text) {
    if (!text.contains('$') && !text.contains('\\'))
        return {};
    for (const QString& line : text.split('\n'))
        for (const MarkedPart& part : markedPartsOf(line))
            if (QString fault = part.isFormula ? faultInMath(part.text) : faultInWords(part.text);
                !fault.isEmpty())
                return fault;
    return {};
}

} // namespace downhill
