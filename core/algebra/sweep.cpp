#include "core/algebra/tape.h"

#include "core/kernels/functions.h"

#include <optional>

namespace downhill::algebra {
namespace {

std::optional<kernels::RowFunction> kernelFor(Op op) {
    using kernels::RowFunction;
    switch (op) {
    case Op::Exp: return RowFunction::Exp;
    case Op::Ln: return RowFunction::Ln;
    case Op::Sin: return RowFunction::Sin;
    case Op::Cos: return RowFunction::Cos;
    case Op::Tanh: return RowFunction::Tanh;
    case Op::Atan: return RowFunction::Atan;
    case Op::Power: return RowFunction::Power;
    default: return std::nullopt;
    }
}

/// Works a tape out over an upright strip of a grid, with a row of values in each cell. What depends only on
/// x is worked out once, and what depends only on y once a row.
class Strip {
public:
    static constexpr std::size_t widest = 128;

    Strip(const Tape& tape, const Grid& grid, std::span<const double> x)
        : tape_(tape),
          grid_(grid),
          x_(x),
          steps_(std::span(tape.steps).first(tape.stepsToFirst)),
          moves_(std::max<std::size_t>(grid.origin.size(), tape.results.front() + 1)),
          values_(moves_.size() * x.size()) {
        for (std::size_t cell = 0; cell < moves_.size(); ++cell)
            std::fill_n(rowOf(cell), x.size(), tape.cells[cell]);
        for (std::size_t i = 0; i < grid.origin.size(); ++i) {
            moves_[i] = (grid.u[i] != 0 ? WithX : Still) | (grid.v[i] != 0 ? WithY : Still);
            place(i, 0);
        }
        for (const Tape::Step& step : steps_) {
            for (const int operand : step.operands)
                moves_[step.result] |= moves_[operand];
            if (!(moves_[step.result] & WithY))
                take(step);
        }
    }

    const double* heightsAt(double y) {
        for (std::size_t i = 0; i < grid_.origin.size(); ++i)
            if (moves_[i] & WithY)
                place(i, y);
        for (const Tape::Step& step : steps_)
            if (moves_[step.result] & WithY)
                take(step);
        return rowOf(tape_.results.front());
    }

private:
    enum Moves { Still = 0, WithX = 1, WithY = 2 };

    double* rowOf(std::size_t cell) { return values_.data() + cell * x_.size(); }

    void place(std::size_t i, double y) {
        std::ranges::transform(x_, rowOf(i),
                               [origin = grid_.origin[i], u = grid_.u[i], v = grid_.v[i], y](double x) {
                                   return origin + x * u + y * v;
                               });
    }

    void take(const Tape::Step& step) {
        const double* a = rowOf(step.operands[0]);
        const double* b = rowOf(step.operands[1]);
        const double* c = rowOf(step.operands[2]);
        double* result = rowOf(step.result);
        const std::size_t count = x_.size();
        const auto kernel = kernelFor(step.op);
        if (!(moves_[step.result] & WithX))
            std::fill_n(result, count, apply(step.op, *a, *b, *c));
        else if (kernel && moves_[step.result] & WithY)
            kernels::applyToRow(*kernel, a, b, {result, count});
        else
            withArithmetic(step.op, [=](auto f) {
                for (std::size_t i = 0; i < count; ++i)
                    result[i] = f(a[i], b[i], c[i]);
            });
    }

    const Tape& tape_;
    const Grid& grid_;
    std::span<const double> x_;
    std::span<const Tape::Step> steps_;
    std::vector<int> moves_; ///< of each cell
    std::vector<double> values_;
};

} // namespace

void sweep(const Tape& tape, const Grid& grid, std::span<double> heights) {
    for (std::size_t first = 0; first < grid.x.size(); first += Strip::widest) {
        const std::size_t count = std::min(Strip::widest, grid.x.size() - first);
        Strip strip(tape, grid, grid.x.subspan(first, count));
        for (std::size_t row = 0; row < grid.y.size(); ++row)
            std::copy_n(strip.heightsAt(grid.y[row]), count, &heights[row * grid.x.size() + first]);
    }
}

} // namespace downhill::algebra
