#include "core/explain/formula_lines.h"
#include "core/explain/phase_text.h"
#include "core/explain/symbols.h"
#include "core/explain/term_expressions.h"
#include "core/explain/update_lines.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct PhaseFormulaText {
    Q_DECLARE_TR_FUNCTIONS(PhaseFormulaText)
};

Expression matchedDelta(const Problem& problem) {
    return inGeneral(matchedDeltaOf(problem, problem.targetsAddUpToOne()));
}

/// What a weight carries.
Symbol signalIn(const Problem& problem) {
    return problem.network().depth() == 1 ? Symbol{Symbol::Input} : Symbol::tagged(Symbol::Activation, "in");
}

/// For one neuron and one of its weights.
Math scalarFormula(Phase::Kind kind, const Problem& problem) {
    using E = Expression;
    const bool oneLayer = problem.network().depth() == 1;
    const Symbol z{Symbol::Sum};
    const Symbol w{Symbol::Weight};
    const Conventions& conventions = problem.conventions();
    const bool turned = conventions.delta == DeltaSign::Descent;
    const Symbol b{biasKind(conventions)};
    const Symbol delta{Symbol::Delta};
    const Symbol output{oneLayer ? Symbol::Prediction : Symbol::Activation};
    const E input = signalIn(problem);
    const E prediction = Symbol{Symbol::Prediction};
    const E slope = Symbol::composed(Symbol::Slope, {z});
    const auto is = [](const Symbol& left, const E& right) { return math::equation(left, right.symbols()); };
    const E products = E::overAll(w * input);
    const E biased = conventions.threshold ? products - b : products + b;
    const E sum = std::ranges::any_of(problem.network().layers(), &Layer::hasBias) ? biased : products;
    switch (kind) {
    case Phase::Sum: return is(z, sum);
    case Phase::Forward: return math::list({is(z, sum), is(output, Symbol::composed(Symbol::Function, {z}))});
    case Phase::HiddenDelta: {
        const E sent =
            E::overAll(E(Symbol::tagged(Symbol::Weight, "out")) * Symbol::tagged(Symbol::Delta, "next"));
        return math::equation(
            delta, math::row({math::brackets(sent.symbols()), math::operation("·"), slope.symbols()}));
    }
    case Phase::BiasGradient:
        return is(Symbol::derivative({Symbol::Error}, b),
                  turned != conventions.threshold ? -E(delta) : delta);
    case Phase::WeightGradient:
        return is(Symbol::derivative({Symbol::Error}, w), (turned ? -E(delta) : delta) * input);
    default: break;
    }
    if (definitionOf(problem.loss()).isMatched())
        return is(delta, matchedDelta(problem));
    const E blame = inGeneral(pullOf(problem));
    if (problem.hasPlainOutput())
        return is(delta, blame * slope);
    const auto ofOther = [](Letter letter) { return E(Symbol::tagged(symbolOf(letter).kind, "k")); };
    return is(delta,
              prediction * (blame - E::overAll(ofOther(Letter::A) * inGeneral(pullOf(problem), ofOther))));
}

