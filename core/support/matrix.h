#pragma once

#include <cstddef>
#include <new>
#include <span>
#include <vector>

namespace downhill {

/// The widest vector register that the kernels use.
constexpr std::size_t registerBytes = 64;

template <class T>
struct RegisterAligned {
    using value_type = T;
    RegisterAligned() = default;
    template <class U>
    explicit RegisterAligned(const RegisterAligned<U>&) {}
    T* allocate(std::size_t count) {
        return static_cast<T*>(::operator new(count * sizeof(T), std::align_val_t{registerBytes}));
    }
    void deallocate(T* values, std::size_t) { ::operator delete(values, std::align_val_t{registerBytes}); }
    bool operator==(const RegisterAligned&) const = default;
};

/// A row per neuron (or input) and a column per example, as in Z = W·A + b. Rows are padded to whole vector
/// registers, so the kernels need no loop for leftovers; what the padding holds never reaches a result.
template <class T>
class MatrixOf {
public:
    MatrixOf() = default;
    MatrixOf(int rows, int columns)
        : rows_(rows),
          columns_(columns),
          stride_((columns + lanes - 1) / lanes * lanes),
          values_(rows * stride_) {}

    int rows() const { return rows_; }
    int columns() const { return columns_; }
    std::size_t stride() const { return stride_; }

    T& operator()(int row, int column) { return values_[row * stride_ + column]; }
    T operator()(int row, int column) const { return values_[row * stride_ + column]; }
    std::span<T> row(int row) { return {values_.data() + row * stride_, static_cast<std::size_t>(columns_)}; }
    std::span<const T> row(int row) const {
        return {values_.data() + row * stride_, static_cast<std::size_t>(columns_)};
    }

    MatrixOf column(int column) const {
        MatrixOf one(rows_, 1);
        for (int row = 0; row < rows_; ++row)
            one(row, 0) = (*this)(row, column);
        return one;
    }

    /// Uses only the first columns of those that the matrix was made with.
    void useColumns(int columns) { columns_ = columns; }

    bool operator==(const MatrixOf&) const = default;

private:
    static constexpr std::size_t lanes = registerBytes / sizeof(T);

    int rows_ = 0;
    int columns_ = 0;
    std::size_t stride_ = 0;
    std::vector<T, RegisterAligned<T>> values_;
};

using Matrix = MatrixOf<double>;

} // namespace downhill
