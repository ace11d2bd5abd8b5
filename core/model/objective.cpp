#include "core/model/objective.h"

#include "core/algebra/calculus.h"
#include "core/model/row_passer.h"
#include "core/model/vectors.h"
#include "core/support/give_way.h"
#include "core/support/parallel.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

class NetworkObjective final : public Objective {
public:
    explicit NetworkObjective(const Problem& problem)
        : Objective(problem.rows()),
          problem_(problem),
          costPerRow_(problem.cost() / problem.rows()),
          rowsPerBlock_(rowsPerBlock(problem)) {}

    double evaluate(const Vector& theta, const Batch& batch, Vector* gradient,
                    const Observer& observe) override {
        const double errors = sumInShares(theta, batch, gradient, observe);
        const int divisor = problem_.conventions().divisor(batch.count);
        if (gradient && divisor > 1)
            kernels::divide({gradient->data(), spanOf(*gradient).size()}, divisor);
        return errors / divisor + (problem_.penalty().any() ? penalise(theta, gradient) : 0);
    }

private:
    struct Share {
        double errors = 0;
        Vector gradient = {};
    };

    /// Adds up the errors and gradients of the whole batch. An observer sees the shares in turn.
    double sumInShares(const Vector& theta, const Batch& batch, Vector* gradient, const Observer& observe) {
        const int count = sharesOf(batch);
        shares_.resize(std::max<std::size_t>(shares_.size(), count));
        while (std::ssize(passers_) < (observe ? 1 : count))
            passers_.emplace_back(problem_, rowsPerBlock_);
        const auto work = [&](int index) {
            const int first = index * batch.count / count;
            const int end = (index + 1) * batch.count / count;
            Vector* sums = gradient && index > 0 ? &shares_[index].gradient : gradient;
            shares_[index].errors =
                sum(passers_[observe ? 0 : index], theta, batch, first, end, sums, observe);
        };
        // Even one share is made a task, lest another core be given half of a gradient that this one must
        // read.
        constexpr double mayBeShared = 1e5;
        const bool asTasks = count > 1 ? !observe : gradient && costPerRow_ * batch.count > mayBeShared;
        if (asTasks)
            parallelFor(count, work);
        else
            for (int index = 0; index < count; ++index)
                work(index);

        double errors = shares_.front().errors;
        for (int index = 1; index < count; ++index) {
            errors += shares_[index].errors;
            if (gradient)
                *gradient += shares_[index].gradient;
        }
        return errors;
    }

    /// Adds up the errors and gradients of the batch from `position` up to `end`.
    double sum(RowPasser& passer, const Vector& theta, const Batch& batch, int position, int end,
               Vector* gradient, const Observer& observe) const {
        if (gradient)
            gradient->setZero(theta.size());
        double errors = 0;
        for (; position < end; position += rowsPerBlock_) {
            const Batch block{batch.first + position, std::min(rowsPerBlock_, end - position), batch.order};
            errors += passer.present(theta, block);
            if (gradient)
                backward(problem_.network(), problem_.loss(), theta, passer.pass(), *gradient);
            if (gradient && observe)
                passer.showInputs(block);
            if (observe)
                observe(position, passer.pass());
            giveWay(costPerRow_ * block.count);
        }
        return errors;
    }

    /// A large batch is cut into shares for the cores. The cut does not depend on how many there are, and so
    /// neither does the rounding.
    int sharesOf(const Batch& batch) const {
        constexpr double worthAThread = 3e5;
        constexpr int fewestRows = 100;
        const double shares =
            std::min(costPerRow_ * batch.count / worthAThread, 1.0 * batch.count / fewestRows);
        return shares < 2 ? 1 : shares < 8 ? 2 : 4;
    }

    double penalise(const Vector& theta, Vector* gradient) const {
        const Network& network = problem_.network();
        const Penalty penalty = problem_.penalty();
        double sum = 0;
        for (int l = 1; l <= network.depth(); ++l) {
            const auto weights = network.weights(l, theta);
            sum += penalty.l1 == 0 ? 0 : penalty.l1 * weights.cwiseAbs().sum();
            sum += penalty.l2 == 0 ? 0 : penalty.l2 / 2 * weights.squaredNorm();
            if (gradient)
                network.weights(l, *gradient) +=
                    weights.unaryExpr([penalty](double w) { return penalty.slopeAt(w); });
        }
        return sum;
    }

    Problem problem_;
    double costPerRow_;
    int rowsPerBlock_;
    std::vector<Share> shares_;
    std::vector<RowPasser> passers_;
};

class FormulaObjective final : public Objective {
public:
    explicit FormulaObjective(const Formula& formula)
        : Objective(1), calculus_(formula.calculus), cells_(calculus_->tape.cells) {}

    double evaluate(const Vector& theta, const Batch&, Vector* gradient, const Observer&) override {
        const algebra::Tape& tape = calculus_->tape;
        std::ranges::copy(spanOf(theta), cells_.begin());
        tape.run(cells_, gradient ? tape.steps.size() : tape.stepsToFirst);
        giveWay(10.0 * static_cast<double>(tape.steps.size()));
        const double value = cells_[tape.results.front()];
        if (gradient) {
            gradient->resize(theta.size());
            // 1/x is a number at −1, but ln x has no slope there.
            for (Eigen::Index i = 0; i < theta.size(); ++i)
                (*gradient)[i] = std::isfinite(value) ? cells_[tape.results[i + 1]] : NAN;
        }
        return value;
    }

private:
    std::shared_ptr<const Calculus> calculus_;
    std::vector<double> cells_;
};

} // namespace

std::unique_ptr<Objective> makeObjective(const Problem& problem) {
    if (problem.formula())
        return std::make_unique<FormulaObjective>(*problem.formula());
    return std::make_unique<NetworkObjective>(problem);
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
