#include "core/explain/update_lines.h"

#include "core/definitions/arithmetic.h"
#include "core/definitions/words.h"
#include "core/explain/numbers.h"
#include "core/explain/quantities.h"
#include "core/explain/symbols.h"
#include "core/explain/term_expressions.h"
#include "core/notation/markup.h"

#include <QCoreApplication>

#include <cmath>

namespace downhill {
namespace {

struct StepText {
    Q_DECLARE_TR_FUNCTIONS(StepText)
};

Reaction reactionOfNeuron(const Frame& frame, int neuron) {
    const Signals& pass = frame.next->pass;
    return reactionOf(frame.training.rule, pass.z.back()(neuron, 0), pass.a.back()(neuron, 0),
                      pass.y(neuron, 0));
}

/// What the letters of a rule stand for at one parameter.
class RuleLetters {
public:
    RuleLetters(const Frame& frame, int index) : frame_(frame), index_(index) {
        const RuleMemory& memory = frame.state.memory;
        const Tuning& tuning = frame.training.tuning;
        const auto t = static_cast<double>(frame.next->after.memory.updatesOf(index));
        for (const RuleConstant& constant : ruleConstants)
            values_[constant.letter] = tuning.*constant.value;
        values_[Letter::Beta1ToT] = std::pow(tuning.beta1, t);
        values_[Letter::Beta2ToT] = std::pow(tuning.beta2, t);
        values_[Letter::M] =
            memory.updates == 0 ? 0 : writtenSign(frame.problem(), index) * memory.momentum[index];
        values_[Letter::V] = memory.updates == 0 ? 0 : memory.squares[index];
        place_ = frame.problem().placeOf(index).value_or(Place{});
    }

    Quantity operator()(Letter letter) const {
        const Quantities q(frame_);
        const RuleDefinition& rule = definitionOf(frame_.training.rule);
        if (letter == Letter::Rate)
            return q.rate();
        if (letter == Letter::W || letter == Letter::G)
            return letter == Letter::W ? q.parameter(index_) : q.gradient(index_);
        if (letter == Letter::X || letter == Letter::Y)
            return letter == Letter::X ? q.a(0, place_.input) : q.y(place_.neuron);
        if (letter == Letter::Z || letter == Letter::A)
            return letter == Letter::Z ? q.z(1, place_.neuron) : q.a(1, place_.neuron);
        Symbol symbol = symbolOf(letter, frame_.training.rule);
        if (rule.comparison.letter.is(letter))
            return {neuronSymbol(frame_.problem().network(), symbol.kind, 1, place_.neuron),
                    reactionOfNeuron(frame_, place_.neuron).compared};
        if (letter == Letter::Beta1ToT || letter == Letter::Beta2ToT)
            symbol.power = frame_.next->after.memory.updatesOf(index_);
        return q.own(symbol, values_[letter],
                     symbol.kind == Symbol::Memory ? Part::ofParameter(index_) : Part{});
    }

    /// From here on, the letter stands for its new value.
    Line assign(const Assignment& assignment) {
        const Letter letter = assignment.letter.letter();
        const Expression expression = worked(assignment.formula, *this);
        const RuleMemory& after = frame_.next->after.memory;
        values_[letter] = letter == Letter::M ? writtenSign(frame_.problem(), index_) * after.momentum[index_]
                          : letter == Letter::V ? after.squares[index_]
                                                : expression.exactly();
        return {(*this)(letter), expression, assignment.formula.reads(letter)};
    }

