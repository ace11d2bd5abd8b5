#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <type_traits>

/// The loops that make the engine fast, compiled for each instruction set and chosen at run time. They take
/// pointers and strides: Eigen must be compiled for one instruction set only, or the linker mixes its copies.
namespace downhill::kernels {

/// The widest vector register that the kernels use.
constexpr std::size_t registerBytes = 64;

/// Somebody's matrix, with a column per example. Each row starts at a register's edge and is padded to whole
/// registers, so the kernels need no loop for leftovers; what the padding holds never reaches a result.
template <class T>
struct Block {
    T* values = nullptr;
    int rows = 0;
    int columns = 0;
    std::size_t stride = 0;

    T* row(int j) const { return values + j * stride; }
    T& operator()(int j, int i) const { return row(j)[i]; }
    operator Block<const T>() const
        requires(!std::is_const_v<T>)
    {
        return {values, rows, columns, stride};
    }
};

/// A block that is only read.
template <class T>
using Input = std::type_identity_t<Block<const T>>;

/// A block with memory of its own, all 0 at first.
template <class T>
class Buffer : public Block<T> {
public:
    Buffer() = default;
    Buffer(int height, int width) : Block<T>{nullptr, height, width, strideFor(width)} {
        const std::size_t count = height * this->stride;
        memory_ = std::make_unique<T[]>(count + lanes);
        void* start = memory_.get();
        std::size_t room = (count + lanes) * sizeof(T);
        this->values = static_cast<T*>(std::align(registerBytes, count * sizeof(T), start, room));
    }

private:
    static constexpr std::size_t lanes = registerBytes / sizeof(T);

    /// An odd number of cache lines, or the rows would crowd into the same few sets of the cache.
    static constexpr std::size_t strideFor(int width) { return (((width + lanes - 1) / lanes) | 1) * lanes; }

    std::unique_ptr<T[]> memory_;
};

/// The left side of a matrix product, which its two strides can read as it stands or transposed.
template <class T>
struct Factors {
    const T* values;
    int perOutput;
    int perInput;
    const T* biases; ///< may be null; they lie `perOutput` apart
};

} // namespace downhill::kernels
