#pragma once

#include "core/planes/regions.h"
#include "widgets/moment.h"
#include "widgets/views/plot.h"

namespace downhill {

/// The examples that are drawn: all, or a sample of very many. What is slow to find out about them is kept
/// from frame to frame, and shared by the views.
class DrawnRows {
public:
    static std::shared_ptr<const DrawnRows> of(const Moment& moment);

    /// Those trained on come first.
    const std::vector<int>& examples() const { return examples_; }
    int count() const { return static_cast<int>(examples_.size()); }
    int trainingCount() const { return trainingCount_; }
    bool isHeldOut(int row) const { return row >= trainingCount_; }
    /// What the network puts out for one of them.
    Outputs outputsOf(const Frame& frame, int row) const;

    /// Their inputs as the network is fed them.
    const Matrix& fed() const;
    const Scatter& scatter() const;
    /// So many of them, in order, as can be put through the network in a part of a frame's time.
    std::vector<int> affordable(const Network& network, int most) const;

private:
    DatasetPtr data_;
    std::vector<int> examples_;
    int trainingCount_ = 0;
    mutable Matrix fed_;
    mutable std::shared_ptr<const Scatter> scatter_;
};

/// Those rows on a plane, at one moment.
class Placement {
public:
    /// On the plane of the data view. With one input, a row's height is its target.
    static std::shared_ptr<const Placement> of(const Moment& moment);

    Placement(const Moment& moment, RowPlane plane, Matrix places);

    const DrawnRows& rows() const { return *rows_; }
    const RowPlane& plane() const { return plane_; }
    /// A column for each row, which is NaN if the row is left out.
    const Matrix& places() const { return places_; }
    QPointF pixelOf(const PlotMap& map, int row) const { return map(places_(0, row), places_(1, row)); }
    /// The row that is drawn at a pixel.
    std::optional<int> rowAt(const PlotMap& map, const QPointF& pixel) const;

    /// Null if the plane cannot show them truly.
    const Regions* regionsOver(const Region& region) const;

private:
    Problem problem_;
    std::shared_ptr<const DrawnRows> rows_;
    RowPlane plane_;
    Matrix places_;
    mutable std::optional<Regions> regions_;
};

/// Two of `count` values for the axes, as the display names them: with −1 for one that is not chosen.
std::optional<std::pair<int, int>> chosenPair(int x, int y, int count);
/// Puts a value on one of the axes. If the other had it, they change places.
std::pair<int, int> withOnAxis(std::pair<int, int> axes, bool isX, int value);
/// The two inputs that the user has chosen to plot, if there is a choice.
std::optional<std::pair<int, int>> chosenInputs(const Moment& moment);

/// Where any example is on the data view, whether it is drawn or not.
QPointF pixelOfExample(const PlotMap& map, const Moment& moment, int example);

/// Round ends that hold the finite ones of some values.
Interval rangeAround(std::span<const double> values);

} // namespace downhill
