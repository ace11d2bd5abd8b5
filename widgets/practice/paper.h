#pragma once

#include "widgets/typesetting/passage.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace downhill {

/// A PDF that is written from the top down, in pixels of 1/96 inch, and in black whatever the theme. It may
/// be used off the window's thread.
class Paper {
public:
    static constexpr QColor grey{0x55, 0x55, 0x55};
    static constexpr QColor pale{0xB4, 0xB4, 0xB4};

    explicit Paper(const QString& title);

    /// Begins on a page of its own. Its pages are numbered from 1, after `footer`.
    void beginPart(const QString& footer);
    QByteArray finish();

    double width() const { return page_.width(); }
    double room() const { return page_.height() - y_; }
    QPainter& painter() { return painter_; }

    /// Turns the page unless so much is left of it.
    void need(double height);
    /// The next band across the page.
    QRectF take(double height);

    static QSizeF measure(const Passage& passage, double width = 1e4);
    static QSizeF measure(const Text& text, const QFont& font, double width = 1e4);
    /// Halfway up the box. Formulas have slashes where they would not fit in it otherwise.
    void write(const QRectF& box, const Passage& passage, Qt::Alignment side = Qt::AlignLeft);
    void write(const QRectF& box, const Text& text, const QFont& font, Qt::Alignment side = Qt::AlignLeft);
    void paragraph(const Text& text, const QFont& font, const QColor& colour = {});
    void rule(const QPointF& from, double length, const QColor& colour);

private:
    void turnPage();

    QBuffer bytes_;
    QPdfWriter writer_;
    QPainter painter_;
    QSizeF page_; ///< without the footer
    double y_ = 0;
    QString footer_;
    int pageNumber_ = 0;
    bool blank_ = true;
};

} // namespace downhill
