#include "core/homework/draft.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/explain/term_expressions.h"
#include "core/explain/verdict_words.h"
#include "core/homework/pasted_matrix.h"
#include "core/homework/solution.h"
#include "core/scene/edits.h"
#include "core/support/limits.h"
#include "core/training/yardstick.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace downhill {
namespace {

struct DraftText {
    Q_DECLARE_TR_FUNCTIONS(DraftText)
};

std::vector<int> readSizes(const QString& text) {
    static const QRegularExpression between(R"(\s*(?:->|[-‐‑–—−→>x×х*,;:])\s*|\s+)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    const auto refusal = [](const QString& cause) {
        return DraftError("sizes", DraftText::tr("Layer sizes: %1").arg(cause));
    };
    std::vector<int> widths;
    std::int64_t parameters = 0;
    for (const QString& part : text.trimmed().split(between)) {
        const int width = part.toInt();
        if (width < 1 && !part.isEmpty())
            throw refusal(DraftText::tr("“%1” is not a whole number above 0.").arg(part.left(20)));
        parameters += widths.empty() ? 0 : std::int64_t{width} * (widths.back() + std::int64_t{1});
        if (parameters > Draft::mostParameters)
            throw refusal(
                DraftText::tr("the form takes at most %1 weights and biases.").arg(Draft::mostParameters));
        widths.push_back(width);
    }
    if (widths.size() < 2 || std::ranges::count(widths, 0) > 0)
        throw refusal(
            DraftText::tr("type the number of inputs and then the neurons of each layer, as in 2-2-1."));
    if (widths.size() > Draft::mostLayers + 1)
        throw refusal(
            DraftText::tr("the form takes at most %1 layers after the inputs.").arg(Draft::mostLayers));
    return widths;
}

std::optional<std::vector<int>> usableSizes(const QString& text) {
    try {
        return readSizes(text);
    } catch (const DraftError&) {
        return std::nullopt;
    }
}

QString withOtherSign(const QString& typed) {
    const QString text = typed.trimmed();
    const double value = loneNumber(text).value_or(0);
    if (value == 0)
        return typed;
    const QString turned = QStringLiteral("-−–").contains(text.front()) ? text.mid(1) : "−" + text;
    return loneNumber(turned) == -value ? turned : "−(" + QString(text).replace(',', '.') + ')';
}

Blank parameterBlank(const Problem& model, int index) {
    return {model.parameterName(index), writtenParameter(model, index).symbol};
}

Blank penaltyBlank(const QString& number) {
    return {'l' + number, Symbol::tagged(Symbol::Penalty, number), 0, {0, 1e6}, "0"};
}

Blank constantBlank(const RuleConstant& constant, Rule rule) {
    return {constant.name, symbolOf(constant.letter, rule), 0,
            constant.range.value_or(Interval{1e-300, 1e150}),
            shortText(Tuning::defaultsFor(rule).*constant.value)};
}

} // namespace

QString Blank::name() const {
    return row > 0 ? DraftText::tr("%1 in row %2").arg(plainText(symbol)).arg(row) : plainText(symbol);
}

Draft::Draft(const Book& book, Fields fields) : fields_(std::move(fields)) {
    if (!fields_.contains("shape"))
        setSizes("2-2-1");
    setBook(book);
}

void Draft::set(const QString& field, const QString& text) {
    if (text.isEmpty())
        fields_.remove(field);
    else
        fields_[field] = text;
}

bool Draft::hasNumbers() const {
    return std::any_of(fields_.keyBegin(), fields_.keyEnd(),
                       [](const QString& field) { return field.endsWith(']') || field == rate().field; });
}

void Draft::setBook(const Book& book) {
    book_ = book;
    if (fields_.contains("thresholds") == book.conventions.threshold)
        return;
    set("thresholds", book.conventions.threshold ? "yes" : "");
    for (auto [field, text] : fields_.asKeyValueRange())
        if (field.startsWith("b["))
            text = withOtherSign(text);
}

void Draft::setSizes(const QString& text) {
    set("sizes", text);
    if (usableSizes(text))
        set("shape", text);
}

void Draft::checkSizes() const {
    readSizes(text("sizes"));
}

std::vector<int> Draft::widths() const {
    return usableSizes(text("shape")).value_or(std::vector{2, 2, 1});
}

int Draft::rows() const {
    return std::clamp(text("rows").toInt(), 1, mostRows());
}

int Draft::mostRows() const {
    const std::vector<int> sizes = widths();
    return std::min(WorkedSolution::mostRows, mostValues / (sizes.front() + sizes.back()));
}

QString Draft::activationField(int layer, int depth) {
    return layer == depth ? QStringLiteral("output") : "hidden" + QString::number(layer);
}

