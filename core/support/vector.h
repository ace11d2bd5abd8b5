#pragma once

#include <Eigen/Core>

#include <span>
#include <vector>

namespace Eigen {

/// Eigen leaves == undefined for two sizes. Here they are simply unequal, so that a value that holds a vector
/// can compare itself member by member.
inline bool operator==(const VectorXd& a, const VectorXd& b) {
    return a.size() == b.size() && a.cwiseEqual(b).all();
}

/// {1, 2} would be taken for a size, and not for the point that it looks like.
template <>
template <>
VectorXd::Matrix(const int&, const int&) = delete;

} // namespace Eigen

namespace downhill {

/// A point or a direction, such as θ or ∇J. A mere list of numbers is a std::vector.
using Vector = Eigen::VectorXd;

inline Vector vectorOf(const std::vector<double>& numbers) {
    return Vector::Map(numbers.data(), std::ssize(numbers));
}

inline std::span<const double> spanOf(const Vector& vector) {
    return {vector.data(), static_cast<std::size_t>(vector.size())};
}

} // namespace downhill
