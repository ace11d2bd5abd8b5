#pragma once

#include "widgets/moment.h"
#include "widgets/views/plot.h"

namespace downhill {

/// One way of drawing rows together with what the network makes of them.
class DataPicture {
public:
    virtual ~DataPicture() = default;

    /// `aspect` is about the plot's width over its height.
    virtual std::pair<PlotAxis, PlotAxis> axes(const Moment& moment, double aspect) const = 0;
    virtual QString caption(const Moment& moment) const = 0;
    /// Sets the plot's legend and colour key.
    virtual void explain(Plot& plot, const Moment& moment) const = 0;

    virtual void drawUnder(QPainter& painter, const PlotMap& map, const Moment& moment) const = 0;
    virtual void drawRows(QPainter& painter, const PlotMap& map, const Moment& moment) const = 0;
    virtual void drawOver(QPainter& painter, const PlotMap& map, const Moment& moment) const = 0;
};

/// The first target against the one input, with the fitted curve, the misses and their squares.
const DataPicture& curvePicture();
/// The rows on a plane. Where that can show them truly, they lie over shades of what the network answers, and
/// the boundary between classes.
const DataPicture& regionPicture();

/// Of the confusion matrix, for as long as that is there to let it go again.
std::optional<ConfusionCell> chosenCell(const Moment& moment);

/// Such as “68 of 80 right”, with the test rows' count if there are any.
QString scoreCaption(const Moment& moment);

/// Under the user's name for the column, or else its symbol.
PlotAxis inputAxis(const Problem& problem, int input, const Interval& range);
PlotAxis targetAxis(const Problem& problem, const Interval& range);

/// Which rows are ringed for being those that the next step sees.
struct StepRings {
    explicit StepRings(const Moment& moment);

    Legend legend() const;

    bool batch = false;
    bool followed = false; ///< the row that the arithmetic follows
};

/// The student is to work a prediction out, and the curve or the regions would tell it.
bool hidesPredictions(const Moment& moment);
/// The error is still to be worked out, and the misses would tell it.
bool hidesError(const Moment& moment);

/// The parameters to draw, and for a rule that goes row by row those of just before, to draw faded.
struct Stance {
    explicit Stance(const Moment& moment);

    const Vector* now;
    const Vector* before = nullptr;
};

} // namespace downhill
