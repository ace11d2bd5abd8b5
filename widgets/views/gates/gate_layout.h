#pragma once

#include "core/explain/circuit.h"

#include <QPainterPath>

namespace downhill {

/// Where each gate, wire and label of a circuit goes. It depends on no value, so nothing moves as they
/// change.
class GateLayout {
public:
    enum Form {
        Wide,    ///< from left to right, with “w = 0.8” on each wire
        Compact, ///< the same, with the symbol above the number
        Upright, ///< from the top down, with the numbers beside each gate
    };
    static constexpr int valuePixels = 17;
    static constexpr double factorPitch = 15;
    static constexpr int mostFactors = 3;

    /// A rectangle is null for what is not shown.
    struct Cell {
        QRectF box;
        QRectF symbol; ///< where it does not stand before the value
        QRectF value;
        QRectF gradient;
        QRectF change;
        QRectF factor; ///< the first; any others go under it
        QPointF in;
        QPointF out;
    };
    struct Link {
        int from;
        int to;
        QPainterPath path;
    };

    GateLayout() = default;
    /// Wires grow to take up some of the `length`.
    GateLayout(const Circuit& circuit, Form form, double numberWidth, double length = 0);

    Form form() const { return form_; }
    int labelPixels() const { return form_ == Upright ? valuePixels - 1 : valuePixels + 2; }
    QSizeF size() const { return size_; }
    const Cell& cell(int gate) const { return cells_[gate]; }
    const std::vector<Link>& links() const { return links_; }

private:
    /// A gate in its rank or, in a later one, its wire on the way past.
    struct Slot {
        int gate;
        bool passes;
        double before = 0; ///< the room that it takes across the flow, on either side of its wire
        double after = 0;
        double across = 0;
    };
    struct Rank {
        std::vector<Slot> places = {};
        double box = 0;  ///< the width of its widest
        double text = 0; ///< and of its widest value
        double from = 0; ///< along the flow
        double to = 0;
    };

    void rankGates(const Circuit& circuit);
    void measure(const Circuit& circuit);
    void spreadAcross(const Circuit& circuit);
    void placeAlong(double length);
    void placeCell(const Circuit& circuit, const Rank& rank, const Slot& slot);
    void linkGates(const Circuit& circuit);
    QPointF pointAt(double along, double across) const;
    double acrossOf(int rank, int gate) const;

    Form form_ = Wide;
    double numberWidth_ = 0;
    QSizeF size_;
    std::vector<int> rankOf_;
    std::vector<Rank> ranks_;
    std::vector<Cell> cells_;
    std::vector<Link> links_;
};

} // namespace downhill
