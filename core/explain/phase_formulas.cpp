#include "core/explain/formula_lines.h"
#include "core/explain/phase_text.h"
#include "core/explain/symbols.h"
#include "core/explain/update_lines.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct PhaseFormulaText {
    Q_DECLARE_TR_FUNCTIONS(PhaseFormulaText)
};

/// For one neuron and one of its weights.
Math scalarFormula(Phase::Kind kind, const Problem& problem) {
    using E = Expression;
    const bool oneLayer = problem.network.depth() == 1;
    const Symbol z{Symbol::Sum};
    const Symbol w{Symbol::Weight};
    const Symbol b{Symbol::Bias};
    const Symbol delta{Symbol::Delta};
    const Symbol output{oneLayer ? Symbol::Prediction : Symbol::Activation};
    const E input = oneLayer ? Symbol{Symbol::Input} : Symbol::tagged(Symbol::Activation, "in");
    const E prediction = Symbol{Symbol::Prediction};
    const E miss = prediction - Symbol{Symbol::Target};
    const E slope = Symbol::composed(Symbol::Slope, {z});
    const auto is = [](const Symbol& left, const E& right) { return math::equation(left, right.symbols()); };
    const E products = E::overAll(w * input);
    const E sum = std::ranges::any_of(problem.network.layers(), &Layer::hasBias) ? products + b : products;
    switch (kind) {
    case Phase::Sum: return is(z, sum);
    case Phase::Forward: return math::list({is(z, sum), is(output, Symbol::composed(Symbol::Function, {z}))});
    case Phase::HiddenDelta: {
        const E sent =
            E::overAll(E(Symbol::tagged(Symbol::Weight, "out")) * Symbol::tagged(Symbol::Delta, "next"));
        return math::equation(
            delta, math::row({math::brackets(sent.symbols()), math::operation("·"), slope.symbols()}));
    }
    case Phase::BiasGradient: return is(Symbol::derivative({Symbol::Error}, b), delta);
    case Phase::WeightGradient: return is(Symbol::derivative({Symbol::Error}, w), delta * input);
    default: break;
    }
    if (problem.loss == Loss::CrossEntropy)
        return is(delta, miss);
    const E other = Symbol::tagged(Symbol::Prediction, "k");
    return is(delta,
              problem.hasPlainOutput()
                  ? miss * slope
                  : prediction * (miss - E::overAll(other * (other - Symbol::tagged(Symbol::Target, "k")))));
}

Math matrixFormula(Phase::Kind kind, const Problem& problem) {
    using namespace math;
    const Math l = problem.network.depth() == 1 && kind <= Phase::Sum ? Math() : letter("l");
    const Math before = row({l, operation("−"), digits(1)});
    const Math after = row({l, operation("+"), digits(1)});
    const Math last = letter("L");
    const auto of = [](Symbol::Kind symbol, const Math& layer) { return scripts(Symbol{symbol}, {}, layer); };
    const auto applied = [&of](Symbol::Kind function, const Math& layer) {
        return call(Symbol{function}, {of(Symbol::Sum, layer)});
    };
    const auto slopeBy = [&of](Symbol::Kind symbol, const Math& layer) {
        return derivativeOf(Symbol{Symbol::Error}, of(symbol, layer));
    };
    const Math prediction = Symbol{Symbol::Prediction};
    const Math miss = row({prediction, operation("−"), Symbol{Symbol::Target}});
    const Math space{Math::Gap, " "};
    Math sum = equation(of(Symbol::Sum, l),
                        row({of(Symbol::Weights, l), space,
                             l.isEmpty() ? Symbol{Symbol::Input} : of(Symbol::Activation, before)}));
    if (std::ranges::any_of(problem.network.layers(), &Layer::hasBias))
        sum << operation("+") << of(Symbol::Bias, l);
    switch (kind) {
    case Phase::Sum: return sum;
    case Phase::Forward:
        return list({sum, equation(l.isEmpty() ? prediction : of(Symbol::Activation, l),
                                   applied(Symbol::Function, l))});
    case Phase::HiddenDelta:
        return equation(of(Symbol::Delta, l), row({brackets(row({math::transposed(of(Symbol::Weights, after)),
                                                                 space, of(Symbol::Delta, after)})),
                                                   operation("⊙"), applied(Symbol::Slope, l)}));
    case Phase::BiasGradient: return equation(slopeBy(Symbol::Bias, l), of(Symbol::Delta, l));
    case Phase::WeightGradient:
        return equation(slopeBy(Symbol::Weights, l),
                        row({of(Symbol::Delta, l), space, math::transposed(of(Symbol::Activation, before))}));
    default: break;
    }
    const Math delta = of(Symbol::Delta, last);
    if (problem.loss == Loss::CrossEntropy)
        return equation(delta, miss);
    if (problem.hasPlainOutput())
        return equation(
            delta, row({slopeBy(Symbol::Activation, last), operation("⊙"), applied(Symbol::Slope, last)}));
    const Math jacobian = row({call({Math::Function, "diag"}, {prediction}), operation("−"), prediction,
                               space, math::transposed(prediction)});
    return equation(delta, row({brackets(jacobian), space, brackets(miss)}));
}

} // namespace

Math formulaOf(const Phase& phase, const Problem& problem, Rule rule, bool matrices) {
    const Symbol target{Symbol::Target};
    const Symbol prediction{Symbol::Prediction};
    switch (phase.kind) {
    case Phase::TakeRows: return math::row({Symbol{Symbol::Input}, {Math::Comma, ","}, target});
    case Phase::Prediction:
        return math::equation(prediction, wordsFor(problem.network.layer(1).activation).formula);
    case Phase::Error: return lossFormula(problem);
    case Phase::Compare:
        return math::equation(Symbol{Symbol::Miss}, (Expression(target) - prediction).symbols());
    case Phase::Update: return updateFormula(problem, rule);
    case Phase::StopTest:
        return rule == Rule::Perceptron ? math::words(PhaseFormulaText::tr("no mistakes in an epoch?"))
                                        : stopQuestion(problem, Symbol::Error);
    default: break;
    }
    if (problem.formula)
        return gradientFormula(problem);
    return matrices ? matrixFormula(phase.kind, problem) : scalarFormula(phase.kind, problem);
}

Symbol changeSymbol(const Problem& problem, Symbol::Kind of) {
    return ownSymbol(problem, Symbol::composed(of == Symbol::Error ? Symbol::Magnitude : Symbol::Length,
                                               {Symbol::composed(Symbol::Change, {{of}})}));
}

Math stopQuestion(const Problem& problem, Symbol::Kind of) {
    return math::relation(changeSymbol(problem, of), "<", ownSymbol(problem, {Symbol::Tolerance}))
           << Math{Math::Gap, " "} << math::sign("?");
}

} // namespace downhill
