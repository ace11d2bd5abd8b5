#pragma once

#include "core/import/table.h"

#include <optional>

namespace downhill {

/// Each entry is a column's name or its number from 1. An empty list is chosen for the user.
struct ColumnChoice {
    QStringList inputs = {};
    QStringList targets = {};
    /// Whether the numbers of a lone target stand for classes. If unset, they do if there are at most five,
    /// all whole, and each repeats.
    std::optional<bool> classes = {};
};

/// Indices into Table::columns. Neither list is empty.
struct ChosenColumns {
    std::vector<int> inputs;
    std::vector<int> targets;
};

/// Finds the columns that were asked for, and chooses the rest. Throws InputError.
ChosenColumns chooseColumns(const Table& table, const ColumnChoice& choice = {});

} // namespace downhill
