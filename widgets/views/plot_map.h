#pragma once

#include "core/notation/symbol.h"
#include "core/support/interval.h"

#include <QRectF>

namespace downhill {

/// QCustomPlot silently keeps its old range when given one past about 1e250.
constexpr double largestOnAxis = 1e240;

struct PlotAxis {
    Interval range;
    QString label = {}; ///< plain text
    bool logarithmic = false;
    bool wholeNumbers = false;
    Math symbol = {}; ///< typeset in the place of the label
    bool hasNumbers = true;

    /// Room to draw in, along which nothing is measured.
    static PlotAxis blank() { return {.range = {-1, 1}, .hasNumbers = false}; }
    static PlotAxis of(const Math& symbol, const Interval& range, bool logarithmic = false) {
        return {range, plainText(symbol), logarithmic, false, symbol};
    }

    double shareOf(double value) const;
    double at(double share) const;
    bool operator==(const PlotAxis&) const = default;
};

/// Between a plot's own units and its pixels.
struct PlotMap {
    QRectF area;
    PlotAxis x;
    PlotAxis y;

    /// Far points come back at a distance that a painter can cope with.
    QPointF operator()(double atX, double atY) const;
    QPointF valueAt(const QPointF& pixel) const;
};

/// An interval that holds the given one, with round ends, and some length even if that one has none.
Interval roundedOutward(const Interval& interval);

} // namespace downhill
