#include "core/training/linear_algebra.h"

#include <Eigen/Eigenvalues>
#include <Eigen/QR>

#include <numeric>

namespace downhill {
namespace {

Eigen::MatrixXd fromColumns(const std::vector<Vector>& columns) {
    Eigen::MatrixXd matrix(columns.front().size(), columns.size());
    for (Eigen::Index i = 0; i < matrix.cols(); ++i)
        matrix.col(i) = Eigen::VectorXd::Map(columns[i].data(), matrix.rows());
    return matrix;
}

} // namespace

std::vector<Eigenpair> eigenpairs(const std::vector<Vector>& symmetric) {
    const Eigen::MatrixXd matrix = fromColumns(symmetric);
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver((matrix + matrix.transpose()) / 2);
    std::vector<Eigenpair> pairs;
    for (Eigen::Index i = 0; i < matrix.cols(); ++i) {
        const auto direction = solver.eigenvectors().col(i);
        pairs.push_back({solver.eigenvalues()(i), {direction.begin(), direction.end()}});
    }
    return pairs;
}

Vector leastSquares(const std::vector<Vector>& columns, const Vector& target) {
    const Eigen::MatrixXd matrix = fromColumns(columns);
    const Eigen::VectorXd mix =
        matrix.colPivHouseholderQr().solve(Eigen::VectorXd::Map(target.data(), matrix.rows()));
    return {mix.begin(), mix.end()};
}

double dot(const Vector& a, const Vector& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void addMultiple(Vector& a, double factor, const Vector& b) {
    for (std::size_t i = 0; i < a.size(); ++i)
        a[i] += factor * b[i];
}

} // namespace downhill
