#pragma once

#include "core/import/table.h"

#include <optional>

namespace downhill {

/// Each entry is a column's name or its number from 1. An empty list is chosen for the user.
struct ColumnChoice {
    QStringList inputs = {};
    QStringList targets = {};
    /// Whether the numbers of a lone target stand for classes. If unset, its name and values decide.
    std::optional<bool> classes = {};
};

template <>
struct Names<ColumnRole> {
    static constexpr auto all = std::to_array({"input", "target", "unused"});
};

/// Indices into Table::columns. Neither list is empty.
struct ChosenColumns {
    std::vector<int> inputs;
    std::vector<int> targets;
    bool targetIsGuess = false; ///< nothing marks it but its place
    QStringList notes = {};     ///< on each decision that went by the values

    ColumnRole roleOf(int column) const;
};

/// The first two inputs are those that get plotted, and 0 and 1 make a poor picture.
void putNumbersFirst(const Table& table, std::vector<int>& indices);

QStringList namesOfColumns(const Table& table, const std::vector<int>& indices);

/// Finds the columns that were asked for, and chooses the rest. Throws InputError.
ChosenColumns chooseColumns(const Table& table, const ColumnChoice& choice = {});

} // namespace downhill
