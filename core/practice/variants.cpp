#include "core/practice/variants.h"

#include "core/explain/numbers.h"
#include "core/scene/edits.h"
#include "core/support/give_way.h"
#include "core/support/input_error.h"
#include "core/support/ticks.h"
#include "core/training/frame.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct VariantText {
    Q_DECLARE_TR_FUNCTIONS(VariantText)
};

bool hasRepeatedRow(const Dataset& data) {
    for (int row = 1; row < data.rows(); ++row)
        for (int earlier = 0; earlier < row; ++earlier)
            if (data.inputs().col(row) == data.inputs().col(earlier))
                return true;
    return false;
}

/// Friendly numbers often come to exactly such a bound, and processors round that to either side of it.
bool reachesBound(double value, double bound) {
    return std::abs(value) >= bound * (1 - 1e-9);
}

/// The least at which the numbers of one step can be drawn in some 100,000 ways.
int finenessForMany(const Plan& plan) {
    const DatasetPtr& data = plan.problem.data();
    const int inputs = data ? plan.training.batchSize(data->rows()) * data->ownInputCount() : 0;
    for (const int fineness : {1, 5, 10}) {
        double ways = 1;
        for (int index = 0; index < plan.start.size() + inputs; ++index)
            ways *= fineness * (index < inputs ? 8 : (data ? 18 : 40));
        if (ways >= (data ? 1e4 : 1e5)) // the targets make up the rest
            return fineness;
    }
    return 100;
}

/// Every free parameter has something to learn from the step, and no sum lies on a threshold or a kink.
bool isWorthWorking(const Frame& frame, double leastSlope) {
    if (!frame.next || frame.obstacle.kind != Obstacle::None)
        return false;
    const StepRecord& next = *frame.next;
    for (const Signals& pass : next.listed)
        for (const Signal& z : pass.z)
            for (int j = 0; j < z.rows(); ++j)
                if (!reachesBound(z(j, 0), 1e-3))
                    return false;
    return std::ranges::all_of(
        frame.training.freeParameters(frame.problem().parameterCount()), [&](int index) {
            return reachesBound(goesRowByRow(frame.training.rule) ? next.update.change[index] / next.rate
                                                                  : next.gradient[index],
                                leastSlope);
        });
}

QString endingOf(const Frame& frame) {
    QStringList weights;
    for (const int index : frame.training.freeParameters(frame.problem().parameterCount()))
        weights << numberText(tidy(frame.next->after.parameters[index], 10)); // a tie rounds one way
    return weights.join(' ');
}

} // namespace

Variants::Variants(Scene scene, std::uint32_t seed) : scene_(std::move(scene)), random_(seed) {
    if (const QString refusal = pencilRefusal(scene_); !refusal.isEmpty())
        throw InputError(refusal);
    resetRun(scene_);
    refit(scene_);
    scene_.pinned.clear();
    scene_.display.followed = 0;
    scene_.plan.training.shuffle = false;
    scene_.plan.training.rate = tidy(scene_.plan.training.rate, 2);
}

double Variants::size(double grain, int count) {
    return tidy(grain * (1 + random_.below(count * fineness_)) / fineness_);
}

double Variants::eitherSign(double grain, int count) {
    const double sign = random_.below(3) == 0 ? -1 : 1;
    return sign * size(grain, count);
}

void Variants::drawTargets(Matrix& targets, int row) {
    const Dataset& data = *scene_.plan.problem.data();
    const Activation f = scene_.plan.problem.network().output();
    const Interval classes = scene_.plan.problem.classes();
    if (data.isOneHot() || f == Activation::Softmax) {
        targets.col(row).setConstant(f == Activation::Softmax ? 0 : classes.from);
        targets(random_.below(targets.rows()), row) = 1;
        return;
    }
    for (int j = 0; j < targets.rows(); ++j)
        if (data.hasClasses() && f != Activation::Linear) // the second row sees to it that both classes occur
            targets(j, row) = classes.at(row == 1 ? 1 - classes.shareOf(targets(j, 0)) : random_.below(2));
        else if (saturates(f))
            targets(j, row) = size(0.1, 9);
        else
            targets(j, row) = size(0.5, 6);
}

Examples Variants::drawRows() {
    const Dataset& data = *scene_.plan.problem.data();
    const bool turnsLine = definitionOf(scene_.plan.training.rule).needs == Needs::Line;
    const int rows = std::min(data.rows(), mostPencilRows);
    Examples examples{{}, Matrix(data.ownInputCount(), rows), Matrix(data.targetCount(), rows), {}, {}, {}};
    for (int row = 0; row < rows; ++row) {
        for (int k = 0; k < data.ownInputCount(); ++k)
            examples.inputs.edit()(k, row) = turnsLine ? size(1, 2 * rows + 2) : eitherSign(0.5, 4);
        drawTargets(examples.targets, row);
        if (turnsLine) // near some line through the origin
            examples.targets(0, row) = tidy(examples.inputs(0, row) * (1 + size(0.1, 10)));
    }
    return examples;
}

Plan Variants::drawPlan() {
    Plan plan = scene_.plan;
    for (double& value : plan.start)
        value = eitherSign(0.1, plan.problem.formula() ? 20 : 9);
    if (plan.problem.hasNetwork())
        plan.problem.fitting().data = std::make_shared<const Dataset>(
            drawRows(), Preparation{Scaling::None, plan.problem.data()->preparation().derived});
    return plan;
}

std::optional<Scene> Variants::search(int leastFineness) {
    constexpr int triesEach = 400;
    // The last slope still shows in four decimals.
    for (const auto& [fineness, leastSlope] : {std::pair{1, 2e-3}, {1, 2e-4}, {5, 2e-4}, {50, 1e-4}}) {
        fineness_ = std::max(fineness, leastFineness);
        for (int tried = 0; tried < triesEach; ++tried) {
            giveWay();
            const auto plan = std::make_shared<const Plan>(drawPlan());
            if (plan->problem.data() && hasRepeatedRow(*plan->problem.data()))
                continue;
            Run run(plan, scene_.stop);
            const Frame frame = frameOf(run, {.withVerdict = false});
            if (!isWorthWorking(frame, leastSlope) || endings_.contains(endingOf(frame)))
                continue;
            endings_ << endingOf(frame);
            Scene variant = scene_;
            variant.plan = *plan;
            return variant;
        }
    }
    return std::nullopt;
}

Scene Variants::next() {
    if (auto variant = search(1))
        return std::move(*variant);
    giveUp();
}

Scene Variants::ofStream(Scene scene, std::uint32_t seed, std::uint64_t stream) {
    constexpr int mostSearches = 5; // nobody is to be left without numbers by bad luck
    Variants variants(std::move(scene), seed);
    variants.random_ = Random(seed, stream);
    for (int searches = 0; searches < mostSearches; ++searches)
        if (auto variant = variants.search(finenessForMany(variants.scene_.plan)))
            return std::move(*variant);
    variants.giveUp();
}

void Variants::giveUp() const {
    throw InputError(
        endings_.isEmpty()
            ? VariantText::tr("No friendly numbers were found that give every weight of this model a "
                              "gradient. Try fewer layers, or another activation.")
            : VariantText::tr("Only %n different variant(s) of this model could be found.", nullptr,
                              static_cast<int>(endings_.size())));
}

} // namespace downhill
