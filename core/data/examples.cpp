#include "core/data/examples.h"

#include <algorithm>
#include <numeric>

namespace downhill {
namespace {

std::vector<int> allRowsOf(const Examples& examples) {
    std::vector<int> rows(examples.count());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

} // namespace

void Examples::setRow(int row, const std::vector<double>& values) {
    if (row == count()) {
        std::vector<int> rows = allRowsOf(*this);
        rows.push_back(0);
        inputs = inputs.picked(rows);
        targets = columnsOf(targets, rows);
    }
    inputs.setCol(row, std::span(values).first(inputs.rows()));
    targets.col(row) = Vector::Map(values.data() + inputs.rows(), targets.rows());
    noteEdited();
}

void Examples::removeRow(int row) {
    std::vector<int> rows = allRowsOf(*this);
    rows.erase(rows.begin() + row);
    keepRows(rows);
}

void Examples::keepRows(std::span<const int> rows) {
    inputs = inputs.picked(rows);
    targets = columnsOf(targets, rows);
    const auto keptBefore = [rows](int row) {
        return static_cast<int>(std::ranges::lower_bound(rows, row) - rows.begin());
    };
    const int first = keptBefore(testSet.first);
    const int held = keptBefore(testSet.first + testSet.count) - first;
    testSet = held > 0 && held < count() ? TestSet{first, held} : TestSet();
    noteEdited();
}

std::vector<double> Examples::row(int row) const {
    Vector values(inputs.rows() + targets.rows());
    values << inputs.col(row), targets.col(row);
    return {values.begin(), values.end()};
}

void Examples::noteEdited() {
    recipe.reset();
    bundled.clear();
}

bool haveTheSameRows(const Examples& a, const Examples& b) {
    return a.inputs == b.inputs && a.targets == b.targets;
}

} // namespace downhill
