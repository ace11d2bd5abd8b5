#include "core/practice/practice_words.h"

#include "core/definitions/words.h"
#include "core/explain/symbols.h"
#include "core/scene/book_words.h"

#include "core/practice/marking.h"
#include "core/practice/slips.h"
#include <QCoreApplication>

namespace downhill {
namespace {

class PracticeWords {
    Q_DECLARE_TR_FUNCTIONS(PracticeWords)

public:
    static std::pair<QString, QString> of(Slip slip) {
        switch (slip) {
        case Slip::None: return {tr("right"), tr("Right.")};
        case Slip::Unknown: break;
        case Slip::TooRough:
            return {tr("too few digits"), tr("Close, but not exact enough. Keep more digits as you work.")};
        case Slip::WrongSign:
            return {tr("wrong sign"),
                    tr("A sign is wrong. Check each minus, and the order of each subtraction.")};
        case Slip::WrongWay:
            return {tr("wrong sign of the step"),
                    tr("The step has the right size but the wrong sign, so it would make the error worse.")};
        case Slip::BiasLeftOut:
            return {tr("bias left out"), tr("The bias is left out. It is added to the sum too.")};
        case Slip::ActivationLeftOut:
            return {tr("activation left out"),
                    tr("That is the sum z. It has still to go through the activation.")};
        case Slip::SlopeLeftOut:
            return {tr("f′ left out"), tr("The factor f′(z) is left out. The error passes back through the "
                                          "activation, and is scaled by its slope.")};
        case Slip::SlopeAtActivation:
            return {tr("f′ taken at the output"),
                    tr("The slope f′ is taken at the neuron's output. It belongs at the "
                       "sum z, which is what went into f.")};
        case Slip::InputLeftOut:
            return {tr("input left out"),
                    tr("The input is left out. A weight counts as much as the signal that it carries.")};
        case Slip::RateLeftOut:
            return {tr("rate left out"), tr("The learning rate α is left out. It scales the whole step.")};
        case Slip::ChangeAlone:
            return {tr("the change alone"), tr("That is the change alone. Add it to the old value.")};
        case Slip::SumForMean:
            return {
                tr("sum for the mean"),
                tr("That is right where J is a sum over the rows%1. Here it is their mean: divide by n.")};
        case Slip::HalfLeftOut:
            return {tr("½ left out"),
                    tr("That is right where J has no ½%1. Here it has a ½ in front of its squares.")};
        case Slip::HalfKept:
            return {tr("½ kept"), tr("That is half of the value: the error's ½ cancels the 2 that comes down "
                                     "from the square.")};
        case Slip::UpdatedWeights:
            return {tr("δ through updated weights"), tr("That sends δ back through weights that are already "
                                                        "updated. Use them as they were before this step.")};
        case Slip::MeanForSum:
            return {tr("mean for the sum"),
                    tr("That is right where J is a mean over the rows%1. Here it is their sum.")};
        case Slip::HalfPutIn:
            return {
                tr("½ put in"),
                tr("That is right where J has a ½%1. Here it has none, so a 2 comes down from the square.")};
        case Slip::DescentDelta:
            return {tr("δ as −∂J/∂z"),
                    tr("That is right where δ = −∂J/∂z%1. Here δ = ∂J/∂z, which has the opposite sign.")};
        case Slip::GradientDelta:
            return {tr("δ as ∂J/∂z"),
                    tr("That is right where δ = ∂J/∂z%1. Here δ = −∂J/∂z, which has the opposite sign.")};
        case Slip::ThresholdForBias:
            return {tr("bias taken as a threshold"), tr("That is right for a threshold, which is taken from "
                                                        "the sum%1. Here it is a bias, which is added.")};
        case Slip::BiasForThreshold:
            return {tr("threshold taken as a bias"),
                    tr("That is right for a bias, which is added to the sum%1. Here it is a threshold, which "
                       "is taken away.")};
        case Slip::SignsForBits:
            return {tr("classes as −1 and +1"),
                    tr("That is right where the classes are −1 and +1%1. Here they are 0 and 1.")};
        case Slip::BitsForSigns:
            return {tr("classes as 0 and 1"),
                    tr("That is right where the classes are 0 and 1%1. Here they are −1 and +1.")};
        case Slip::OtherTie:
            return {tr("the other rule for a tie"), tr("That is right where a sum of exactly 0 counts the "
                                                       "other way%1. See what this activation gives at 0.")};
        case Slip::ByMargin:
            return {tr("step of α·y·x"), tr("That is right where a mistake adds α·y·x%1. Here it adds α·(y − "
                                            "ŷ)·x, which is twice that.")};
        case Slip::ByMiss:
            return {tr("step of α·(y − ŷ)·x"), tr("That is right where a mistake adds α·(y − ŷ)·x%1. Here it "
                                                  "adds α·y·x, which is half that.")};
        }
        return {tr("wrong"), tr("That is not it. Check your working and try again.")};
    }
};

/// The book does as the slip does.
bool agreesWith(Slip slip, const Book& book) {
    const Conventions& conventions = book.conventions;
    const auto hasLowClass = [&book](double low) {
        return book.perceptron && definitionOf(book.perceptron->activation).range.from == low;
    };
    switch (slip) {
    case Slip::SumForMean: return conventions.sum;
    case Slip::HalfLeftOut: return !conventions.half;
    case Slip::DescentDelta: return conventions.delta == DeltaSign::Descent;
    case Slip::SignsForBits: return hasLowClass(-1) && book.perceptron->rule == Rule::Perceptron;
    case Slip::BitsForSigns: return hasLowClass(0);
    case Slip::ByMargin: return hasLowClass(-1) && book.perceptron->rule == Rule::PerceptronMargin;
    case Slip::ByMiss: return hasLowClass(-1) && book.perceptron->rule == Rule::Perceptron;
    default: return false; // a book has Downhill's own way too where it says nothing
    }
}

QString diagnosisOfOne(Slip slip) {
    const QString authors = authorsWho([slip](const Book& book) { return agreesWith(slip, book); });
    return lettered(PracticeWords::of(slip).second)
        .replace("%1", authors.isEmpty() ? authors : " (" + authors + ')');
}

QString activationTitle(const Frame& frame, const Query& question) {
    const Activation f = frame.problem().network().layer(question.line.result.part.layer).activation;
    // Books differ on what a step gives at exactly 0.
    return isThreshold(f) && question.topic == Topic::Activation
               ? wordsFor(f).title + ": " + plainText(wordsFor(f).formula)
               : wordsFor(f).title;
}

QString gradientHint(const Conventions& conventions) {
    const QString hint =
        conventions.threshold
            ? PracticeWords::tr(
                  "Multiply the neuron's δ by the signal on this weight. For a threshold that signal is −1.")
            : PracticeWords::tr(
                  "Multiply the neuron's δ by the signal on this weight. For a bias that signal is 1.");
    return conventions.delta == DeltaSign::Descent ? hint + ' ' + PracticeWords::tr("Then change the sign.")
                                                   : hint;
}

} // namespace

QString titleOf(Topic topic) {
    switch (topic) {
    case Topic::Sum: return lettered(PracticeWords::tr("Sums z"));
    case Topic::Activation: return PracticeWords::tr("Activations and predictions");
    case Topic::Error: return PracticeWords::tr("The error");
    case Topic::Delta: return lettered(PracticeWords::tr("Error signals δ"));
    case Topic::Gradient: return PracticeWords::tr("Gradients");
    case Topic::Update: break;
    }
    return PracticeWords::tr("New weights");
}

QString titleOf(const Query& question) {
    return question.line.assigns ? PracticeWords::tr("new %1").arg(plainText(question.name))
                                 : plainText(question.name);
}

Math subjectOf(const Query& question) {
    return math::relation(question.name, question.line.sign(), {});
}

std::vector<Math> operandsOf(const Query& question, int decimals) {
    std::vector<Math> operands;
    for (const Quantity& given : question.given) {
        const bool isConstant =
            question.topic == Topic::Update && given.part == Part{}; // a β of 0.999 is not 1
        operands.push_back(
            math::equation(given.symbol, given.number(isConstant ? std::max(decimals, 6) : decimals)));
    }
    return operands;
}

QString promptFor(const Frame& frame, const Query& question) {
    switch (question.topic) {
    case Topic::Sum: return PracticeWords::tr("What is this neuron's sum?");
    case Topic::Activation:
        return PracticeWords::tr("What does this neuron put out? Its activation is %1.")
            .arg(activationTitle(frame, question));
    case Topic::Error:
        if (goesRowByRow(frame.training.rule))
            return translated(definitionOf(frame.training.rule).words.question);
        if (!frame.problem().hasNetwork())
            return PracticeWords::tr("What is the formula's value here?");
        if (isOverRows(frame, question))
            return PracticeWords::tr("What is the error of the whole batch?");
        return translated(definitionOf(frame.problem().loss()).question);
    case Topic::Delta:
        return lettered(PracticeWords::tr("What is this neuron's δ? Its activation is %1."))
            .arg(activationTitle(frame, question));
    case Topic::Gradient:
        return isOverRows(frame, question)
                   ? PracticeWords::tr("What is this gradient over the whole batch?")
                   : PracticeWords::tr("How steeply does the error rise along this parameter?");
    case Topic::Update: break;
    }
    return question.line.result.role == Role::Weight
               ? PracticeWords::tr("What is this parameter after the step?")
               : PracticeWords::tr("%1 keeps %2 for each parameter. What is it in this step?")
                     .arg(titleOf(frame.training.rule), plainText(question.line.result.symbol));
}

QString hintFor(const Frame& frame, const Query& question) {
    if (!frame.problem().hasNetwork() && question.topic != Topic::Update)
        return question.topic == Topic::Error
                   ? PracticeWords::tr("Put the values into the formula.")
                   : PracticeWords::tr("Differentiate by this variable, with any other held still.");
    if (question.topic != Topic::Update && isOverRows(frame, question))
        return frame.problem().conventions().sum ? PracticeWords::tr("Add up the rows.")
                                                 : PracticeWords::tr("Take the mean over the rows.");
    switch (question.topic) {
    case Topic::Sum: return PracticeWords::tr("Multiply each input by its weight, and add it all up.");
    case Topic::Activation: return PracticeWords::tr("Put the sum through the activation.");
    case Topic::Error:
        return definitionOf(frame.training.rule).reads(Letter::Z)
                   ? PracticeWords::tr("Compare the sign of the sum with the target.")
                   : PracticeWords::tr("Compare the prediction with the target.");
    case Topic::Delta:
        return lettered(
            question.line.result.part.layer == frame.problem().network().depth()
                ? PracticeWords::tr("δ is how the error changes with the sum z. Start from the miss.")
                : PracticeWords::tr("Bring the next layer's δ back along the weights, and scale by this "
                                    "neuron's slope."));
    case Topic::Gradient: return lettered(gradientHint(frame.problem().conventions()));
    case Topic::Update: break;
    }
    return PracticeWords::tr("Follow the rule, with the old values on the right.");
}

Math formulaFor(const Frame& frame, const Query& question) {
    const Line& line = question.line;
    const bool hasSlope = std::ranges::any_of(line.expression.quantities(), [](const Quantity& operand) {
        return operand.symbol.kind == Symbol::Slope;
    });
    if (question.topic != Topic::Activation && !hasSlope)
        return line.formula();
    const Activation f = frame.problem().network().layer(line.result.part.layer).activation;
    if (question.topic == Topic::Delta)
        return math::list({line.formula(), wordsFor(f).slopeDefinition()});
    return isThreshold(f) ? math::equation(line.result.symbol, wordsFor(f).formula) : line.formula();
}

QString titleOf(const Attempt& attempt) {
    const QString title = PracticeWords::of(attempt.slip).first;
    return lettered(attempt.also == Slip::None ? title
                                               : title + ", " + PracticeWords::of(attempt.also).first);
}

QString diagnosisOf(const Attempt& attempt) {
    if (attempt.also == Slip::None)
        return diagnosisOfOne(attempt.slip);
    return PracticeWords::tr("That is right in a book that differs in two ways: %1.").arg(titleOf(attempt));
}

QString titleOf(Guess::Miss miss) {
    switch (miss) {
    case Guess::None: return PracticeWords::tr("on the mark");
    case Guess::WrongWay: return PracticeWords::tr("the wrong way");
    case Guess::Short: return PracticeWords::tr("not far enough");
    case Guess::Far: return PracticeWords::tr("too far");
    case Guess::Aside: break;
    }
    return PracticeWords::tr("off to one side");
}

QString summaryOf(const Work& work) {

    return PracticeWords::tr(
               "Right: %1 of %2, and %3 at the first try with no hint. Hints taken: %4. Answers shown: %5.")
        .arg(work.count(Answer::Right))
        .arg(work.answers.size())
        .arg(std::ranges::count_if(work.answers, isUnaided))
        .arg(std::ranges::count(work.answers, true, &Answer::hinted))
        .arg(work.count(Answer::Shown));
}

} // namespace downhill
