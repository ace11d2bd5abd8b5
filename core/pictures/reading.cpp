#include "core/pictures/reading.h"

#include "core/explain/network_lines.h"
#include "core/explain/quantities.h"
#include "core/explain/symbols.h"
#include "core/model/activations.h"
#include "core/pictures/ink.h"
#include "core/support/withheld.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct ReadingText {
    Q_DECLARE_TR_FUNCTIONS(ReadingText)
};

int answeringOutput(const Reading& reading) {
    return reading.pass.a.back().rows() == 1 ? 0 : classOf(reading.pass.a.back(), 0);
}

/// A softmax has too many terms under its bar for a line, so they are given as their total.
Line shortActivationLine(const Frame& frame, int layer, int neuron) {
    const Signal& z = frame.next->pass.z[layer];
    if (frame.problem().network().layer(layer).activation != Activation::Softmax || !z.allFinite() ||
        std::abs(z.maxCoeff()) > 500)
        return activationLine(frame, layer, neuron);
    const Quantities q(frame);
    const Symbol total =
        Symbol::words(plainText(Expression::overAll(exp(Expression(Symbol{Symbol::Sum}))).symbols()));
    return {q.a(layer, neuron), exp(Expression(q.z(layer, neuron))) / Quantity{total, z.array().exp().sum()}};
}

PrintedLine productLine(const Frame& frame, const Place& place, int decimals) {
    const Quantities q(frame);
    const Expression product = Expression(q.parameter(place)) * q.a(place.layer - 1, place.input);
    const bool isKnown = !isWithheld(q.z(place.layer, place.neuron).value);
    PrintedLine line = print({{{Symbol::Sum}, isKnown ? product.exactly() : withheld}, product}, decimals);
    line.subject = std::exchange(line.symbols, {});
    return line;
}

PrintedLine sumBySigns(const Frame& frame, const Part& neuron, const OpenedSum& sum, int decimals) {
    const Quantities q(frame);
    Expression numbers = Expression(Quantity{{Symbol::Sum}, sum.gains}) - Quantity{{Symbol::Sum}, sum.losses};
    Expression symbols = Expression::overAll(Expression(Symbol{Symbol::Weight}) *
                                             Symbol{neuron.layer == 1 ? Symbol::Input : Symbol::Activation});
    if (frame.problem().network().layer(neuron.layer).hasBias) {
        const Quantity bias = q.parameter({neuron.layer, neuron.neuron, Place::bias});
        for (Expression* side : {&numbers, &symbols})
            *side = frame.problem().conventions().threshold ? *side - bias : *side + bias;
    }
    PrintedLine line = print({q.z(neuron.layer, neuron.neuron), numbers}, decimals);
    line.symbols = symbols.symbols();
    return line;
}

} // namespace

Reading readingOf(const Frame& frame, const Display& display, bool mayAnswer) {
    const Problem& problem = frame.problem();
    const Dataset& data = *problem.data();
    Reading reading;
    const bool isStepsRow =
        display.unit == Unit::Phase || (display.picture == 0 && goesRowByRow(frame.training.rule));
    const bool followsStep =
        isStepsRow && frame.next && (!display.sketch || (display.unit == Unit::Phase && !mayAnswer));
    if (followsStep)
        reading.example = frame.next->followedExample;
    else if (!display.sketch)
        reading.example = exampleOnShow(data, display);
    if (reading.example) {
        reading.pixels = pixelsOf(data, *reading.example);
        reading.truth = classOfExample(data, *reading.example);
    } else if (std::ssize(display.sketch->pixels) == data.ownInputCount()) {
        reading.pixels = display.sketch->pixels;
    } else {
        reading.pixels.assign(data.ownInputCount(), inkOf(data).blank);
        reading.isBlank = true;
    }
    reading.pass = followsStep ? frame.next->pass : passOf(problem, frame.parameters(), reading.pixels);
    bool hides = !mayAnswer;
    for (int l = 1; l <= problem.network().depth() && (!followsStep || display.unit != Unit::Phase); ++l) {
        hides = hides || !reading.pass.z[l].allFinite(); // past an overflow there is nothing to tell
        if (hides) {
            reading.pass.z[l].setConstant(withheld);
            reading.pass.a[l].setConstant(withheld);
        }
    }
    if (reading.isKnown())
        reading.said = Scorer(problem).classSaid(reading.pass.a.back(), 0);
    return reading;
}

int exampleOnShow(const Dataset& data, const Display& display) {
    return display.picture > 0 && display.picture <= data.examples().count() ? display.picture - 1
                                                                             : firstExample(data, true);
}

bool isHeldOut(const Dataset& data, int example) {
    return std::ranges::binary_search(data.testExamples(), example);
}

int exampleOfRow(const Dataset& data, bool heldOut, int row) {
    return heldOut ? data.testExamples()[row] : data.exampleOf(row);
}

