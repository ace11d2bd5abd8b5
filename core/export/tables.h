#pragma once

#include "core/export/csv.h"
#include "core/export/rerun.h"

/// A scene's numbers as tables. The headings are the same in every language, so that scripts can rely on
/// them.
namespace downhill {

/// Takes the run to its end, with a row for each step: the error on all training rows, and every parameter.
void writeTrace(CsvWriter& csv, Rerun& rerun);

/// A row for each parameter: its place, its start, its value where the trainer stands, and whether it is
/// frozen.
void writeWeights(CsvWriter& csv, const Trainer& trainer);

/// All examples in the user's own units, classes by their names. Throws InputError for a formula.
void writeData(CsvWriter& csv, const Problem& problem, const ShareDone& report = {});

} // namespace downhill
