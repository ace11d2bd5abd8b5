#include "core/practice/drill.h"

#include "core/explain/quantities.h"
#include "core/practice/variants.h"
#include "core/scene/scene_file.h"
#include "core/support/input_error.h"

#include "core/practice/slips.h"
#include <cmath>

namespace downhill {
namespace {

/// A slip that is another book's way can be made only where the exercise goes the other way.
Conventions conventionsAgainst(Slip slip, Conventions conventions) {
    switch (slip) {
    case Slip::HalfKept:
    case Slip::HalfLeftOut:
    case Slip::HalfPutIn: conventions.half = slip != Slip::HalfPutIn; break;
    case Slip::SumForMean:
    case Slip::MeanForSum: conventions.sum = slip == Slip::MeanForSum; break;
    case Slip::DescentDelta: conventions.delta = DeltaSign::Gradient; break;
    case Slip::GradientDelta: conventions.delta = DeltaSign::Descent; break;
    case Slip::ThresholdForBias:
    case Slip::BiasForThreshold: conventions.threshold = slip == Slip::BiasForThreshold; break;
    default: break;
    }
    return conventions;
}

Activation thresholdFor(const WeakSpot& spot, const Book& book) {
    const Activation own = book.perceptron ? book.perceptron->activation : Activation::Step;
    const bool hasSigns = definitionOf(own).range.from < 0;
    if (definitionOf(spot.rule).needs == Needs::Signs || spot.slip == Slip::BitsForSigns ||
        spot.slip == Slip::ByMargin)
        return hasSigns ? own : Activation::Sign;
    return hasSigns && spot.slip == Slip::SignsForBits ? Activation::Step : own;
}

Fitting drillFitting(const WeakSpot& spot, const Book& book, Random& random) {
    const bool isMatched = definitionOf(spot.loss).isMatched();
    const Activation smooth = isMatched || random.below(2) == 0 ? Activation::Sigmoid : Activation::Tanh;
    const bool fitsHiddenDelta =
        spot.loss == Loss::Quadratic && (spot.slip == Slip::Unknown || spot.slip == Slip::SlopeLeftOut ||
                                         spot.slip == Slip::SlopeAtActivation);
    const bool turnsLine = definitionOf(spot.rule).needs == Needs::Line;
    std::vector<Layer> layers{{1, smooth}};
    if (turnsLine)
        layers = {{1, Activation::Linear, false}};
    else if (trainsThresholds(spot.rule))
        layers = {{1, thresholdFor(spot, book)}};
    else if (isOfRows(spot.slip))
        layers = {{1, Activation::Linear}};
    else if (spot.slip == Slip::UpdatedWeights ||
             (spot.topic == Topic::Delta && fitsHiddenDelta && random.below(2) == 0))
        layers = {{1, smooth}, {2, smooth}};

    // Variants draws the numbers; these only say how many there are, and whether the targets are classes.
    const int inputs = turnsLine ? 1 : 2;
    const int rows = isOfRows(spot.slip) ? 3 : 1;
    const double target =
        trainsThresholds(spot.rule) || isMatched ? definitionOf(layers.back().activation).range.from : 0.5;
    Examples examples{
        {}, Matrix(Matrix::Ones(inputs, rows)), Matrix::Constant(layers.back().neurons, rows, target), {}, {},
        {}};
    return {std::make_shared<const Dataset>(std::move(examples)),
            Network(inputs, layers),
            {},
            spot.loss,
            conventionsAgainst(spot.slip, book.conventions)};
}

Scene drillModel(const WeakSpot& spot, const Book& book, Random& random) {
    Scene scene;
    if (spot.ofFormula) {
        scene = parseScene(QString(R"({"format": 1, "formula": {"expression": "%1x^2 %2 x*y + %3y^2"}})")
                               .arg(2 + random.below(3))
                               .arg(random.below(2) == 0 ? '+' : '-')
                               .arg(2 + random.below(3)));
    } else {
        scene.plan.problem = drillFitting(spot, book, random);
        scene.plan.start.setZero(scene.plan.problem.parameterCount());
    }
    constexpr std::array rates{0.1, 0.2, 0.5};
    scene.plan.training.rule = spot.rule;
    scene.plan.training.tuning = Tuning::defaultsFor(spot.rule);
    scene.plan.training.rate = rates[random.below(rates.size())];
    return scene;
}

/// Variants keep every sum off the threshold. Halves are exact in binary, so this one is exactly on it.
void putSumOnThreshold(Plan& plan) {
    const int bias = plan.problem.network().indexOf({1, 0, Place::bias});
    plan.start[bias] = 0;
    for (int input = 0; input < bias; ++input) {
        plan.start[input] = std::ceil(2 * plan.start[input]) / 2 + 1;
        plan.start[bias] -= plan.start[input] * plan.problem.data()->inputs()(input, 0);
    }
}

bool setsTrap(const Frame& frame, const Query& question, Slip slip) {
    constexpr double plainGap = 1e-3;
    return slip == Slip::Unknown ||
           std::ranges::any_of(
               slipsThatShow(frame, question, DrillQuestion::decimals), [&](const Attempt& made) {
                   return made.slip == slip && std::abs(made.value - question.line.result.value) >= plainGap;
               });
}

/// A δ comes with both z and a, so that the student has to choose.
DrillQuestion withTemptations(DrillQuestion drill, Slip slip) {
    if (drill.question.topic != Topic::Delta)
        return drill;
    const Quantities q(*drill.frame);
    const Part neuron = drill.question.line.result.part;
    std::vector<Quantity>& given = drill.question.given;
    if (slip == Slip::UpdatedWeights)
        for (const Quantity& weight : given)
            if (weight.role == Role::Weight)
                drill.updated.push_back(q.updated(weight.part.parameter));
    const std::array own{q.z(neuron.layer, neuron.neuron), q.a(neuron.layer, neuron.neuron)};
    std::erase_if(given, [&own](const Quantity& one) {
        return std::ranges::count(own, one.symbol, &Quantity::symbol) > 0;
    });
    given.insert(given.begin(), own.begin(), own.end());
    return drill;
}

} // namespace

std::optional<DrillQuestion> drillQuestionFor(const WeakSpot& spot, const Book& book, std::uint32_t seed) {
    constexpr int mostModels = 40;
    Random random(seed, 1);
    for (int tried = 0; tried < mostModels; ++tried) {
        Scene scene = drillModel(spot, book, random);
        try {
            scene = Variants(scene, static_cast<std::uint32_t>(random.next())).next();
        } catch (const InputError&) { // the rule does not suit the model
            return std::nullopt;
        }
        if (spot.slip == Slip::OtherTie && scene.plan.problem.hasNetwork() && trainsThresholds(spot.rule))
            putSumOnThreshold(scene.plan);
        Run run(std::make_shared<const Plan>(scene.plan), scene.stop);
        const auto frame = std::make_shared<const Frame>(frameOf(run, {.withVerdict = false}));
        std::vector<Query> questions = questionsOf(*frame);
        std::erase_if(questions, [&](const Query& question) {
            return question.topic != spot.topic || !setsTrap(*frame, question, spot.slip);
        });
        if (!questions.empty())
            return withTemptations({frame, questions[random.below(static_cast<int>(questions.size()))]},
                                   spot.slip);
    }
    return std::nullopt;
}

std::vector<WeakSpot> drillFor(const std::vector<WeakPoint>& points) {
    constexpr std::size_t mostPoints = 4;
    constexpr std::size_t mostQuestions = 8;
    constexpr std::size_t questionsEach = 3;
    const bool allGone =
        std::ranges::all_of(points, [](const WeakPoint& point) { return point.trend == Trend::Gone; });
    std::vector<std::vector<WeakSpot>> due;
    for (const WeakPoint& point : points) {
        if (due.size() == mostPoints || (point.trend == Trend::Gone && !allGone))
            continue;
        due.emplace_back();
        for (const auto& [trend, spot] : point.spots)
            if (trend == point.trend)
                due.back().push_back(spot);
    }
    std::vector<WeakSpot> drill;
    for (std::size_t turn = 0; turn < std::min(mostQuestions, questionsEach * due.size()); ++turn) {
        const std::vector<WeakSpot>& spots = due[turn % due.size()];
        drill.push_back(spots[turn / due.size() % spots.size()]);
    }
    return drill;
}

std::vector<WeakSpot> drillOfEverything() {
    std::vector<WeakSpot> drill;
    for (const Topic topic : Practice().topics)
        drill.push_back({Slip::Unknown, topic});
    return drill;
}

} // namespace downhill
