#include "core/training/linear_algebra.h"

#include <Eigen/Eigenvalues>
#include <Eigen/QR>

namespace downhill {
namespace {

Eigen::MatrixXd fromColumns(const std::vector<Vector>& columns) {
    Eigen::MatrixXd matrix(columns.front().size(), columns.size());
    for (Eigen::Index i = 0; i < matrix.cols(); ++i)
        matrix.col(i) = columns[i];
    return matrix;
}

} // namespace

std::vector<Eigenpair> eigenpairs(const std::vector<Vector>& symmetric) {
    const Eigen::MatrixXd matrix = fromColumns(symmetric);
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver((matrix + matrix.transpose()) / 2);
    std::vector<Eigenpair> pairs;
    for (Eigen::Index i = 0; i < matrix.cols(); ++i)
        pairs.push_back({solver.eigenvalues()(i), solver.eigenvectors().col(i)});
    return pairs;
}

Vector leastSquares(const std::vector<Vector>& columns, const Vector& target) {
    return fromColumns(columns).colPivHouseholderQr().solve(target);
}

} // namespace downhill