Activation Draft::activation(int layer, int depth) const {
    const auto chosen = fromName<Activation>(text(activationField(layer, depth)));
    if (chosen && (chosen != Activation::Softmax || (layer == depth && widths().back() > 1)))
        return *chosen;
    if (layer < depth)
        return layer > 1 ? activation(layer - 1, depth) : Activation::Sigmoid;
    switch (definitionOf(fromName<Rule>(text("rule")).value_or(Rule::GradientDescent)).needs) {
    case Needs::Thresholds: return book_.perceptron.value_or(PerceptronForm{}).activation;
    case Needs::Signs: return Activation::Sign;
    case Needs::Line: return Activation::Linear;
    case Needs::Gradient: break;
    }
    return Activation::Sigmoid;
}

BiasUse Draft::biases() const {
    return fromName<BiasUse>(text("biases"))
        .value_or(definitionOf(rule()).needs == Needs::Line ? BiasUse::None : BiasUse::Learn);
}

/// “The perceptron rule” is the book's form of it.
Rule Draft::rule() const {
    const auto chosen = fromName<Rule>(text("rule"));
    const Activation output = activation(1, 1);
    const bool isPerceptron =
        chosen ? chosen == Rule::Perceptron : widths().size() == 2 && isThreshold(output);
    if (!isPerceptron)
        return chosen.value_or(Rule::GradientDescent);
    return book_.perceptron && book_.perceptron->activation == output ? book_.perceptron->rule
                                                                      : Rule::Perceptron;
}

int Draft::batch() const {
    const int batch = text("batch").toInt();
    return batch > 0 && batch < rows() ? batch : Training::allRows;
}

Problem Draft::model() const {
    const std::vector<int> sizes = widths();
    const int depth = static_cast<int>(sizes.size()) - 1;
    const BiasUse use = biases();
    std::vector<Layer> layers;
    layers.reserve(depth);
    for (int l = 1; l <= depth; ++l)
        layers.push_back({sizes[l], activation(l, depth),
                          use != BiasUse::None && (use != BiasUse::HiddenOnly || l < depth)});
    const Loss loss = fromName<Loss>(text("loss")).value_or(Loss::Quadratic);
    return Fitting{.network = Network(sizes.front(), layers),
                   .loss = definitionOf(loss).suits(layers.back().activation) ? loss : Loss::Quadratic,
                   .conventions = book_.conventions};
}

Blanks Draft::weights(int layer) const {
    const Problem problem = model();
    const Network& network = problem.network();
    const bool byInput = book_.lettering.inputFirst;
    Blanks blanks(network.width(byInput ? layer - 1 : layer));
    for (int neuron = 0; neuron < network.width(layer); ++neuron)
        for (int input = 0; input < network.width(layer - 1); ++input)
            blanks[byInput ? input : neuron].push_back(
                parameterBlank(problem, network.indexOf({layer, neuron, input})));
    return blanks;
}

std::vector<Blank> Draft::biases(int layer) const {
    const Problem problem = model();
    std::vector<Blank> blanks;
    for (Place place{layer, 0, Place::bias}; problem.network().has(place); ++place.neuron)
        blanks.push_back(parameterBlank(problem, problem.network().indexOf(place)));
    return blanks;
}

Blanks Draft::weightsAndBiases(int layer, bool biasesFirst) const {
    Blanks both = weights(layer);
    const std::vector<Blank> added = biases(layer);
    if (book_.lettering.inputFirst && !added.empty())
        both.insert(biasesFirst ? both.begin() : both.end(), added);
    else
        for (std::size_t row = 0; row < added.size(); ++row)
            both[row].insert(biasesFirst ? both[row].begin() : both[row].end(), added[row]);
    return both;
}

Blanks Draft::values(int rows) const {
    const Network network = model().network();
    Blanks blanks(rows);
    for (int row = 0; row < rows; ++row) {
        const auto add = [&](const char* letter, int index, const Symbol& symbol) {
            blanks[row].push_back({QString("%1[%2,%3]").arg(letter).arg(row + 1).arg(index + 1), symbol,
                                   rows > 1 ? row + 1 : 0});
        };
        for (int k = 0; k < network.width(0); ++k)
            add("x", k, outputSymbol(network, 0, k));
        for (int j = 0; j < network.width(network.depth()); ++j)
            add("y", j, targetSymbol(network, j));
    }
    return blanks;
}

Blank Draft::rate() {
    return {"rate", {Symbol::Rate}, 0, {limits::smallestRate, limits::largestRate}};
}

std::vector<Blank> Draft::extras() const {
    std::vector<Blank> blanks;
    for (const RuleConstant& constant : ruleConstants)
        if (definitionOf(rule()).reads(constant.letter))
            blanks.push_back(constantBlank(constant, rule()));
    if (!goesRowByRow(rule()))
        blanks.insert(blanks.end(), {penaltyBlank("1"), penaltyBlank("2")});
    return blanks;
}

