#include "core/import/table_feeder.h"

namespace downhill {

ColumnFeeder::ColumnFeeder(int width, std::size_t expectedRows) : columns_(width) {
    constexpr int cellsPerBatch = 40'000;
    filling_.resize(std::min<std::size_t>(expectedRows, cellsPerBatch / width) + 1);
    dealing_.resize(filling_.size());
    for (ColumnBuilder& column : columns_)
        column.reserve(expectedRows);
}

void ColumnFeeder::add(const TextRow& row) {
    if (filled_ == filling_.size()) {
        waitForDealing();
        filling_.swap(dealing_);
        filled_ = 0;
        dealt_ = std::async(std::launch::async, [this] { deal(dealing_); });
    }
    filling_[filled_++] = row;
    ++rows_;
}

void ColumnFeeder::removeLast() {
    --filled_;
    --rows_;
}

std::vector<ColumnBuilder> ColumnFeeder::finish() {
    waitForDealing();
    deal(std::span(filling_).first(filled_));
    return std::move(columns_);
}

void ColumnFeeder::deal(std::span<const TextRow> rows) {
    const std::span columns(columns_);
    for (const TextRow& row : rows)
        for (int column = 0; column < std::ssize(columns); ++column)
            columns[column].add(row[column], row.line);
}

void ColumnFeeder::waitForDealing() {
    if (dealt_.valid())
        dealt_.get();
}

} // namespace downhill
