#pragma once

#include "widgets/surface3d/ground_paint.h"
#include "widgets/surface3d/projection.h"

namespace downhill {

/// Draws a relief and its floor's contour lines in software, and remembers how deep each pixel lies.
class Renderer {
public:
    /// Paints over what `image` holds. Edges are smoothed exactly from top to bottom, and from left to right
    /// by taking `cutsPerPixel` cuts.
    void render(QImage& image, const Relief& relief, const GroundCover& cover, const Projection& projection,
                int cutsPerPixel);

    /// Ground lies between the spot and the eye.
    bool hides(const Spot& spot) const;

    /// The ground seen at a pixel of the image.
    std::optional<Spot> pick(const QPointF& pixel) const;

private:
    float depthAt(int column, int row) const;

    Projection projection_;
    QSize size_;
    std::vector<float> depths_; ///< column by column
};

} // namespace downhill
