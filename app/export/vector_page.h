#pragma once

#include "app/export/vector_marks.h"

namespace downhill {

/// A drawing, and the page that shows it `scale` times enlarged.
struct VectorPage {
    QSize size; ///< in pixels
    double scale = 1;
    QString title;
    std::vector<VectorMark> marks;
    double pixelMillimetres = 0; ///< 0 leaves the page in pixels, at 96 to the inch
};

/// Text becomes outlines, since few who open the file will have Downhill's fonts. Qt 6.4's QSvgGenerator
/// would name the fonts instead, and cannot clip.
QByteArray svgOf(const VectorPage& page);
/// With its fonts embedded.
QByteArray pdfOf(const VectorPage& page);
/// Into a larger document, at the painter's transform and in the units of the drawing.
void drawOnPdf(QPainter& pdf, const VectorPage& page);

} // namespace downhill
