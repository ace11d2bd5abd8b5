#include "core/scene/starter.h"

#include "core/data/bundled.h"
#include "core/data/generators.h"
#include "core/scene/book.h"
#include "core/scene/edits.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"
#include "core/support/ticks.h"
#include "core/training/neighbourhood.h"
#include "core/training/yardstick.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct StarterText {
    Q_DECLARE_TR_FUNCTIONS(StarterText)
};

Activation outputFor(const Dataset& data) {
    if (!data.hasClasses() || data.lowClass() == -1) // a table's −1 and +1 are still here only as amounts
        return Activation::Linear;
    return data.isOneHot() ? Activation::Softmax : Activation::Sigmoid;
}

std::vector<Layer> hiddenLayersFor(Shape shape) {
    switch (shape) {
    case Shape::Xor: return {{4, Activation::Tanh}};
    case Shape::Sine:
    case Shape::Quadrants:
    case Shape::Circle:
    case Shape::Moons: return {{6, Activation::Tanh}};
    case Shape::Bumps:
    case Shape::Spiral: return {{10, Activation::Tanh}, {10, Activation::Tanh}};
    default: return {};
    }
}

/// Well inside the stability limit 2/λ, with λ taken at zero weights, where a sigmoid is steepest.
double safeRate(const Plan& plan) {
    const double curvature = greatestCurvature(plan, plan.start);
    return curvature > 0 ? tidy(0.4 / curvature, 1) : 0.1;
}

StepCount stepsOfEpochs(const Plan& plan, int epochs) {
    const int rows = plan.problem.rows();
    const int batch = plan.training.batchSize(rows);
    return StepCount{epochs} * ((rows + batch - 1) / batch);
}

/// A step moves a neuron's sum in proportion to this.
double meanSquaredLength(const Dataset& data) {
    const Inputs some = data.inputs().picked(evenSample(data.rows(), 200));
    return some.middleCols(0, some.cols()).colwise().squaredNorm().mean();
}

/// A hidden layer and small shuffled batches, as in Nielsen's book.
void suitPictures(Scene& scene) {
    Plan& plan = scene.plan;
    Fitting& fitting = plan.problem.fitting();
    const Dataset& data = *fitting.data;
    const int hidden = std::clamp(data.targetCount(), data.inputCount() > 200 ? 30 : 16, 64);
    fitting.network = Network(data.inputCount(), {{hidden, Activation::Tanh}, fitting.network.layer(1)});
    fitting.loss = Loss::CrossEntropy;
    // A few rows cannot wear the random start off the weights' pictures, so a penalty does.
    fitting.penalty.l2 = data.rows() >= 500 && data.rows() < 5000 ? 0.002 : 0;
    plan.start = fitting.network.randomParameters(plan.training.seed);
    plan.training.rate = tidy(3 / std::clamp(meanSquaredLength(data), 30.0, 1e30), 1);
    plan.training.batch = 10;
    plan.training.shuffle = true;
    const int epochs = std::clamp(600'000 / data.rows(), 5, std::max(40, 20'000 / data.rows()));
    scene.stop.steps = stepsOfEpochs(plan, epochs);
    scene.stop.lossChange = 0; // batches never settle
    scene.display.speed = tidy(static_cast<double>(scene.stop.steps) / 12, 1);
}

/// Every step takes all the rows, so that the run settles on the exact answer. A huge table gets fewer steps
/// at a time or, if it has classes, which need no exact weights, batches.
void suitTable(Scene& scene) {
    constexpr double budgetPerRun = 1e11;
    Plan& plan = scene.plan;
    const double affordable = budgetPerRun / plan.problem.cost();
    const DatasetPtr& sample = plan.problem.data()->sample();
    plan.start.setZero(plan.problem.parameterCount());
    if (affordable < 1000 && plan.problem.isClassifier() && sample) {
        Plan trial = plan;
        trial.problem.fitting().data = sample;
        plan.training = {.rate = safeRate(trial), .batch = 200, .shuffle = true};
        scene.stop.steps = stepsOfEpochs(plan, 20);
        scene.stop.lossChange = 0;
        scene.display.speed = Display::flatOut;
        return;
    }
    plan.training.rate = safeRate(plan);
    scene.stop.lossChange = suitedLossChange(plan);
    scene.stop.steps =
        std::llround(tidy(std::clamp(affordable, 200.0, static_cast<double>(scene.stop.steps)), 1));
}