Math matrixFormula(Phase::Kind kind, const Problem& problem) {
    using namespace math;
    const Math l = problem.network().depth() == 1 && kind <= Phase::Sum
                       ? Math()
                       : letter(spareLetter("l", currentLettering()));
    const Math before = row({l, operation("−"), digits(1)});
    const Math after = row({l, operation("+"), digits(1)});
    const Math last = letter(spareLetter("L", currentLettering()));
    const Conventions& conventions = problem.conventions();
    const bool turned = conventions.delta == DeltaSign::Descent;
    const auto minusIf = [](bool minus, const Math& term) { return minus ? negated(term) : term; };
    const auto of = [](Symbol::Kind symbol, const Math& layer) {
        return layer.isEmpty() ? Symbol{symbol} : power(Symbol{symbol}, layer);
    };
    const auto applied = [&of](Symbol::Kind function, const Math& layer) {
        return call(Symbol{function}, {of(Symbol::Sum, layer)});
    };
    const auto slopeBy = [&of](Symbol::Kind symbol, const Math& layer) {
        return derivativeOf(Symbol{Symbol::Error}, of(symbol, layer));
    };
    const Math prediction = Symbol{Symbol::Prediction};
    const Math space{Math::Gap, " "};
    const bool byInput = currentLettering().inputFirst;
    const auto weights = [&of](const Math& layer, bool flipped) {
        return flipped ? math::transposed(of(Symbol::Weights, layer)) : of(Symbol::Weights, layer);
    };
    Math sum = equation(of(Symbol::Sum, l),
                        row({weights(l, byInput), space,
                             l.isEmpty() ? Symbol{Symbol::Input} : of(Symbol::Activation, before)}));
    if (std::ranges::any_of(problem.network().layers(), &Layer::hasBias))
        sum << operation(conventions.threshold ? "−" : "+") << of(biasKind(conventions), l);
    switch (kind) {
    case Phase::Sum: return sum;
    case Phase::Forward:
        return list({sum, equation(l.isEmpty() ? prediction : of(Symbol::Activation, l),
                                   applied(Symbol::Function, l))});
    case Phase::HiddenDelta:
        return equation(of(Symbol::Delta, l),
                        row({brackets(row({weights(after, !byInput), space, of(Symbol::Delta, after)})),
                             operation("⊙"), applied(Symbol::Slope, l)}));
    case Phase::BiasGradient:
        return equation(slopeBy(biasKind(conventions), l),
                        minusIf(turned != conventions.threshold, of(Symbol::Delta, l)));
    case Phase::WeightGradient: {
        const Math own = of(Symbol::Delta, l);
        const Math comingIn = of(Symbol::Activation, before);
        return equation(slopeBy(Symbol::Weights, l), row({minusIf(turned, byInput ? comingIn : own), space,
                                                          math::transposed(byInput ? own : comingIn)}));
    }
    default: break;
    }
    const Math delta = of(Symbol::Delta, last);
    if (definitionOf(problem.loss()).isMatched())
        return equation(delta, matchedDelta(problem).symbols());
    if (problem.hasPlainOutput())
        return equation(delta, row({minusIf(turned, slopeBy(Symbol::Activation, last)), operation("⊙"),
                                    applied(Symbol::Slope, last)}));
    const Math jacobian = row({call({Math::Function, "diag"}, {prediction}), operation("−"), prediction,
                               space, math::transposed(prediction)});
    return equation(delta, row({brackets(jacobian), space, brackets(inGeneral(pullOf(problem)).symbols())}));
}

} // namespace

Math formulaOf(const Phase& phase, const Problem& problem, Rule rule, bool matrices) {
    const Symbol target{Symbol::Target};
    const Symbol prediction{Symbol::Prediction};
    switch (phase.kind) {
    case Phase::TakeRows: return math::row({Symbol{Symbol::Input}, {Math::Comma, ","}, target});
    case Phase::Prediction:
        return math::equation(prediction, wordsFor(problem.network().layer(1).activation).formula);
    case Phase::Error: return lossFormula(problem);
    case Phase::Compare: return comparisonFormula(rule);
    case Phase::Update: return updateFormula(problem, rule);
    case Phase::StopTest:
        if (stopsOnSmallChange(rule))
            return stopQuestion(problem, Symbol::Error);
        return math::words(countsMistakes(rule) ? PhaseFormulaText::tr("no mistakes in an epoch?")
                                                : PhaseFormulaText::tr("every row seen once?"));
    default: break;
    }
    if (!problem.hasNetwork())
        return gradientFormula(problem);
    return matrices ? matrixFormula(phase.kind, problem) : scalarFormula(phase.kind, problem);
}

Math formulaOf(const Phase& phase, const Frame& frame) {
    const Problem& problem = frame.problem();
    if (phase.kind != Phase::Update || !addsDelta(problem, frame.training.rule, frame.next->batchSize))
        return formulaOf(phase, problem, frame.training.rule);
    const Symbol w{Symbol::Weight};
    return Line{{w}, w + Expression(Symbol{Symbol::Rate}) * Symbol{Symbol::Delta} * signalIn(problem), true}
        .formula();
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
