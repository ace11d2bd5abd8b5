#include "core/model/prediction.h"

#include "core/model/objective.h"

#include <algorithm>

namespace downhill {

int classOf(const Matrix& outputs, int example) {
    if (outputs.rows() == 1)
        return outputs(0, example) > 0.5 ? 1 : 0;
    int best = 0;
    for (int j = 1; j < outputs.rows(); ++j)
        if (outputs(j, example) > outputs(best, example))
            best = j;
    return best;
}

Predictions predictRows(const Problem& problem, const Vector& theta) {
    Predictions result;
    if (problem.formula)
        return result;
    const int shown = std::min(problem.rows(), Predictions::mostShown);
    for (std::int64_t i = 0; i < shown; ++i)
        result.rows.push_back(static_cast<int>(i * problem.rows() / shown));
    result.outputs = Matrix(problem.data->targetCount(), shown);

    // A threshold's 0s and 1s have no greatest one to speak of.
    const bool byGreatest =
        problem.data->isOneHot() && !isThreshold(problem.network.layers().back().activation);
    const auto isRight = [byGreatest](const Matrix& said, const Matrix& wanted, int example) {
        if (byGreatest)
            return classOf(said, example) == classOf(wanted, example);
        for (int j = 0; j < said.rows(); ++j)
            if ((said(j, example) > 0.5) != (wanted(j, example) > 0.5))
                return false;
        return true;
    };
    const auto objective = makeObjective(problem);
    objective->evaluate(theta, objective->allRows(), nullptr, [&](int position, const Signals& block) {
        for (int i = 0; i < block.columns(); ++i) {
            const auto next = static_cast<int>(result.z.size());
            if (next < shown && result.rows[next] == position + i) {
                result.z.push_back(block.z.back()(0, i));
                for (int j = 0; j < block.y.rows(); ++j)
                    result.outputs(j, next) = block.a.back()(j, i);
            }
            if (problem.isClassifier() && isRight(block.a.back(), block.y, i))
                ++result.right;
        }
    });
    return result;
}

Response respond(const Problem& problem, const Vector& theta, const Matrix& rawInputs) {
    constexpr int pointsPerBlock = 248;
    const int points = rawInputs.columns();
    const int outputs = problem.data->targetCount();
    Response response{Matrix(outputs, points), Matrix(outputs, points)};
    Signals block(problem.network, std::min(points, pointsPerBlock));
    for (int first = 0; first < points; first += pointsPerBlock) {
        const int count = std::min(pointsPerBlock, points - first);
        block.useColumns(count);
        for (int k = 0; k < rawInputs.rows(); ++k)
            for (int i = 0; i < count; ++i)
                block.a[0](k, i) = problem.data->scale(k).apply(rawInputs(k, first + i));
        forward(problem.network, theta, block);
        for (int j = 0; j < outputs; ++j) {
            std::copy_n(block.z.back().row(j).begin(), count, response.z.row(j).begin() + first);
            std::copy_n(block.a.back().row(j).begin(), count, response.outputs.row(j).begin() + first);
        }
    }
    return response;
}

} // namespace downhill
