#include "widgets/typesetting/glyphs.h"

#include "widgets/drawing.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QGlyphRun>
#include <QRawFont>
#include <QThread>

#include <numeric>

namespace downhill {
namespace {

QFont fontOfFace(const Face& face, bool forScreen) {
    QFont font = mathFont(face.pixels);
    font.setItalic(face.italic);
    font.setBold(face.bold);
    font.setKerning(false);
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    if (!forScreen)
        font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

int slantAndWeight(const Face& face) {
    return (face.italic ? 1 : 0) + (face.bold ? 2 : 0);
}

/// Each of its characters is one glyph, whatever stands beside it.
bool needsNoShaping(const QString& text) {
    return std::ranges::all_of(text, [](QChar character) {
        return !character.isSurrogate() && !character.isMark() &&
               character.script() <= QChar::Script_Cyrillic;
    });
}

/// At a size of one pixel.
Extent measured(const QString& text, const Face& face) {
    constexpr int large = 250;
    const QFontMetricsF metrics(fontOfFace({large, face.italic, face.bold}, false));
    const QRectF ink = metrics.tightBoundingRect(text);
    return {metrics.horizontalAdvance(text) / large, ink.left() / large, ink.right() / large,
            -ink.top() / large, ink.bottom() / large};
}

/// For the window's thread alone.
const QRawFont& rawFontOf(const Face& face) {
    static QHash<int, QRawFont> fonts;
    if (fonts.isEmpty())
        qAddPostRoutine([] { fonts.clear(); }); // they must not outlive the font database
    const int key = 4 * face.pixels + slantAndWeight(face);
    if (!fonts.contains(key))
        fonts.insert(key, QRawFont::fromFont(fontOfFace(face, true)));
    return fonts[key];
}

} // namespace

Extent extentOf(const QString& text, const Face& face) {
    thread_local QHash<int, Extent> characters;
    Extent all;
    const auto append = [&all, size = face.pixels](const Extent& next) {
        all = {all.advance + size * next.advance, all.advance == 0 ? size * next.left : all.left,
               all.advance + size * next.right, std::max(all.above, size * next.above),
               std::max(all.below, size * next.below)};
    };
    if (!needsNoShaping(text)) {
        append(measured(text, face));
        return all;
    }
    for (const QChar character : text) {
        const int key = 4 * character.unicode() + slantAndWeight(face);
        auto known = characters.constFind(key);
        if (known == characters.cend())
            known = characters.insert(key, measured(character, face));
        append(*known);
    }
    return all;
}

void drawGlyphs(QPainter& painter, const QPointF& start, const QString& text, const Face& face) {
    const bool forScreen = !drawsVectors(painter);
    if (forScreen && needsNoShaping(text) &&
        QThread::currentThread() == QCoreApplication::instance()->thread()) {
        const QRawFont& font = rawFontOf(face);
        if (const QList<quint32> glyphs = font.glyphIndexesForString(text); !glyphs.contains(0)) {
            QList<QPointF> places = font.advancesForGlyphIndexes(glyphs, QRawFont::UseDesignMetrics);
            std::exclusive_scan(places.begin(), places.end(), places.begin(), QPointF());
            QGlyphRun run;
            run.setRawFont(font);
            run.setRawData(glyphs.constData(), places.constData(), static_cast<int>(glyphs.size()));
            return painter.drawGlyphRun(start, run);
        }
    }
    painter.setFont(fontOfFace(face, forScreen));
    painter.drawText(start, text);
}

} // namespace downhill
