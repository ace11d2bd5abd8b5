#pragma once

#include "core/scene/display.h"

#include <QImage>

#include <functional>
#include <memory>
#include <optional>

namespace downhill {

class Figure;
class Galley;
class Stage;
struct Moment;
struct VectorPage;

enum class PictureFormat { Png, Svg, Pdf, Gif };
template <>
struct Names<PictureFormat> {
    static constexpr auto all = std::to_array({"png", "svg", "pdf", "gif"});
};

/// Where a picture will be seen, which decides how large its type is.
enum class Medium { Screen, Slide, Paper };
template <>
struct Names<Medium> {
    static constexpr auto all = std::to_array({"screen", "slide", "paper"});
};

struct PictureRequest {
    static constexpr int longestTitle = 200;
    static constexpr Interval widthsAllowed{20, 1200};

    std::optional<ViewId> view = {}; ///< one that the window has on show; none for the whole window
    QSize size = {};                 ///< in pixels; if not given, the subject as it stands at twice its size
    QString title = {};              ///< plain text, but for formulas between dollars
    Medium medium = Medium::Screen;
    double millimetres = 0; ///< of its width when printed or projected; 0 for what is usual for the medium
    bool dark = false;      ///< of a view; the whole window keeps its colours

    /// The width that holds: on a screen, that of 96 pixels to the inch.
    double widthInMillimetres() const;
    bool operator==(const PictureRequest&) const = default;
};

QSize usualSize(PictureFormat format, bool wholeWindow, Medium medium = Medium::Screen);
/// The least and the most pixels along a side.
std::pair<int, int> sidesAllowed(PictureFormat format);

/// What pictures are taken of.
struct Sight {
    QWidget& whole; ///< the window, or whatever else holds the stage
    Stage& stage;
    QString title;
    bool isOnScreen = false;
    bool forHall = false;
};

/// A window or one view, laid out for a picture for as long as this lives. A picture much larger or smaller
/// than a window shows the same layout, scaled. A whole window that is on the screen is only scaled.
class Picture {
public:
    Picture(const Sight& sight, const PictureRequest& request);
    /// Of one view, with no window needed. It must not outlive `host`, which is on show or else null.
    Picture(const Moment& moment, const PictureRequest& request, QWidget* host = nullptr);
    ~Picture();
    Q_DISABLE_COPY_MOVE(Picture)

    QWidget& subject() const { return *subject_; }
    /// Null for a whole window.
    Figure* figure() const { return figure_.get(); }

    // At the request's width.
    double labelPoints() const;
    double titlePoints() const;
    /// The labels had to be smaller than suits a slide or a paper.
    bool typeFallsShort() const;

    QImage image() const { return imageWithin(request_.size); }
    /// The same picture in other pixels.
    QImage imageWithin(const QSize& bounds) const;
    /// The bytes of a PNG, SVG or PDF file.
    QByteArray file(PictureFormat format) const { return fileForLater(format)(); }
    /// Does the drawing, and returns the rest of that work, which any thread can do.
    std::function<QByteArray()> fileForLater(PictureFormat format) const;
    /// Likewise for vectors that go into a larger document.
    VectorPage pageForLater() const;

private:
    void showInFigure(const Moment& moment, double scale);
    double figureScale() const { return scaleWithin({280, 200}, {1100, 800}); }
    double scaleWithin(const QSize& smallest, const QSize& largest) const;
    void layOut(double scale);
    void setTitle(const QSizeF& room);
    int titleHeight() const;
    QSize drawnSize() const;
    void paint(QPainter& painter, double pixelRatio) const;

    PictureRequest request_;
    QString name_; ///< for the file's properties
    std::unique_ptr<Figure> figure_;
    QWidget* subject_;
    QWidget* views_; ///< what holds them, which in presenter mode is no part of the window
    std::unique_ptr<Galley> title_;
    double titlePixels_ = 0;
    double scale_ = 2;
    QSize before_; ///< the window's own size, if it was given another
};

/// It may be called on any thread.
QByteArray pngOf(const QImage& image);

} // namespace downhill
