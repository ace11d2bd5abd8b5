#include "core/model/row_passer.h"

#include "core/kernels/halves.h"
#include "core/kernels/products.h"

#include <hwy/cache_control.h>

#include <algorithm>

namespace downhill {
namespace {

bool goesByExample(const Inputs& inputs) {
    return inputs.areBytes() && inputs.rows() >= kernels::fewestInputsByExample;
}

void gather(const Matrix& from, const Batch& block, Signal& to) {
    for (int k = 0; k < from.rows(); ++k) {
        const double* source = from.row(k).data();
        double* target = to.row(k).data();
        if (!block.order)
            std::copy_n(source + block.first, block.count, target);
        else
            for (int i = 0; i < block.count; ++i)
                target[i] = source[block.row(i)];
    }
}

} // namespace

/// A block's signals should stay in the cache, and a power of two would crowd the rows of a matrix into the
/// same cache sets.
int rowsPerBlock(const Problem& problem) {
    return std::min(problem.rows(), goesByExample(problem.data()->inputs()) ? 40 : 264);
}

RowPasser::RowPasser(const Problem& problem, int rowsAtOnce)
    : problem_(problem), signals_(problem.network(), rowsAtOnce) {
    if (goesByExample(problem.data()->inputs()))
        pictures_ = {rowsAtOnce, problem.data()->inputCount()};
}

double RowPasser::present(const Vector& theta, const Batch& block) {
    takeRows(block);
    forward(problem_.network(), theta, signals_);
    const double factor = problem_.conventions().errorFactor(problem_.loss());
    const double errors = factor * measureError(problem_.network(), problem_.loss(), signals_);
    if (factor != 1)
        signals_.blame.back() *= factor;
    return errors;
}

void RowPasser::showInputs(const Batch& block) {
    const Inputs& inputs = problem_.data()->inputs();
    for (int i = 0; inputs.areBytes() && i < block.count; ++i)
        signals_.a[0].col(i) = inputs.middleCols(block.row(i), 1);
}

void RowPasser::takeRows(const Batch& block) {
    // A short table that is presented whole is still here from the step before.
    const bool wantsAllRows = block.count == problem_.rows() && !block.order;
    if (wantsAllRows && holdsAllRows_)
        return;
    holdsAllRows_ = wantsAllRows;
    signals_.useColumns(block.count);
    gather(problem_.data()->targets(), block, signals_.y);
    if (pictures_.values)
        takePictures(block);
    else if (const Matrix* numbers = problem_.data()->inputs().numbers())
        gather(*numbers, block, signals_.a[0]);
    else
        showInputs(block);
}

void RowPasser::takePictures(const Batch& block) {
    constexpr int cacheLine = 64;
    const Inputs& inputs = problem_.data()->inputs();
    const Scale& scale = inputs.byteScale();
    // Shuffled rows lie all over the memory, so those of the next block are sent for now.
    const int coming = std::min(block.count, problem_.rows() - block.first - block.count);
    signals_.inputsByExample = {pictures_.values, block.count, pictures_.columns, pictures_.stride};
    kernels::inHalves(signals_.inputsByExample, problem_.network().width(1), [&](int first, int count) {
        for (int i = 0; i < coming; ++i) {
            const auto next = inputs.bytesOf(block.row(block.count + i));
            for (int at = first; at < first + count; at += cacheLine)
                hwy::Prefetch(&next[at]);
            hwy::Prefetch(&next[first + count - 1]);
        }
        for (int i = 0; i < block.count; ++i)
            kernels::widen(inputs.bytesOf(block.row(i)).subspan(first, count), 1 / scale.spread,
                           -scale.centre / scale.spread, pictures_.row(i) + first);
    });
    const Matrix& targets = problem_.data()->targets();
    for (int i = 0; block.order && i < coming; ++i)
        for (int j = 0; j < targets.rows(); ++j)
            hwy::Prefetch(&targets(j, block.row(block.count + i)));
}

} // namespace downhill
