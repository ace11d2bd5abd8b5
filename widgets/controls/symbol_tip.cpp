#include "widgets/controls/symbol_tip.h"

#include "core/explain/glossary.h"
#include "widgets/controls/layouts.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace downhill {

QString symbolTipAt(const QTextDocument& text, const QPointF& point) {
    int at = text.documentLayout()->hitTest(point, Qt::ExactHit);
    if (at < 0)
        return {};
    const auto formatAt = [&text](int position) {
        QTextCursor cursor(text.findBlock(position));
        cursor.setPosition(position + 1);
        return cursor.charFormat();
    };
    // An index belongs to the symbol before it.
    while (at > 0 && (formatAt(at).verticalAlignment() != QTextCharFormat::AlignNormal ||
                      text.characterAt(at).category() == QChar::Number_Other))
        --at;
    const QChar symbol = text.characterAt(at);
    const auto isLatin = [&text](int position) {
        return text.characterAt(position).script() == QChar::Script_Latin;
    };
    const bool isWord = isLatin(at) && !formatAt(at).fontItalic() &&
                        (isLatin(at - 1) || isLatin(at + 1) || symbol.toLower() == 'a');
    const QString meaning = isWord ? QString() : meaningOf(symbol);
    return meaning.isEmpty() ? meaning : asToolTip(meaning);
}

} // namespace downhill
