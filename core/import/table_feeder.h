#pragma once

#include "core/import/table_column.h"
#include "core/import/table_rows.h"

#include <future>

namespace downhill {

/// Deals the cells of rows out to their columns. Splitting a text and reading its numbers take about equally
/// long, so one batch of rows is dealt on a second thread while the caller splits the next.
class ColumnFeeder {
public:
    ColumnFeeder(int width, std::size_t expectedRows);

    void add(const TextRow& row);
    int rows() const { return rows_; }

    /// The row added last. It has not been dealt yet, so it can still be taken back, once.
    const TextRow& last() const { return filling_[filled_ - 1]; }
    void removeLast();

    std::vector<ColumnBuilder> finish();

private:
    void deal(std::span<const TextRow> rows);
    void waitForDealing();

    std::vector<ColumnBuilder> columns_;
    std::vector<TextRow> filling_;
    std::vector<TextRow> dealing_;
    std::size_t filled_ = 0;
    int rows_ = 0;
    std::future<void> dealt_; ///< last, so that it waits for the thread before the rest is destroyed
};

} // namespace downhill
