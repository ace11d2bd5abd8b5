#include "core/practice/slips.h"

#include "core/explain/quantities.h"
#include "core/explain/symbols.h"
#include "core/practice/other_books.h"

namespace downhill {
namespace {

using Slips = std::vector<Attempt>;

Slips activationSlips(const Frame& frame, const Part& neuron) {
    const Activation f = frame.problem().network().layer(neuron.layer).activation;
    const double z = Quantities(frame).z(neuron.layer, neuron.neuron).value;
    if (isThreshold(f) || f == Activation::Softmax) // with two possible answers, any slip fits the wrong one
        return {{z, Slip::ActivationLeftOut}};
    return {{z, Slip::ActivationLeftOut},
            {activationAt(f, z - biasOf(frame, neuron)), Slip::BiasLeftOut},
            {activationAt(f, -z), Slip::WrongSign}};
}

/// One row's δ after a slip in its own equation.
Slips deltaSlips(const Frame& frame, const Signals& pass, int layer, int neuron) {
    const Network& network = frame.problem().network();
    if (layer == network.depth() && !frame.problem().hasPlainOutput())
        return {};
    const double blame = frame.problem().conventions().deltaSign() * pass.blame[layer](neuron, 0);
    const double slopeAtA =
        sampleActivation(network.layer(layer).activation, std::array{pass.a[layer](neuron, 0)}).slopes[0];
    Slips slips{{blame, Slip::SlopeLeftOut}, {blame * slopeAtA, Slip::SlopeAtActivation}};
    if (layer < network.depth()) {
        double sent = 0;
        for (int j = 0; j < network.width(layer + 1); ++j)
            sent += frame.next->after.parameters[network.indexOf({layer + 1, j, neuron})] *
                    pass.delta[layer + 1](j, 0);
        slips.push_back({sent * pass.slope[layer](neuron, 0), Slip::UpdatedWeights});
    }
    return slips;
}

/// A gradient inherits the slips of the δ behind it.
Slips gradientSlips(const Frame& frame, const Query& question) {
    const int index = question.line.result.part.parameter;
    const Place place = frame.problem().network().placeOf(index);
    const std::span rows = question.ofBatch ? std::span(frame.next->listed) : std::span(&frame.next->pass, 1);
    const double share = signOfShare(frame.problem(), index) /
                         frame.problem().conventions().divisor(static_cast<int>(rows.size()));
    Slips slips;
    for (const Signals& pass : rows) {
        const double delta = pass.delta[place.layer](place.neuron, 0);
        const double input = place.isBias() ? 1 : pass.a[place.layer - 1](place.input, 0);
        Slips ofRow = deltaSlips(frame, pass, place.layer, place.neuron);
        for (Attempt& slip : ofRow)
            slip.value *= input;
        ofRow.push_back({delta, Slip::InputLeftOut});
        slips.resize(ofRow.size(), {question.line.result.value});
        for (std::size_t i = 0; i < ofRow.size(); ++i)
            slips[i] = {slips[i].value + (ofRow[i].value - delta * input) * share, ofRow[i].slip};
    }
    return slips;
}

Slips updateSlips(const Frame& frame, int index) {
    const double sign = writtenSign(frame.problem(), index);
    const double old = sign * frame.parameters()[index];
    const double change = sign * frame.next->update.change[index];
    Slips slips{{old - change, Slip::WrongWay},
                {old + change / frame.next->rate, Slip::RateLeftOut},
                {change, Slip::ChangeAlone},
                {old, Slip::Unknown}}; // it may look like the new value, roughly rounded

    if (trainsThresholds(frame.training.rule)) {
        const int neuron = frame.problem().network().placeOf(index).neuron;
        const Quantities q(frame);
        const Reaction reaction =
            reactionOf(frame.training.rule, q.z(1, neuron).value, q.a(1, neuron).value, q.y(neuron).value);
        slips.push_back({old + sign * frame.next->rate * reaction.push, Slip::InputLeftOut});
    }
    return slips;
}

Slips ownSlips(const Frame& frame, const Query& question) {
    const Quantity& result = question.line.result;
    if (!frame.problem().hasNetwork() && question.topic != Topic::Update)
        return {};
    switch (question.topic) {
    case Topic::Sum: return {{result.value - biasOf(frame, result.part), Slip::BiasLeftOut}};
    case Topic::Activation: return activationSlips(frame, result.part);
    case Topic::Delta: return deltaSlips(frame, frame.next->pass, result.part.layer, result.part.neuron);
    case Topic::Gradient: return gradientSlips(frame, question);
    case Topic::Update:
        return result.role == Role::Weight ? updateSlips(frame, result.part.parameter) : Slips{};
    case Topic::Error: break;
    }
    return {};
}

} // namespace

double biasOf(const Frame& frame, const Part& neuron) {
    const Place place{neuron.layer, neuron.neuron, Place::bias};
    const Network& network = frame.problem().network();
    return network.has(place) ? frame.parameters()[network.indexOf(place)] : 0;
}

bool isOverRows(const Frame& frame, const Query& question) {
    return question.ofBatch && frame.next->batchSize > 1;
}

bool isOfRows(Slip slip) {
    return slip == Slip::SumForMean || slip == Slip::MeanForSum;
}

std::vector<Attempt> slipsOf(const Frame& frame, const Query& question) {
    const Problem& problem = frame.problem();
    const double value = question.line.result.value;
    const std::vector<Attempt> others = answersOfOtherBooks(frame, question);
    // Where a slip of the step's own and another book give the same number, the slip is the likelier, but for
    // a sum in the place of a mean.
    const auto leads = [](const Attempt& other) { return isOfRows(other.slip) && other.also == Slip::None; };
    Slips slips;
    std::ranges::copy_if(others, std::back_inserter(slips), leads);
    std::ranges::copy(ownSlips(frame, question), std::back_inserter(slips));
    std::ranges::remove_copy_if(others, std::back_inserter(slips), leads);
    slips.push_back({-value, Slip::WrongSign});
    if (problem.hasNetwork() && !goesRowByRow(frame.training.rule) && problem.loss() == Loss::Quadratic &&
        problem.conventions().half && (question.topic == Topic::Delta || question.topic == Topic::Gradient))
        slips.push_back({value / 2, Slip::HalfKept});
    return slips;
}

} // namespace downhill
