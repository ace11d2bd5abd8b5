#pragma once

#include "core/practice/worksheet.h"

/// What a worksheet says, on paper and in a quiz alike.
namespace downhill {

/// A value that a sheet gives. It has digits to spare, so that a pencil agrees with the key.
Math givenValue(const Quantity& quantity);

/// Books differ on its sign.
Math deltaDefinition(const Conventions& conventions);

/// The error, with the number of rows in the next step's batch if it is a network's.
Math errorDefinition(const Frame& frame);

struct GivenLine {
    QString label;
    Text text;
};

struct GivensWanted {
    bool formulas = false;
    bool rows = true;
    std::vector<int> drawn = {}; ///< the parameters that a diagram gives, and that need no listing
};

/// All that the frame's next step starts from.
std::vector<GivenLine> givensOf(const Frame& frame, const GivensWanted& wanted = {});

QString titleOf(const Worksheets& worksheets);
/// Such as “Variant 3”; empty for the scene's own numbers.
QString variantOf(const Sheet& sheet);
/// What to do, and how to read the symbols.
QString taskOf(const Sheet& sheet);

/// To stand beside the section's title; empty where it would give a blank away.
Math formulaOf(const Sheet::Section& section, const Frame& frame);
/// A rule that remembers works out more than that formula shows.
Math memoryFormulasOf(const Sheet::Section& section);
/// What stands for a value that is not asked.
Math filledIn(const Query& question, const Practice& practice);

} // namespace downhill
