#pragma once

#include "widgets/intents.h"

#include <QTextBrowser>

namespace downhill {

/// Formulas and sentences that can be selected and scrolled. It loads no image or other resource.
class RichText : public QTextBrowser {
    Q_OBJECT

public:
    /// A term under the pointer lights up in every view, and a click selects it.
    RichText(const QString& id, const QString& name, const QFont& font, Intents& intents);

    /// About how many characters fit in a line.
    int room() const;

    /// Keeps the scroll position. The type shrinks a little if that spares the reader from scrolling.
    void setContent(const QString& html);

protected:
    QVariant loadResource(int, const QUrl&) override { return {}; }

    bool viewportEvent(QEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void fit();

    Intents& intents_;
    int largestPixels_;
    int pixels_;
    qsizetype blocks_ = 0;
    QSize fittedTo_;
    QString html_;
};

QString coloured(const QString& html, const QColor& colour);

/// Terms that belong to `lit` get a background.
QString piecesHtml(const Math& math, const Part& lit = {});
/// Where a line's symbols would not fit beside its numbers in `room` characters, they stand above them if
/// `stacked`, and are otherwise left out.
QString linesHtml(const std::vector<Line>& lines, int decimals, const Part& lit = {}, int room = 1000,
                  bool stacked = false);
QString mutedHtml(const QString& plainText);

/// Plain text, with its decimal numbers in bold.
QString sentenceHtml(const QString& sentence);

} // namespace downhill
