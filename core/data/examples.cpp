#include "core/data/examples.h"

#include <algorithm>
#include <numeric>

namespace downhill {
namespace {

void keepRows(Examples& examples, std::span<const int> rows) {
    examples.inputs = columnsOf(examples.inputs, rows);
    examples.targets = columnsOf(examples.targets, rows);
}

std::vector<int> allRowsOf(const Examples& examples) {
    std::vector<int> rows(examples.count());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

} // namespace

Matrix columnsOf(const Matrix& whole, std::span<const int> columns) {
    return whole(Eigen::all, columns);
}

void Examples::setRow(int row, const std::vector<double>& values) {
    if (row == count()) {
        std::vector<int> rows = allRowsOf(*this);
        rows.push_back(0);
        keepRows(*this, rows);
    }
    auto value = values.begin();
    for (Matrix* matrix : {&inputs, &targets})
        for (int k = 0; k < matrix->rows(); ++k)
            (*matrix)(k, row) = *value++;
    recipe.reset();
}

void Examples::removeRow(int row) {
    std::vector<int> rows = allRowsOf(*this);
    rows.erase(rows.begin() + row);
    keepRows(*this, rows);
    recipe.reset();
}

std::vector<double> Examples::row(int row) const {
    std::vector<double> values;
    for (const Matrix* matrix : {&inputs, &targets})
        for (int k = 0; k < matrix->rows(); ++k)
            values.push_back((*matrix)(k, row));
    return values;
}

} // namespace downhill
