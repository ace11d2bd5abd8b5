#include "core/practice/other_books.h"

#include "core/explain/quantities.h"
#include "core/practice/slips.h"

namespace downhill {
namespace {

using Answers = std::vector<Attempt>;

/// Another convention, and what it multiplies the rows' share of the value by.
struct Rescaling {
    Slip slip;
    double factor;
};

std::vector<Rescaling> rescalingsOf(const Frame& frame, const Query& question) {
    const Conventions& own = frame.problem().conventions();
    const double rows = frame.next->batchSize;
    std::vector<Rescaling> rescalings;
    // A batch's value is asked from its rows' right ones, so there a factor of 2 is sooner n than the ½.
    if (isOverRows(frame, question))
        rescalings.push_back(own.sum ? Rescaling{Slip::MeanForSum, 1 / rows}
                                     : Rescaling{Slip::SumForMean, rows});
    if (question.topic == Topic::Delta)
        rescalings.push_back(
            {own.delta == DeltaSign::Descent ? Slip::GradientDelta : Slip::DescentDelta, -1});
    if (frame.problem().loss() == Loss::Quadratic)
        rescalings.push_back(own.half ? Rescaling{Slip::HalfLeftOut, 2} : Rescaling{Slip::HalfPutIn, 0.5});
    return rescalings;
}

/// The penalty stays as it is.
double rescaled(const Frame& frame, const Query& question, double factor) {
    const Quantity& result = question.line.result;

    if (!question.ofBatch)
        return factor * result.value;
    const Problem& problem = frame.problem();
    double share = 0;
    for (const Signals& pass : frame.next->listed)
        share += (question.topic == Topic::Error ? errorOfRow(problem, pass)
                                                 : gradientOfRow(problem, pass, result.part.parameter)) /
                 problem.conventions().divisor(frame.next->batchSize);
    if (question.topic != Topic::Update)
        return result.value + (factor - 1) * share;
    return question.line.expression.evaluate([&](const Quantity& operand) {
        if (operand.symbol.kind == Symbol::Derivative)
            return operand.value + (factor - 1) * share;
        return operand.symbol.kind == Symbol::Delta ? factor * operand.value : operand.value;
    });
}

Answers byOtherErrors(const Frame& frame, const Query& question) {
    const std::vector<Rescaling> rescalings = rescalingsOf(frame, question);
    Answers answers;
    answers.reserve(rescalings.size() + 1);
    for (const Rescaling& one : rescalings)
        answers.push_back({rescaled(frame, question, one.factor), one.slip});
    if (rescalings.size() == 2)
        answers.push_back({rescaled(frame, question, rescalings[0].factor * rescalings[1].factor),
                           rescalings[0].slip, rescalings[1].slip});
    return answers;
}

Answers byOtherPerceptrons(const Frame& frame, const Query& question) {
    const Quantity& result = question.line.result;
    const Activation f = frame.problem().network().output();
    const Interval& classes = definitionOf(f).range;
    const Slip recoded = classes.from < 0 ? Slip::BitsForSigns : Slip::SignsForBits;
    if (question.topic == Topic::Activation) {
        Answers answers;
        if (result.value == classes.from)
            answers.push_back({-1 - classes.from, recoded});
        if (Quantities(frame).z(1, result.part.neuron).value == 0)
            answers.push_back({classes.from + classes.to - result.value, Slip::OtherTie});
        return answers;
    }
    // The miss, and so the step, is twice as large between −1 and +1.
    const double factor = classes.from < 0 ? 0.5 : 2;
    const bool byMargin = frame.training.rule == Rule::PerceptronMargin;
    if (question.topic == Topic::Error && !byMargin)
        return {{factor * result.value, recoded}};
    if (question.topic != Topic::Update)
        return {};
    const double old = Quantities(frame).parameter(result.part.parameter).value;
    if (byMargin)
        return {{old + 2 * (result.value - old), Slip::ByMiss}};
    return {{old + factor * (result.value - old), classes.from < 0 ? Slip::ByMargin : recoded}};
}

/// A bias is its threshold with the other sign.
Answers byOtherBias(const Frame& frame, const Query& question) {
    const Quantity& result = question.line.result;
    return {{result.value - 2 * biasOf(frame, result.part),
             frame.problem().conventions().threshold ? Slip::BiasForThreshold : Slip::ThresholdForBias}};
}

} // namespace

std::vector<Attempt> answersOfOtherBooks(const Frame& frame, const Query& question) {
    if (!frame.problem().hasNetwork())
        return {};
    Answers answers;
    if (question.topic == Topic::Sum)
        answers = byOtherBias(frame, question);
    else if (countsMistakes(frame.training.rule))
        answers = byOtherPerceptrons(frame, question);
    else if (!goesRowByRow(frame.training.rule) && question.topic >= Topic::Error)
        answers = byOtherErrors(frame, question);
    std::erase_if(answers,
                  [&question](const Attempt& other) { return other.value == question.line.result.value; });
    return answers;
}

} // namespace downhill