/// Another data set is worked in the same book.
void keepBookOf(const Scene& old, Scene& fresh) {
    useBook(fresh, {old.plan.problem.conventions()}, RateChosenBy::Downhill);
    fresh.lettering = old.lettering;
}

void refuseExcess(const Problem& problem) {
    if (const QString excess = problem.excess(); !excess.isEmpty())
        throw InputError(excess);
}

} // namespace

Scene starterScene() {
    Scene scene;
    scene.title = StarterText::tr("Rolling downhill");
    scene.notes = StarterText::tr(
        "One neuron learns to tell apples from pears.\n"
        "**Drag the line** between them. The neuron's weights change, and the ball moves over the surface of "
        "their error.\n"
        "Press **Play**, and the ball rolls downhill by itself.");
    scene.plan.problem = Fitting{std::make_shared<const Dataset>(generate(usualRecipe(Shape::Fruit))),
                                 Network(2, {{1, Activation::Sigmoid, false}})};
    scene.plan.start = vectorOf({-3.4, 1.6});
    scene.plan.training.rate = 12;
    scene.stop.lossChange = 1e-8;
    scene.surface = {.x = 0, .y = 1, .region = Region{{-4, 6}, {-6, 4}}, .automatic = true};
    return scene;
}

Scene sceneFor(Examples examples, Scaling scaling) {
    Scene scene;
    scene.title = examples.name;
    Plan& plan = scene.plan;
    Preparation preparation{scaling};
    // A network can learn pictures by heart, so only some that it has not seen tell how well it reads.
    if (examples.picture && examples.testSet.count == 0 && examples.count() >= 500)
        preparation.testShare = 0.2;
    const auto data = std::make_shared<const Dataset>(std::move(examples), preparation);
    plan.problem = Fitting{data,
                           Network(data->inputCount(), {{data->targetCount(), outputFor(*data), true}}),
                           {},
                           outputFor(*data) == Activation::Softmax ? Loss::CrossEntropy : Loss::Quadratic};
    if (data->targetCount() > limits::neuronsPerLayer)
        throw InputError(StarterText::tr("These columns need a network past the limit of %1 outputs.")
                             .arg(limits::neuronsPerLayer));
    refuseExcess(plan.problem);
    if (data->examples().picture && outputFor(*data) != Activation::Linear)
        suitPictures(scene);
    else
        suitTable(scene);
    refuseExcess(plan.problem);
    scene.surface = SurfaceAxes::defaultFor(plan);
    return scene;
}

void useDigits(Scene& scene) {
    Scene fresh = sceneFor(examplesOf(Bundle::Digits), Scaling::Range);
    fresh.notes = StarterText::tr("The digits were collected by E. Alpaydin and C. Kaynak in 1998 (UCI "
                                  "Machine Learning Repository, CC BY 4.0).");
    keepBookOf(scene, fresh);
    fresh.display.decimals = scene.display.decimals;
    scene = std::move(fresh);
}

void useShape(Scene& scene, Shape shape) {
    const Problem old = scene.plan.problem;
    Scene fresh = sceneFor(generate(usualRecipe(shape)), Scaling::None);
    const DatasetPtr data = fresh.plan.problem.data();
    if (old.network().depth() > 1 && old.data()->classCount() == data->classCount() &&
        old.data()->ownInputCount() == data->ownInputCount()) {
        setData(scene, std::make_shared<const Dataset>(data->examples(), old.data()->preparation()));
        fresh.plan = scene.plan;
        fresh.stop = scene.stop;
        fresh.surface = SurfaceAxes::defaultFor(fresh.plan);
    } else if (std::vector<Layer> layers = hiddenLayersFor(shape); !layers.empty()) {
        layers.push_back(fresh.plan.problem.network().layer(1));
        Problem& problem = fresh.plan.problem;
        problem.fitting().network = Network(data->inputCount(), layers);
        problem.fitting().loss = data->hasClasses() ? Loss::CrossEntropy : Loss::Quadratic;
        fresh.plan.start = problem.network().randomParameters(1);
        fresh.plan.training = {.rule = Rule::Adam, .rate = 0.02};
        fresh.stop.steps = 2000;
        fresh.surface = SurfaceAxes::defaultFor(fresh.plan);
        scene.display.speed =
            scene.display.speed == Display::flatOut ? Display::flatOut : std::max(scene.display.speed, 100.0);
    }
    keepBookOf(scene, fresh);
    fresh.display = scene.display;
    fresh.display.selected = fresh.display.followed = 0;
    fresh.pinned = scene.pinned;
    scene = std::move(fresh);
}

} // namespace downhill
