#pragma once

#include "core/explain/phases.h"
#include "core/training/frame.h"

namespace downhill {

struct CodeLine {
    QString code;
    Phase phase;
    std::vector<double> values =
        {}; ///< what the line assigns, for the followed row; empty if that would not help
};

/// The next step as NumPy. X and Y have a column per row, `rows` lists the batch, and biases are columns.
/// The frame must have a network and a next step.
std::vector<CodeLine> codeListing(const Frame& frame);

} // namespace downhill
