#pragma once

#include <QTextBrowser>

namespace downhill {

/// Code or a table that can be selected and scrolled. It loads no image or other resource.
class RichText : public QTextBrowser {
    Q_OBJECT

public:
    RichText(const QString& id, const QFont& font);

    /// Keeps the scroll position. The type shrinks a little if that spares the reader from scrolling.
    void setContent(const QString& html);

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
QString mutedHtml(const QString& plainText);

} // namespace downhill
