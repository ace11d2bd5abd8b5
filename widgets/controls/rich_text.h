#pragma once

#include "core/explain/expression.h"

#include <QTextBrowser>

namespace downhill {

/// Formulas and sentences that can be selected and scrolled. It loads no image or other resource.
class RichText : public QTextBrowser {
    Q_OBJECT

public:
    RichText(const QString& id, const QString& name, const QFont& font);

    /// Keeps the scroll position. The type shrinks a little if that spares the reader from scrolling.
    void setContent(const QString& html);

Q_SIGNALS:
    /// The pointer is over a term that belongs to this part of the network, or has left it.
    void partHovered(const Part& part);
    void partClicked(const Part& part);

protected:
    QVariant loadResource(int, const QUrl&) override { return {}; }

    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void fit();

    int largestPixels_;
    int pixels_;
    qsizetype blocks_ = 0;
    QSize fittedTo_;
    QString html_;
};

QString coloured(const QString& html, const QColor& colour);

/// Terms that belong to `lit` get a background.
QString piecesHtml(const Pieces& pieces, const Part& lit = {});
QString linesHtml(const std::vector<Line>& lines, int decimals, const Part& lit = {});

/// Plain text, with its decimal numbers in bold.
QString sentenceHtml(const QString& sentence);

} // namespace downhill
