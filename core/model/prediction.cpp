#include "core/model/prediction.h"

#include "core/model/objective.h"
#include "core/support/noise.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace downhill {
namespace {

constexpr int mostClassesTallied = 32;
constexpr int pointsPerBlock = 248;

/// Softmax's first output is the sigmoid of this.
double leadOfFirst(const Signal& z, int example) {
    double greatest = -HUGE_VAL;
    for (int j = 1; j < z.rows(); ++j)
        greatest = std::max(greatest, z(j, example));
    double sum = 0;
    for (int j = 1; j < z.rows(); ++j)
        sum += std::exp(z(j, example) - greatest);
    return z(0, example) - greatest - std::log(sum);
}

/// Gathers predictions a block of rows at a time. `kind` says what sort of targets these are.
class Tally {
public:
    Tally(const Problem& problem, const Problem& kind)
        : network_(problem.network()),
          classes_(kind.data()->classCount()),
          boundary_(kind.classes().at(0.5)),
          scorer_(kind),
          fires_(network_.depth() + 1) {
        result_.rows = evenSample(problem.rows(), Predictions::mostShown);
        result_.outputs = Matrix(kind.data()->targetCount(), result_.rows.size());
        result_.confusion.resize(classes_ <= mostClassesTallied ? classes_ * classes_ : 0);
        for (int l = 1; l <= network_.depth(); ++l)
            fires_[l].resize(network_.layer(l).activation == Activation::Relu ? network_.width(l) : 0);
    }

    void add(int position, const Signals& block) {
        scorer_.add(block.a.back(), block.y, &result_.wrong);
        for (const int row : std::span(result_.wrong).subspan(result_.said.size()))
            result_.said.push_back(classOf(block.a.back(), row - position, boundary_));
        for (int i = 0; i < block.columns(); ++i) {
            if (const auto next = static_cast<int>(result_.z.size());
                next < result_.outputs.cols() && result_.rows[next] == position + i)
                show(next, block, i);
            if (!result_.confusion.empty())
                ++result_.confusion[classOf(block.y, i) * classes_ + classOf(block.a.back(), i, boundary_)];
        }
        for (int l = 1; l <= network_.depth(); ++l)
            for (int j = 0; j < std::ssize(fires_[l]); ++j)
                fires_[l][j] = fires_[l][j] || (block.a[l].row(j).array() > 0).any();
    }

    Predictions finish(double loss) {
        static_cast<Score&>(result_) = scorer_.score();
        result_.loss = loss;
        for (const std::vector<bool>& layer : fires_)
            result_.silent.push_back(static_cast<int>(std::count(layer.begin(), layer.end(), false)));
        return std::move(result_);
    }

private:
    void show(int column, const Signals& block, int i) {
        const bool softmax = network_.output() == Activation::Softmax;
        result_.z.push_back(softmax ? leadOfFirst(block.z.back(), i) : block.z.back()(0, i));
        result_.outputs.col(column) = block.a.back().col(i);
    }

    const Network& network_;
    int classes_;
    double boundary_;
    Scorer scorer_;
    std::vector<std::vector<bool>> fires_;
    Predictions result_;
};

Predictions tallied(Problem problem, const Problem& kind, const Vector& theta, bool onSample) {
    const DatasetPtr all = problem.data();
    if (onSample && all->sample())
        problem.fitting().data = all->sample();
    Tally tally(problem, kind);
    const auto objective = makeObjective(problem);
    Predictions predictions = tally.finish(
        objective->evaluate(theta, objective->allRows(), nullptr, std::bind_front(&Tally::add, &tally)));
    if (problem.data() != all) {
        const std::vector<int> places = evenSample(all->rows(), problem.rows());
        for (std::vector<int>* rows : {&predictions.rows, &predictions.wrong})
            for (int& row : *rows)
                row = places[row];
    }
    return predictions;
}

Matrix pointsOf(const InputGrid& grid, const Dataset& data) {
    Matrix points(data.ownInputCount(), grid.columns * grid.rows);
    for (int k = 0; k < points.rows(); ++k)
        points.row(k).setConstant(data.mean(k));
    for (int row = 0, i = 0; row < grid.rows; ++row)
        for (int column = 0; column < grid.columns; ++column, ++i) {
            points(0, i) = grid.x.at(column / (grid.columns - 1.0));
            if (points.rows() > 1)
                points(1, i) = grid.y.at(1 - row / (grid.rows - 1.0));
        }
    return points;
}

} // namespace

