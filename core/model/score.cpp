#include "core/model/score.h"

#include <cmath>

namespace downhill {

int classOf(const Outputs& outputs, int example, double boundary) {
    if (outputs.rows() == 1)
        return outputs(0, example) > boundary ? 1 : 0;
    int best = 0;
    for (int j = 1; j < outputs.rows(); ++j)
        if (outputs(j, example) > outputs(best, example))
            best = j;
    return best;
}

Scorer::Scorer(const Problem& problem)
    : classes_(problem.data()->classCount()),
      classifies_(problem.isClassifier()),
      boundary_(problem.classes().at(0.5)),
      // A threshold's answers have no greatest one to speak of.
      byGreatest_(problem.data()->isOneHot() && !isThreshold(problem.network().output())),
      sums_(classifies_ ? 0 : problem.data()->targetCount()) {
    for (int j = 0; j < std::ssize(sums_); ++j)
        if (const double size = problem.data()->targetExtent(j).reach(); std::isnormal(size))
            sums_[j].unit = std::exp2(std::ilogb(size));
}

std::optional<int> Scorer::classSaid(const Outputs& outputs, int example) const {
    const bool namesOne =
        outputs.rows() == 1 || byGreatest_ || (outputs.col(example).array() > boundary_).count() == 1;
    return classes_ > 0 && namesOne ? std::optional(classOf(outputs, example, boundary_)) : std::nullopt;
}

bool Scorer::isRight(const Outputs& outputs, const Outputs& targets, int example) const {
    if (byGreatest_)
        return classOf(outputs, example) == classOf(targets, example);
    for (int j = 0; j < targets.rows(); ++j)
        if ((outputs(j, example) > boundary_) != (targets(j, example) > boundary_))
            return false;
    return true;
}

void Scorer::add(const Outputs& outputs, const Outputs& targets, std::vector<int>* wrong) {
    for (int i = 0; classifies_ && i < outputs.cols(); ++i)
        if (isRight(outputs, targets, i))
            ++score_.right;
        else if (wrong)
            wrong->push_back(score_.count + i);
    for (int j = 0; j < std::ssize(sums_) && outputs.cols() > 0; ++j) {
        Sums& sums = sums_[j];
        if (score_.count == 0)
            sums.origin = targets(j, 0);
        const double perUnit = 1 / sums.unit;
        const auto y = (targets.row(j).array() - sums.origin) * perUnit;
        sums.targets += y.sum();
        sums.squaredTargets += y.square().sum();
        sums.squaredMisses += ((outputs.row(j) - targets.row(j)) * perUnit).squaredNorm();
    }
    score_.count += static_cast<int>(outputs.cols());
}

Score Scorer::score() const {
    Score score = score_;
    if (classifies_ || score.count == 0)
        return score;
    const auto outputs = static_cast<double>(sums_.size());
    double rmse = 0;
    double unexplained = 0;
    for (const Sums& sums : sums_) {
        rmse = std::hypot(rmse, sums.unit * std::sqrt(sums.squaredMisses / score.count / outputs));
        unexplained += sums.squaredMisses / (sums.squaredTargets - sums.targets * sums.targets / score.count);
    }
    if (std::isfinite(rmse))
        score.rmse = rmse;
    if (std::isfinite(unexplained))
        score.r2 = 1 - unexplained / outputs;
    return score;
}

} // namespace downhill