    const Place& place() const { return place_; }

private:
    const Frame& frame_;
    int index_;
    Place place_;
    LetterValues values_;
};

/// w ← w + α·δ·a
Line updateByDelta(const Frame& frame, int index) {
    const Quantities q(frame);
    const Place place = frame.problem().network().placeOf(index);
    const Expression old = q.parameter(index);
    const Expression pull = Expression(q.rate()) * q.delta(place.layer, place.neuron);
    const Expression move = place.isBias() ? pull : pull * q.a(place.layer - 1, place.input);
    return {q.updated(index), writtenSign(frame.problem(), index) < 0 ? old - move : old + move, true};
}

/// The first neuron that made a mistake, if any did.
int neuronToTellOf(const Frame& frame) {
    for (int j = 0; j < frame.next->pass.y.rows(); ++j)
        if (definitionOf(frame.training.rule).comparison.exists() && reactionOfNeuron(frame, j).isMistake)
            return j;
    return 0;
}

QString toldOfRow(const char* words, const Frame& frame, int neuron) {
    const Interval classes = frame.problem().classes();
    return translated(words)
        .replace("%1", countText(frame.next->followedExample + 1))
        .replace("%2", targetText(frame.next->pass.a.back()(neuron, 0), classes))
        .replace("%3", targetText(frame.next->pass.y(neuron, 0), classes));
}

Text directionSentence(const Frame& frame, int index) {
    const StepRecord& next = *frame.next;
    const WrittenParameter written = writtenParameter(frame.problem(), index);
    const std::vector<Math> name{written.symbol};
    const double slope = written.sign * next.gradient[index];
    const double change = written.sign * next.update.change[index];
    if (next.rate == 0)
        return worded(StepText::tr("The schedule has brought the rate down to 0, so %1 stays as it is."),
                      name);
    if (change == 0)
        return worded(slope == 0 ? StepText::tr("The gradient is 0 along %1, so the step leaves it alone.")
                                 : StepText::tr("The step along %1 comes to 0, so it stays as it is."),
                      name);
    if (slope == 0)
        return worded(StepText::tr("The gradient is 0 along %1, but the momentum carries it on."), name);
    if (slope > 0 ? change > 0 : change < 0)
        return worded(StepText::tr("The momentum from earlier steps carries %1 on, against the slope."),
                      name);
    if (next.batchSize <
        frame.problem().rows()) // a batch has a surface of its own, which is not the one drawn
        return worded(
            slope < 0 ? StepText::tr("This batch's error falls as %1 grows, so the step makes %1 larger.")
                      : StepText::tr("This batch's error rises as %1 grows, so the step makes %1 smaller."),
            name);
    if (slope < 0)
        return worded(StepText::tr("The ground falls as %1 grows, so the step makes %1 larger."), name);
    return worded(StepText::tr("The ground rises as %1 grows, so the step makes %1 smaller."), name);
}

QString correctionSentence(const Frame& frame) {
    const RowWords& words = definitionOf(frame.training.rule).words;
    const int neuron = neuronToTellOf(frame);
    const double push = reactionOfNeuron(frame, neuron).push;
    return toldOfRow(push == 0 ? words.kept : (push > 0 ? words.added : words.subtracted), frame, neuron);
}

Text lossSentence(const Frame& frame, int decimals) {
    const double before = frame.loss;
    const double after = frame.next->lossAfter;
    while (decimals < 10 && before != after && numberText(before, decimals) == numberText(after, decimals))
        ++decimals;
    const std::vector<Math> both{math::strong(printNumber(before, decimals).math()),
                                 math::strong(printNumber(after, decimals).math())};
    if (frame.sample)
        return worded(StepText::tr("The error on a sample of the rows will go from %1 to %2."), both);
    if (both[0] == both[1])
        return worded(StepText::tr("The error will stay at %1."), both);
    if (after < before && frame.problem().parameterCount() - std::ssize(frame.training.frozen) > 3)
        return worded(
            StepText::tr("With all the other parameters moving too, the error will fall from %1 to %2."),
            both);
    if (after < before)
        return worded(StepText::tr("The error will fall from %1 to %2."), both);
    if (frame.next->batchSize < frame.problem().rows())
        return worded(
            StepText::tr("The error on all rows will rise from %1 to %2: the step saw only some of them."),
            both);
    if (hasMemory(frame.training.rule))
        return worded(StepText::tr("The error will rise from %1 to %2."), both);
    return worded(StepText::tr("But it overshoots: the error will rise from %1 to %2."), both);
}

} // namespace

Line comparisonLine(const Frame& frame, int neuron) {
    return RuleLetters(frame, frame.problem().network().indexOf({1, neuron, 0}))
        .assign(definitionOf(frame.training.rule).comparison);
}

bool addsDelta(const Problem& problem, Rule rule, int batchSize) {
    return problem.conventions().delta == DeltaSign::Descent && rule == Rule::GradientDescent &&
           batchSize == 1 && !problem.penalty().any();
}

std::vector<Line> updateLines(const Frame& frame, int index) {
    if (addsDelta(frame.problem(), frame.training.rule, frame.next->batchSize))
        return {updateByDelta(frame, index)};
    const RuleDefinition& rule = definitionOf(frame.training.rule);
    RuleLetters letters(frame, index);
    std::vector<Line> lines;
    for (const Assignment& assignment : rule.working)
        if (assignment.exists())
            lines.push_back(letters.assign(assignment));
    Term update = letters.place().isBias() ? rule.update.withOne(Letter::X) : rule.update;
    if (goesRowByRow(frame.training.rule) &&
        writtenSign(frame.problem(), index) < 0) // a threshold's input is −1
        update = update.operand(0) - update.operand(1);
    if (rule.onlyIf.exists() && !reactionOfNeuron(frame, letters.place().neuron).isMistake)
        update = Term(Letter::W);
    lines.push_back({Quantities(frame).updated(index), worked(update, letters), true});
    return lines;
}

Math comparisonFormula(Rule rule) {
    const Assignment& comparison = definitionOf(rule).comparison;
    return math::equation(inGeneral(comparison.letter).symbols(), inGeneral(comparison.formula).symbols());
}

Math updateFormula(const Problem& problem, Rule rule) {
    const RuleDefinition& definition = definitionOf(rule);
    const auto own = [&](Letter letter) { return ownSymbol(problem, symbolOf(letter, rule)); };
    Math formula = Line{{own(Letter::W)}, inGeneral(definition.update, own), true}.formula();
    if (!definition.onlyIf.exists())
        return formula;
    return math::row(
        worded(StepText::tr("%1 if %2"), {formula, inGeneral(definition.onlyIf, own).symbols()}).pieces);
}

QString comparisonSentence(const Frame& frame) {
    const RuleDefinition& rule = definitionOf(frame.training.rule);
    if (!countsMistakes(frame.training.rule))
        return translated(rule.idea);
    const int neuron = neuronToTellOf(frame);
    return toldOfRow(reactionOfNeuron(frame, neuron).isMistake ? rule.words.wrong : rule.words.right, frame,
                     neuron);
}

Text moveSentence(const Frame& frame, int index) {
    const Rule rule = frame.training.rule;
    if (goesRowByRow(rule))
        return Text(correctionSentence(frame));
    const QString idea = translated(definitionOf(rule).idea);
    if (idea.isEmpty())
        return directionSentence(frame, index);
    const auto own = [&](Letter letter) { return Math(ownSymbol(frame.problem(), symbolOf(letter))); };
    return worded(idea, {own(Letter::M), own(Letter::V), own(Letter::FullM), own(Letter::FullV),
                         math::root(own(Letter::V))}) +
           directionSentence(frame, index);
}

Text stepSentence(const Frame& frame, int index, int decimals) {
    const Text move = moveSentence(frame, index);
    return goesRowByRow(frame.training.rule) ? move : move + lossSentence(frame, decimals);
}

} // namespace downhill
