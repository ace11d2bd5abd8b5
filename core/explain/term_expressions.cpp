#include "core/explain/term_expressions.h"

#include "core/explain/symbols.h"

namespace downhill {
namespace {

struct TermReader {
    const LetterMeaning& meaning;
    bool hasNumbers;

    template <class Test>
    Expression compared(const Term& term, const char* sign, Test test) const {
        return Expression::custom(
            {read(term.operand(0)), read(term.operand(1))},
            [test](std::span<const double> sides) { return test(sides[0], sides[1]) ? 1.0 : 0.0; },
            [sign](const std::vector<Math>& sides) { return math::relation(sides[0], sign, sides[1]); });
    }

    Expression chosen(const Term& term) const {
        const Expression condition = read(term.operand(0));
        if (hasNumbers)
            return read(term.operand(condition.exactly() != 0 ? 1 : 2));
        return Expression::custom(
            {read(term.operand(1)), condition, read(term.operand(2))},
            [](std::span<const double> parts) { return parts[1] != 0 ? parts[0] : parts[2]; },
            [](const std::vector<Math>& parts) { return conditional(parts[0], parts[1], parts[2]); });
    }

    Expression read(const Term& term) const {
        const auto part = [&](int index) { return read(term.operand(index)); };
        switch (term.kind()) {
        case Term::Number: break;
        case Term::Named: return meaning(term.letter());
        case Term::Negate: return -part(0);
        case Term::Square: return Expression::squared(part(0));
        case Term::Sqrt: return sqrt(part(0));
        case Term::Exp: return exp(part(0));
        case Term::Ln: // far out, the exp(u) of ln(1 + exp(u)) overflows, and the whole is u itself
            if (const Term u = term.softplusArgument(); hasNumbers && u.exists() && read(u).exactly() > 700)
                return read(u);
            return log(part(0));
        case Term::Tanh: return tanh(part(0));
        case Term::Abs: return abs(part(0));
        case Term::Add: return part(0) + part(1);
        case Term::Subtract: return part(0) - part(1);
        case Term::Multiply: return part(0) * part(1);
        case Term::Divide: return part(0) / part(1);
        case Term::Max: return max(part(0), part(1));
        case Term::Above: return compared(term, ">", std::greater());
        case Term::AtLeast: return compared(term, "≥", std::greater_equal());
        case Term::AtMost: return compared(term, "≤", std::less_equal());
        case Term::Choose: return chosen(term);
        }
        return term.number();
    }
};

Symbol constantSymbol(Letter letter, Rule rule) {
    const RuleConstant& own = *std::ranges::find(ruleConstants, letter, &RuleConstant::letter);
    const bool hasNamesake = std::ranges::any_of(ruleConstants, [&](const RuleConstant& other) {
        return &other != &own && qstrcmp(other.symbol, own.symbol) == 0 &&
               definitionOf(rule).reads(other.letter);
    });
    return {.kind = Symbol::Constant, .name = own.symbol, .tag = hasNamesake ? own.tag : ""};
}

} // namespace

Expression worked(const Term& term, const LetterMeaning& meaning) {
    return TermReader{meaning, true}.read(term);
}

Expression inGeneral(const Term& term, const LetterMeaning& meaning) {
    return TermReader{meaning, false}.read(term);
}

Expression inGeneral(const Term& term) {
    return inGeneral(term, [](Letter letter) {
        return letter == Letter::SumOfExp
                   ? Expression::overAll(exp(Expression(Symbol::tagged(Symbol::Sum, "k"))))
                   : symbolOf(letter);
    });
}

Symbol symbolOf(Letter letter, Rule rule) {
    switch (letter) {
    case Letter::Z: return {Symbol::Sum};
    case Letter::A: return {Symbol::Prediction};
    case Letter::Y: return {Symbol::Target};
    case Letter::SumOfY: return Symbol::composed(Symbol::Total, {{Symbol::Target}});
    case Letter::X: return {Symbol::Input};
    case Letter::Miss: return {Symbol::Miss};
    case Letter::Margin: return {Symbol::Margin};
    case Letter::W: return {Symbol::Weight};
    case Letter::Rate: return {Symbol::Rate};
    case Letter::G: return Symbol::derivative({Symbol::Error}, {Symbol::Weight});
    case Letter::M:
    case Letter::FullM: return {.kind = Symbol::Memory, .name = "m", .primed = letter == Letter::FullM};
    case Letter::V:
    case Letter::FullV: return {.kind = Symbol::Memory, .name = "v", .primed = letter == Letter::FullV};
    case Letter::Beta1ToT: return constantSymbol(Letter::Beta1, rule);
    case Letter::Beta2ToT: return constantSymbol(Letter::Beta2, rule);
    case Letter::Beta1:
    case Letter::Beta2:
    case Letter::Nu1:
    case Letter::Nu2:
    case Letter::Epsilon: return constantSymbol(letter, rule);
    case Letter::SumOfExp: // is written out
    case Letter::Count: break;
    }
    return {};
}

Term pullOf(const Problem& problem) {
    return problem.conventions().signedAsDelta(problem.conventions().slopeOf(problem.loss()));
}

Term matchedDeltaOf(const Problem& problem, bool targetsAddUpToOne) {
    const Term& delta = definitionOf(problem.loss()).with(problem.network().output()).delta;
    return problem.conventions().signedAsDelta(targetsAddUpToOne ? delta.withOne(Letter::SumOfY) : delta);
}

std::pair<double, Term> factorised(const Term& term) {
    if (term.kind() == Term::Negate)
        return {-1, term.operand(0)};
    if (term.kind() == Term::Multiply && term.operand(0).kind() == Term::Number)
        return {term.operand(0).number(), term.operand(1)};
    return {1, term};
}

} // namespace downhill