double Draft::number(const Blank& blank) const {
    const QString typed = text(blank.field).trimmed();
    const auto value = loneNumber(typed.isEmpty() ? blank.usual : typed);
    if (value && blank.allowed.contains(*value))
        return *value;
    if (typed.isEmpty())
        throw DraftError(blank.field, DraftText::tr("%1 is empty.").arg(blank.name()));
    if (!value)
        throw DraftError(blank.field,
                         DraftText::tr("%1: “%2” is not a number.").arg(blank.name(), typed.left(30)));
    throw DraftError(blank.field, DraftText::tr("%1: “%2” is not between %3 and %4.")
                                      .arg(blank.name(), typed.left(30), shortText(blank.allowed.from),
                                           shortText(blank.allowed.to)));
}

Draft Draft::withZeros() const {
    Draft filled = *this;
    const Problem problem = model();
    for (int index = 0; index < problem.parameterCount(); ++index)
        if (text(problem.parameterName(index)).trimmed().isEmpty())
            filled.set(problem.parameterName(index), "0");
    return filled;
}

Vector Draft::start() const {
    const Problem problem = model();
    Vector theta(problem.parameterCount());
    for (int index = 0; index < theta.size(); ++index)
        theta[index] = writtenSign(problem, index) * number(parameterBlank(problem, index)) + 0.0;
    return theta;
}

/// Rows that are wholly empty are passed over.
Examples Draft::examples(std::vector<int>& filledRows) const {
    const Blanks blanks = values(rows());
    for (int row = 0; row < rows(); ++row)
        if (std::ranges::any_of(
                blanks[row], [this](const Blank& blank) { return !text(blank.field).trimmed().isEmpty(); }))
            filledRows.push_back(row);
    if (filledRows.empty())
        filledRows.push_back(0);
    const int count = static_cast<int>(filledRows.size());
    Examples typed{{}, Matrix(widths().front(), count), Matrix(widths().back(), count)};
    for (int row = 0; row < count; ++row) {
        std::vector<double> numbers;
        std::ranges::transform(blanks[filledRows[row]], std::back_inserter(numbers),
                               [this](const Blank& blank) { return number(blank); });
        typed.setRow(row, numbers);
    }
    return typed;
}

void Draft::checkRule(const Plan& plan, const std::vector<int>& filledRows) const {
    Obstacle obstacle = findObstacle(plan.problem, plan.training);
    if (!obstacle.blocksSteps())
        return;
    const Blanks blanks = values(rows());
    std::optional<Blank> culprit;
    if (obstacle.kind == Obstacle::SlopeAtZero) {
        obstacle.row = filledRows[obstacle.row];
        culprit = blanks[obstacle.row].front();
    }
    const Interval classes = definitionOf(plan.problem.network().output()).range;
    if (obstacle.kind == Obstacle::PerceptronNeedsClasses || obstacle.kind == Obstacle::SignNeedsClasses)
        for (const int row : filledRows)
            for (const Blank& target : std::span(blanks[row]).subspan(widths().front()))
                if (!culprit && number(target) != classes.from && number(target) != classes.to)
                    culprit = target;
    const Advice advice = adviceOn(obstacle);
    throw DraftError(culprit ? culprit->field : "rule", (culprit ? culprit->name() : advice.headline) + ": " +
                                                            advice.why + ' ' + advice.whatToTry);
}

Scene Draft::scene() const {
    checkSizes();
    Scene scene;
    scene.title = DraftText::tr("My homework");
    Plan& plan = scene.plan;
    plan.problem = model();
    plan.start = start();
    std::vector<int> filledRows;
    plan.problem.fitting().data = std::make_shared<const Dataset>(examples(filledRows));
    setRule(plan.training, rule());
    plan.training.rate = number(rate());
    plan.training.batch = batch();
    for (const RuleConstant& constant : ruleConstants)
        if (definitionOf(rule()).reads(constant.letter))
            plan.training.tuning.*constant.value = number(constantBlank(constant, rule()));
    if (!goesRowByRow(rule()))
        plan.problem.fitting().penalty = {number(penaltyBlank("1")), number(penaltyBlank("2"))};
    for (int index = 0; index < plan.start.size() && biases() == BiasUse::Fixed; ++index)
        plan.training.setFrozen(index, plan.problem.isBias(index));
    checkRule(plan, filledRows);

    scene.stop.lossChange = suitedLossChange(plan);
    scene.surface = SurfaceAxes::defaultFor(plan);
    scene.display.unit = Unit::Phase;
    useBook(scene, {book_.conventions, book_.lettering}); // the perceptron is as it was chosen here
    return scene;
}

} // namespace downhill
