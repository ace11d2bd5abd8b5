#pragma once

#include "core/support/vector.h"

namespace downhill {

/// A row per input or neuron and a column per example, as in Z = W·A + b.
using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline std::span<const double> spanOfRow(const Matrix& matrix, Eigen::Index row) {
    return {matrix.row(row).data(), static_cast<std::size_t>(matrix.cols())};
}

} // namespace downhill

namespace Eigen {

/// As for vectors, two of different shapes are simply unequal.
inline bool operator==(const downhill::Matrix& a, const downhill::Matrix& b) {
    return a.rows() == b.rows() && a.cols() == b.cols() && a.cwiseEqual(b).all();
}

} // namespace Eigen
