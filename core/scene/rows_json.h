#pragma once

#include "core/data/examples.h"
#include "core/scene/json_keys.h"

/// The keys of `data` that give its rows, in one of several forms.
namespace downhill {

/// `data` is the object that holds them, if they are to be read. `shared` are rows that the reader has
/// already, and so need not be written again if they are many; it may be null, and must outlive the keys.
Keys<Examples> rowKeys(const JsonField& data, const Examples* shared);

/// So many numbers that writing them takes a while.
bool hasManyRows(const Examples& examples);

void refuseTooManyValues(const JsonField& field, std::int64_t rows, std::int64_t columns);

} // namespace downhill