int firstExample(const Dataset& data, bool heldOut) {
    return exampleOfRow(data, heldOut && data.test(), 0);
}

int exampleBeside(const Dataset& data, int example, int direction) {
    const bool heldOut = isHeldOut(data, example);
    const int count = heldOut ? data.test()->rows() : data.rows();
    const std::vector<int>& held = data.testExamples();
    const auto heldBefore = static_cast<int>(std::ranges::lower_bound(held, example) - held.begin());
    const int row = heldOut ? heldBefore : example - heldBefore;
    return exampleOfRow(data, heldOut, (row + direction + count) % count);
}

Part spokesmanOf(const Frame& frame, const Reading& reading) {
    const Network& network = frame.problem().network();
    const Signals& pass = reading.pass;
    if (!reading.isKnown())
        return Part::ofNeuron(1, 0);
    const bool isLone = pass.a.back().rows() == 1;
    const int answer = answeringOutput(reading);
    if (network.depth() == 1)
        return Part::ofNeuron(1, answer);
    Vector worth = network.weights(network.depth(), frame.parameters()).row(answer).transpose();
    if (isLone && reading.said == 0)
        worth = -worth;
    for (int l = network.depth() - 1; l > 1; --l) {
        const Vector z = pass.z[l].col(0);
        const std::vector<double> slopes = sampleActivation(network.layer(l).activation, spanOf(z)).slopes;
        Vector before(network.width(l - 1));
        for (int j = 0; j < network.width(l); ++j)
            before += worth[j] * slopes[j] * network.weights(l, frame.parameters()).row(j).transpose();
        worth = before;
    }
    int best = 0;
    for (int j = 1; j < network.width(1); ++j)
        if (worth[j] * pass.a[1](j, 0) > worth[best] * pass.a[1](best, 0))
            best = j;
    return Part::ofNeuron(1, best);
}

Part neuronToOpen(const Frame& frame, const Reading& reading, const Part& selected) {
    const Network& network = frame.problem().network();
    if (selected.isParameter() && selected.parameter < network.parameterCount()) {
        const Place place = network.placeOf(selected.parameter);
        return Part::ofNeuron(place.layer, place.neuron);
    }
    return network.has({selected.layer, selected.neuron, 0}) ? selected : spokesmanOf(frame, reading);
}

double greatestWeight(const Frame& frame, int layer) {
    const double greatest =
        frame.problem().network().weights(layer, frame.parameters()).cwiseAbs().maxCoeff();
    return greatest > 0 ? greatest : 1;
}

OpenedSum openSum(const Frame& frame, const Reading& reading, const Part& neuron, int decimals,
                  std::optional<int> term) {
    // Lines are written from a step's record, so this picture's pass is given the form of one.
    Frame told;
    told.inForce = frame.inForce;
    told.cleared = frame.parameters();
    told.next.emplace().pass = reading.pass;

    const auto weights = frame.problem().network().weights(neuron.layer, frame.parameters());
    const bool isKnown = !isWithheld(reading.pass.z[neuron.layer](neuron.neuron, 0));
    OpenedSum sum;
    for (int k = 0; k < weights.cols(); ++k) {
        const double product = sum.inputs.emplace_back(reading.pass.a[neuron.layer - 1](k, 0)) *
                               sum.weights.emplace_back(weights(neuron.neuron, k));
        sum.products.push_back(isKnown ? product : withheld);
        (product < 0 ? sum.losses : sum.gains) += std::abs(product);
    }
    if (!isKnown)
        sum.gains = sum.losses = withheld;
    sum.lines = {sumBySigns(told, neuron, sum, decimals),
                 print(shortActivationLine(told, neuron.layer, neuron.neuron), decimals)};
    if (neuron.layer + 1 == frame.problem().network().depth() && reading.said && !reading.isBlank)
        sum.lines.push_back(
            productLine(told, {neuron.layer + 1, answeringOutput(reading), neuron.neuron}, decimals));
    if (term && *term < weights.cols())
        sum.term = productLine(told, {neuron.layer, neuron.neuron, *term}, decimals);
    return sum;
}

QString shortClassName(const Problem& problem, int index) {
    return classLabel(problem, index).simplified().left(40);
}

QString noPicturesNote() {
    return ReadingText::tr("This view is for data whose rows are pictures, such as the handwritten digits.");
}

QStringList readingWords(const Problem& problem, std::optional<int> truth, std::optional<int> said) {
    const auto name = [&problem](int index) { return shortClassName(problem, index); };
    if (!truth)
        return {said ? ReadingText::tr("Read as %1").arg(name(*said)) : ReadingText::tr("No clear answer")};
    if (!said)
        return {name(*truth) + ',', ReadingText::tr("no clear answer")};
    return {name(*truth) + ',',
            said == truth ? ReadingText::tr("read rightly") : ReadingText::tr("read as %1").arg(name(*said))};
}

} // namespace downhill
