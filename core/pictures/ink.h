#pragma once

#include "core/model/problem.h"

namespace downhill {

/// The values that stand for a blank pixel and for a full one, in the data's own units.
struct Ink {
    double blank = 0;
    double full = 1;

    double shareOf(double value) const { return (value - blank) / (full - blank); }
    double at(double share) const { return blank + share * (full - blank); }
    bool operator==(const Ink&) const = default;
};

// The data must be of pictures.

Ink inkOf(const Dataset& data);
/// The pictures are few cells that are either filled or not, so they are made by toggling and not with a pen.
bool isGrid(const Dataset& data);
/// Row by row from the top left, in the data's own units.
std::vector<double> pixelsOf(const Dataset& data, int example);
/// None unless each row has one class.
std::optional<int> classOfExample(const Dataset& data, int example);

} // namespace downhill
