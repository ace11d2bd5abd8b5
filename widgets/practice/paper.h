#pragma once

#include "widgets/typesetting/passage.h"

#include "widgets/typesetting/math_box.h"
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <functional>
#include <span>

namespace downhill {

/// A PDF that is written from the top down, in pixels of 1/96 inch, and in black whatever the theme. It may
/// be used off the window's thread.
class Paper {
public:
    static constexpr QColor grey{0x55, 0x55, 0x55};
    static constexpr QColor pale{0xB4, 0xB4, 0xB4};

    static inline const Inks inks{Qt::black, false};

    /// A strip across the page that is never cut.
    struct Band {
        double above = 0;
        double height = 0;
        std::function<void(const QRectF&)> paint;
        bool staysWithNext = false;
    };
    static double heightOf(std::span<const Band> bands);

    /// Any other has its letters spaced for a screen.
    static QFont unhinted(QFont font);

    explicit Paper(const QString& title);

    /// Begins on a page of its own. Its pages are numbered from 1, after `footer`.
    void beginPart(const QString& footer);
    QByteArray finish();

    double width() const { return page_.width(); }
    double height() const { return page_.height(); }
    double room() const { return page_.height() - y_; }
    QPainter& painter() { return painter_; }

    /// Turns the page unless so much is left of it.
    void need(double height);
    /// The next band across the page.
    QRectF take(double height);
    /// Bands that stay together are kept on one page, unless they are too many for it.
    void print(std::span<const Band> bands);

    static QSizeF measure(const Passage& passage, double width = 1e4);
    static QSizeF measure(const Text& text, const QFont& font, double width = 1e4);
    /// Halfway up the box. Formulas have slashes where they would not fit in it otherwise.
    void write(const QRectF& box, const Passage& passage, Qt::Alignment side = Qt::AlignLeft);
    void write(const QRectF& box, const Text& text, const QFont& font, Qt::Alignment side = Qt::AlignLeft);
    void paragraph(const Text& text, const QFont& font, const QColor& colour = {});
    void rule(const QPointF& from, double length, const QColor& colour);
    /// Behind a heading.
    void shade(const QRectF& area);
    void drawAnswerBox(const QRectF& box);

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
