#include "core/model/objective.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

class NetworkObjective final : public Objective {
public:
    explicit NetworkObjective(const Problem& problem)
        : Objective(problem.rows()),
          problem_(problem),
          signals_(problem.network, std::min(problem.rows(), rowsPerBlock)) {}

    double evaluate(const Vector& theta, const Batch& batch, Vector* gradient,
                    const Observer& observe) override {
        if (gradient)
            gradient->assign(theta.size(), 0);
        double sum = 0;
        for (int position = 0; position < batch.count; position += rowsPerBlock) {
            takeRows({batch.first + position, std::min(rowsPerBlock, batch.count - position), batch.order});
            forward(problem_.network, theta, signals_);
            sum += measureError(problem_.network, problem_.loss, signals_);
            if (gradient)
                backward(problem_.network, problem_.loss, theta, signals_, *gradient);
            if (observe)
                observe(position, signals_);
        }
        if (gradient && batch.count > 1)
            for (double& slope : *gradient)
                slope /= batch.count;
        return sum / batch.count + (problem_.penalty.any() ? penalise(theta, gradient) : 0);
    }

private:
    /// Small enough for a block's signals to stay in the cache, and not a power of two, which would crowd
    /// the rows of a matrix into the same cache sets.
    static constexpr int rowsPerBlock = 248;

    void takeRows(const Batch& block) {
        signals_.useColumns(block.count);
        gather(problem_.data->inputs(), block, signals_.a[0]);
        gather(problem_.data->targets(), block, signals_.y);
    }

    static void gather(const Matrix& from, const Batch& block, Matrix& to) {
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

    double penalise(const Vector& theta, Vector* gradient) const {
        double sum = 0;
        for (int l = 1; l <= problem_.network.depth(); ++l) {
            const auto layer = problem_.network.block(l, theta.data());
            for (int j = 0; j < layer.neurons; ++j)
                for (int k = 0; k < layer.inputs; ++k) {
                    const double& w = layer.weight(j, k);
                    sum += problem_.penalty.of(w);
                    if (gradient)
                        (*gradient)[&w - theta.data()] += problem_.penalty.slopeAt(w);
                }
        }
        return sum;
    }

    Problem problem_;
    Signals signals_;
};

class FormulaObjective final : public Objective {
public:
    explicit FormulaObjective(const Formula& formula) : Objective(1), evaluate_(formula) {}

    double evaluate(const Vector& theta, const Batch&, Vector* gradient, const Observer&) override {
        if (gradient) {
            gradient->resize(theta.size());
            point_ = theta;
            for (std::size_t i = 0; i < theta.size(); ++i)
                (*gradient)[i] = centralDifference(i);
        }
        return evaluate_(theta);
    }

private:
    double centralDifference(std::size_t i) {
        const double centre = point_[i];
        const double amount = formulaNudge(centre);
        point_[i] = centre + amount;
        const double above = evaluate_(point_);
        point_[i] = centre - amount;
        const double below = evaluate_(point_);
        point_[i] = centre;
        return (above - below) / ((centre + amount) - (centre - amount));
    }

    FormulaEvaluator evaluate_;
    Vector point_;
};

} // namespace

std::unique_ptr<Objective> makeObjective(const Problem& problem) {
    if (problem.formula)
        return std::make_unique<FormulaObjective>(*problem.formula);
    return std::make_unique<NetworkObjective>(problem);
}

double formulaNudge(double value) {
    return 1e-5 * std::max(1.0, std::abs(value));
}

Nudged nudge(Objective& objective, Vector theta, const Batch& batch, int index, double amount) {
    const double centre = theta[index];
    theta[index] = centre + amount;
    const double above = objective.evaluate(theta, batch, nullptr, {});
    theta[index] = centre - amount;
    const double below = objective.evaluate(theta, batch, nullptr, {});
    return {index, amount, above, below, (above - below) / (2 * amount)};
}

} // namespace downhill