Predictions predictRows(const Problem& problem, const Vector& theta, bool onSample) {
    return problem.formula() ? Predictions() : tallied(problem, problem, theta, onSample);
}

Predictions predictTestRows(const Problem& problem, const Vector& theta, bool onSample) {
    return tallied(problem.onTestRows(), problem, theta, onSample);
}

Matrix outputsFor(const Problem& problem, const Vector& theta, const Matrix& ownInputs,
                  const ShareDone& report) {
    const auto rows = static_cast<int>(ownInputs.cols());
    Matrix outputs(problem.data()->targetCount(), rows);
    Signals block(problem.network(), std::min(rows, pointsPerBlock));
    for (int first = 0; first < rows; first += pointsPerBlock) {
        const int count = std::min(pointsPerBlock, rows - first);
        block.useColumns(count);
        block.a[0] = problem.data()->prepared(ownInputs.middleCols(first, count));
        forward(problem.network(), theta, block);
        outputs.middleCols(first, count) = block.a.back();
        if (report)
            report(1.0 * first / rows);
    }
    return outputs;
}

Signals passOf(const Problem& problem, const Vector& theta, std::span<const double> ownInputs) {
    const Network& network = problem.network();
    Signals pass(network, 1);
    pass.a[0] = problem.data()->prepared(Matrix::Map(ownInputs.data(), problem.data()->ownInputCount(), 1));
    forward(network, theta, pass);
    for (int k = 0; k < problem.data()->ownInputCount(); ++k) {
        const auto [centre, spread] = problem.data()->scale(k);
        pass.a[0](k, 0) = unlessNoise(pass.a[0](k, 0), centre / spread);
    }
    for (int l = 1; l <= network.depth(); ++l)
        for (int j = 0; j < network.width(l); ++j) {
            const double terms =
                network.weights(l, theta).row(j).cwiseAbs().dot(pass.a[l - 1].col(0).cwiseAbs());
            if (unlessNoise(pass.z[l](j, 0), terms) == 0) {
                pass.z[l](j, 0) = 0;
                pass.a[l](j, 0) = unlessNoise(pass.a[l](j, 0), std::min(terms, 1e6));
            }
        }
    return pass;
}

Response respond(const Problem& problem, const Vector& theta, const InputGrid& grid, bool withHiddenLayers) {
    return respond(problem.network(), theta, problem.data()->prepared(pointsOf(grid, *problem.data())),
                   withHiddenLayers);
}

Response respond(const Network& network, const Vector& theta, Matrix fed, bool withHiddenLayers) {
    const auto points = static_cast<int>(fed.cols());
    Response response{Matrix(network.width(network.depth()), points),
                      std::vector<Matrix>(network.depth() + 1)};
    response.a[0] = std::move(fed);
    const int firstKept = withHiddenLayers ? 1 : network.depth();
    for (int l = firstKept; l <= network.depth(); ++l)
        response.a[l] = Matrix(network.width(l), points);

    Signals block(network, std::min(points, pointsPerBlock));
    for (int first = 0; first < points; first += pointsPerBlock) {
        const int count = std::min(pointsPerBlock, points - first);
        block.useColumns(count);
        block.a[0] = response.a[0].middleCols(first, count);
        forward(network, theta, block);
        response.z.middleCols(first, count) = block.z.back();
        for (int l = firstKept; l <= network.depth(); ++l)
            response.a[l].middleCols(first, count) = block.a[l];
    }
    return response;
}

int affordableGridSide(const Problem& problem, int finest) {
    constexpr double budget = 4e6;
    return static_cast<int>(
        std::clamp(std::sqrt(budget * (problem.rows() + 4) / problem.cost()), 12.0, 1.0 * finest));
}

} // namespace downhill
