#include "widgets/views/gates/gate_layout.h"

#include "widgets/geometry.h"
#include "widgets/typesetting/typesetter.h"

namespace downhill {
namespace {

constexpr double gateSide = 38;
constexpr double uprightGateSide = 30;
constexpr double gateLine = 17;

int wiredIntakes(const Circuit& circuit, const Gate& gate) {
    return static_cast<int>(std::ranges::count_if(
        gate.intakes, [&](const Intake& intake) { return !circuit.gates[intake.from].isAside; }));
}

/// The rising numbers that are nearest to these: any that are out of order meet at their mean.
std::vector<double> nearestRising(const std::vector<double>& wanted) {
    std::vector<std::pair<double, int>> pools; // the sum and the count of each
    for (const double value : wanted) {
        pools.emplace_back(value, 1);
        while (pools.size() > 1 &&
               pools.back().first / pools.back().second < pools.end()[-2].first / pools.end()[-2].second) {
            pools.end()[-2].first += pools.back().first;
            pools.end()[-2].second += pools.back().second;
            pools.pop_back();
        }
    }
    std::vector<double> rising;
    for (const auto& [sum, count] : pools)
        rising.insert(rising.end(), count, sum / count);
    return rising;
}

} // namespace

GateLayout::GateLayout(const Circuit& circuit, Form form, double numberWidth, double length)
    : form_(form), numberWidth_(numberWidth), cells_(circuit.gates.size()) {
    rankGates(circuit);
    measure(circuit);
    spreadAcross(circuit);
    placeAlong(length);
    for (const Rank& rank : ranks_)
        for (const Slot& slot : rank.places)
            if (!slot.passes)
                placeCell(circuit, rank, slot);
    linkGates(circuit);
}

/// Each gate stands as late as it can, so that few wires have far to go.
void GateLayout::rankGates(const Circuit& circuit) {
    const auto count = static_cast<int>(circuit.gates.size());
    std::vector<int> toEnd(count);
    for (int gate = count - 1; gate >= 0; --gate)
        for (const Intake& intake : circuit.gates[gate].intakes)
            if (!circuit.gates[intake.from].isAside)
                toEnd[intake.from] = std::max(toEnd[intake.from], toEnd[gate] + 1);
    const int last = std::ranges::max(toEnd);
    ranks_.resize(last + 1);
    for (int gate = 0; gate < count; ++gate) {
        rankOf_.push_back(last - toEnd[gate]);
        if (circuit.gates[gate].isAside)
            continue;
        ranks_[rankOf_[gate]].places.push_back({gate, false});
        int furthest = 0;
        for (const auto& [later, intake] : circuit.outlets(gate))
            furthest = std::max(furthest, last - toEnd[later]);
        for (int rank = rankOf_[gate] + 1; rank < furthest; ++rank)
            ranks_[rank].places.push_back({gate, true});
    }
}

void GateLayout::measure(const Circuit& circuit) {
    const double side = form_ == Upright ? uprightGateSide : gateSide;
    for (Rank& rank : ranks_) {
        for (const Slot& slot : rank.places) {
            const Gate& gate = circuit.gates[slot.gate];
            if (slot.passes)
                continue;
            if (!gate.isGiven()) {
                const double width = typeset(gate.label, {labelPixels(), true}).width;
                cells_[slot.gate].box.setSize({std::max(side, 6 * std::ceil((width + 14) / 6)), side});
                rank.box = std::max(rank.box, cells_[slot.gate].box.width());
            }
            const double symbol = typeset(gate.value.symbol, {valuePixels, true}).width;
            const double both = symbol + numberWidth_ + 28;
            rank.text = std::max(rank.text, form_ == Compact ? std::max(symbol, numberWidth_ + 12)
                                                             : (form_ == Wide ? both : both - 8));
        }
        for (Slot& slot : rank.places) {
            const Gate& gate = circuit.gates[slot.gate];
            const int wired = wiredIntakes(circuit, gate);
            if (slot.passes) {
                slot.before = slot.after = 7;
            } else if (form_ == Upright) {
                slot.after = std::max(rank.box, side) / 2 + 6 + rank.text;
                slot.before = slot.after - rank.text + (wired == 1 ? numberWidth_ + 10 : 0);
            } else {
                slot.before = 6 + gateLine * ((form_ == Wide ? 2.1 : 3.3) +
                                              (wired < std::ssize(gate.intakes) ? 1.1 : 0));
                slot.after = 26 + factorPitch * (wired > mostFactors ? 0 : wired);
            }
        }
    }
}

double GateLayout::acrossOf(int rank, int gate) const {
    return std::ranges::find(ranks_[rank].places, gate, &Slot::gate)->across;
}

/// From J back, each gate is drawn towards those that it feeds.
void GateLayout::spreadAcross(const Circuit& circuit) {
    for (int r = static_cast<int>(ranks_.size()) - 2; r >= 0; --r) {
        std::vector<Slot>& places = ranks_[r].places;
        for (Slot& slot : places) {
            const auto outlets = circuit.outlets(slot.gate);
            int count = 0;
            for (const auto& [later, intake] : outlets)
                if (rankOf_[later] > r) {
                    const auto order = static_cast<double>(intake - circuit.gates[later].intakes.data());
                    slot.across +=
                        acrossOf(r + 1, rankOf_[later] == r + 1 ? later : slot.gate) + 1e-3 * order;
                    ++count;
                }
            slot.across /= std::max(count, 1);
        }
        std::ranges::stable_sort(places, {}, &Slot::across);
        std::vector<double> packed{0};
        std::vector<double> wanted{places[0].across};
        for (std::size_t i = 1; i < places.size(); ++i) {
            packed.push_back(packed.back() + places[i - 1].after + places[i].before);
            wanted.push_back(places[i].across - packed.back());
        }
        const std::vector<double> offsets = nearestRising(wanted);
        for (std::size_t i = 0; i < places.size(); ++i)
            places[i].across = std::round(packed[i] + offsets[i]);
    }
    Interval all{0, 0};
    for (const Rank& rank : ranks_)
        for (const Slot& slot : rank.places)
            all = all.including(slot.across - slot.before).including(slot.across + slot.after);
    for (Rank& rank : ranks_)
        for (Slot& slot : rank.places)
            slot.across -= all.from;
    size_ = {all.length(), all.length()};
}

void GateLayout::placeAlong(double length) {
    const auto gapBefore = [this](std::size_t r) {
        const auto lanes = r == 0 ? 0 : std::max(ranks_[r - 1].places.size(), ranks_[r].places.size());
        return r == 0 ? 0.0 : (lanes > 1 ? (form_ == Upright ? 22 : 34) : (form_ == Upright ? 13 : 6));
    };
    const auto lengthOf = [this](const Rank& rank) {
        return form_ == Upright ? 2 * gateLine : rank.box + rank.text + 8;
    };
    double least = 0;
    for (std::size_t r = 0; r < ranks_.size(); ++r)
        least += gapBefore(r) + lengthOf(ranks_[r]);
    const double more = std::clamp((length - least) / static_cast<double>(ranks_.size()), 0.0,
                                   form_ == Upright ? 14.0 : 90.0);
    double along = 0;
    for (std::size_t r = 0; r < ranks_.size(); ++r) {
        const bool growsGap = form_ == Upright || gapBefore(r) > 30;
        ranks_[r].from = along + gapBefore(r) + (growsGap && r > 0 ? more : 0);
        ranks_[r].to = along = ranks_[r].from + lengthOf(ranks_[r]) + (growsGap ? 0 : more);
    }
    (form_ == Upright ? size_.rheight() : size_.rwidth()) = along;
}

QPointF GateLayout::pointAt(double along, double across) const {
    return form_ == Upright ? QPointF(across, along) : QPointF(along, across);
}

void GateLayout::placeCell(const Circuit& circuit, const Rank& rank, const Slot& slot) {
    const Gate& gate = circuit.gates[slot.gate];
    Cell& cell = cells_[slot.gate];
    if (form_ == Upright) {
        const QPointF centre(slot.across, rank.from + gateLine);
        cell.box.moveCenter(centre);
        cell.in = centre - QPointF(0, cell.box.height() / 2);
        cell.out = centre + QPointF(0, cell.box.height() / 2);
        cell.value = {slot.across + slot.after - rank.text, rank.from - 1, rank.text - 2, gateLine};
        cell.gradient = cell.change = cell.value.translated(0, gateLine + 2);
        if (wiredIntakes(circuit, gate) == 1)
            cell.factor = {QPointF(slot.across - slot.before, rank.from),
                           QPointF(cell.box.left() - 5, rank.to)};
        return;
    }
    cell.box.moveCenter({rank.from + rank.box / 2, slot.across});
    cell.in = {cell.box.left(), slot.across};
    cell.out = {gate.isGiven() ? rank.from + rank.box : cell.box.right(), slot.across};
    const auto line = [&](double lines) {
        return rectAround({(rank.from + rank.box + rank.to) / 2, slot.across + lines * gateLine}, rank.text,
                          gateLine);
    };
    cell.value = line(-0.72);
    cell.symbol = form_ == Compact ? line(-1.95) : QRectF();
    cell.change = line(form_ == Compact ? -3.15 : -1.95);
    cell.gradient = line(0.72);
    const int wired = wiredIntakes(circuit, gate);
    const double top = cell.box.bottom() + 5;
    if (wired == 1)
        cell.factor =
            rectAround({cell.box.center().x(), top + factorPitch / 2}, numberWidth_ + 30, factorPitch);
    else if (wired > 1 && wired <= mostFactors)
        cell.factor = {rank.from, top, rank.to - rank.from, factorPitch};
    for (const Intake& intake : gate.intakes)
        if (circuit.gates[intake.from].isAside) {
            Cell& aside = cells_[intake.from];
            aside.value = rectAround({cell.box.center().x(), slot.across - slot.before + gateLine / 2 + 2},
                                     rank.box + rank.text - 4, gateLine);
            aside.out = {cell.box.center().x(), aside.value.bottom() + 2};
        }
}

void GateLayout::linkGates(const Circuit& circuit) {
    for (int to = 0; to < std::ssize(circuit.gates); ++to) {
        const int before = rankOf_[to] - 1;
        std::vector<int> sources;
        for (const Intake& intake : circuit.gates[to].intakes)
            if (!circuit.gates[intake.from].isAside)
                sources.push_back(intake.from);
        std::ranges::stable_sort(sources, {}, [&](int from) { return acrossOf(before, from); });
        const auto count = static_cast<double>(sources.size());
        for (std::size_t i = 0; i < sources.size(); ++i) {
            const int from = sources[i];
            QPainterPath path(cells_[from].out);
            const auto swing = [&](int rank, double here, double there) {
                const double middle = (ranks_[rank].to + ranks_[rank + 1].from - 5) / 2;
                path.lineTo(pointAt(ranks_[rank].to, here));
                path.cubicTo(pointAt(middle, here), pointAt(middle, there),
                             pointAt(ranks_[rank + 1].from - 5, there));
            };
            for (int rank = rankOf_[from]; rank < before; ++rank)
                swing(rank, acrossOf(rank, from), acrossOf(rank + 1, from));
            const double port = (static_cast<double>(i) - (count - 1) / 2) * std::min(14.0, 26 / count);
            swing(before, acrossOf(before, from), acrossOf(before + 1, to) + port);
            path.lineTo(cells_[to].in + pointAt(0, port));
            links_.push_back({from, to, path});
        }
    }
}

} // namespace downhill
