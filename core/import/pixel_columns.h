#pragma once

#include "core/import/table_header.h"
#include "core/import/table_pictures.h"

namespace downhill {

/// The cells of each row that make a picture, with the empty columns still counted. Goes by what the user
/// states, by names such as pixel0, or else by the values. Adds to `notes`, and throws InputError if a stated
/// size does not fit.
std::optional<TablePictures> findPixelColumns(std::string_view text, const TableSample& sample,
                                              const TableHeader& header, const TableOptions& options,
                                              QStringList& notes);

/// Writes the row's pixels as bytes. False if one of them is none.
bool readPixelBytes(const TextRow& row, const TablePictures& picture, char* bytes);

} // namespace downhill
