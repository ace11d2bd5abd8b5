#include "core/explain/numpy_code.h"

#include "core/explain/numpy_terms.h"
#include "core/explain/term_expressions.h"

namespace downhill {

NetworkCode::NetworkCode(const Problem& problem) : problem_(problem), network_(problem.network()) {}

QString NetworkCode::named(QString code, int l) const {
    const auto numbered = [this](const char* letter, int layer) {
        return letter + (network_.depth() > 1 ? QString::number(layer) : QString());
    };
    code.replace("%in", l == 1 ? "x" : numbered("a", l - 1))
        .replace("%back", numbered("W", l + 1) + ".T @ " + numbered("delta", l + 1));
    for (const char* letter : {"delta", "z", "a", "W", "b"})
        code.replace('%' + QString(letter), numbered(letter, l));
    return code;
}

std::vector<ParameterArray> NetworkCode::arrays() const {
    std::vector<ParameterArray> arrays;
    for (int l = 1; l <= network_.depth(); ++l)
        for (const bool biases : {false, true}) {
            if (biases && !network_.layer(l).hasBias)
                continue;
            ParameterArray array{l,
                                 biases,
                                 named(biases ? "%b" : "%W", l),
                                 network_.width(l),
                                 biases ? 1 : network_.width(l - 1),
                                 {}};
            for (int j = 0; j < array.rows; ++j)
                for (int k = 0; k < array.columns; ++k)
                    array.indices.push_back(network_.indexOf({l, j, biases ? Place::bias : k}));
            arrays.push_back(std::move(array));
        }
    return arrays;
}

QString NetworkCode::sum(int l) const {
    return named(QString("%z = %W @ %in") + (network_.layer(l).hasBias ? " + %b" : ""), l);
}

QString NetworkCode::of(const Term& term, int l, bool asFactor) const {
    const auto nameOfLetter = [&](Letter letter) {
        if (letter == Letter::SumOfExp)
            return named("np.exp(%z).sum(axis=0)", l);
        return letter == Letter::Z || letter == Letter::A ? named('%' + pythonNameOf(letter), l)
                                                          : pythonNameOf(letter);
    };
    return inNumPy(term, nameOfLetter, asFactor);
}

QString NetworkCode::activation(int l) const {
    return named("%a = ", l) + of(definitionOf(network_.layer(l).activation).value, l);
}

QString NetworkCode::error(bool fromSums) const {
    const LossDefinition& loss = definitionOf(problem_.loss());
    const Activation f = network_.output();
    const auto [factor, term] =
        factorised(fromSums && loss.isMatched() ? loss.with(f).computed : loss.errorWith(f));
    const QString sum = "np.sum(" + of(term, network_.depth()) + ')';
    if (factor == 0.5)
        return sum + " / (2 * n)";
    return (factor == 1 ? "" : factor == -1 ? "-" : of(factor, 0) + " * ") + sum + " / n";
}

QString NetworkCode::delta(int l) const {
    const LossDefinition& loss = definitionOf(problem_.loss());
    const Term& slope = definitionOf(network_.layer(l).activation).slope;
    const QString left = named("%delta = ", l);
    const QString bySlope = slope.isNumber(1) ? QString() : " * " + of(slope, l, true);
    if (l < network_.depth())
        return left + named("(%back)", l) + bySlope;
    if (problem_.hasPlainOutput())
        return left + of(loss.slope, l, true) + bySlope;
    if (!loss.isMatched())
        return left + named("%a * (", l) + of(loss.slope, l) + " - np.sum(" +
               of(Term(Letter::A) * loss.slope, l) + ", axis=0))";
    const Term& delta = loss.with(network_.output()).delta;
    return left + of(problem_.targetsAddUpToOne() ? delta.withOne(Letter::SumOfY) : delta, l);
}

QString NetworkCode::gradient(const ParameterArray& array) const {
    if (array.biases)
        return named("d%b = %delta.mean(axis=1, keepdims=True)", array.layer);
    return named(QString("d%W = %delta @ %in.T / n") +
                     (problem_.penalty().l1 != 0 ? " + l1 * np.sign(%W)" : "") +
                     (problem_.penalty().l2 != 0 ? " + l2 * %W" : ""),
                 array.layer);
}

QString comparisonCode(Rule rule) {
    const Assignment& comparison = definitionOf(rule).comparison;
    return inNumPy(comparison.letter, pythonNameOf) + " = " + inNumPy(comparison.formula, pythonNameOf);
}

QString updateCode(Rule rule, const ParameterArray& array, bool masked) {
    const RuleDefinition& definition = definitionOf(rule);
    Term move = array.biases ? definition.update.operand(1).withOne(Letter::X) : definition.update.operand(1);
    if (definition.onlyIf.exists())
        move = choose(definition.onlyIf, move, 0);
    const auto nameOfLetter = [&array](Letter letter) {
        return letter == Letter::W ? array.name
                                   : (letter == Letter::G ? 'd' + array.name : pythonNameOf(letter));
    };
    return array.name + (definition.update.kind() == Term::Add ? " += " : " -= ") +
           inNumPy(move, nameOfLetter, masked) + (masked ? " * free_" + array.name : QString());
}

std::vector<std::pair<QString, QString>> memoriesOf(Rule rule) {
    const RuleDefinition& definition = definitionOf(rule);
    std::vector<std::pair<QString, QString>> memories;
    if (definition.reads(Letter::M))
        memories.emplace_back("m", "momenta");
    if (definition.reads(Letter::V))
        memories.emplace_back("v", "squares");
    if (definition.countsUpdates())
        memories.emplace_back("t", "counts");
    return memories;
}

QStringList ruleLoop(Rule rule, const QString& parameters, const QString& gradients, const QString& masks) {
    const RuleDefinition& definition = definitionOf(rule);
    QStringList items{"w", "g"};
    QStringList lists{parameters, gradients};
    for (const auto& [item, list] : memoriesOf(rule)) {
        items << item;
        lists << list;
    }
    // What a rule remembers of a frozen parameter must hold still too.
    const QString part = masks.isEmpty() ? "" : "[free]";
    const auto nameOfLetter = [&part](Letter letter) {
        const bool isWhole = letter == Letter::W || letter == Letter::M || letter == Letter::V ||
                             letter == Letter::Beta1ToT || letter == Letter::Beta2ToT;
        return pythonNameOf(letter) + (isWhole ? part : QString());
    };
    QStringList body;
    if (!masks.isEmpty()) {
        items << "free";
        lists << masks;
        body << "g = g[free]";
    }
    if (definition.countsUpdates())
        body << 't' + part + " += 1";
    for (const auto& [letter, formula] : definition.working)
        if (formula.exists()) {
            const bool isKept = letter.is(Letter::M) || letter.is(Letter::V);
            body << nameOfLetter(letter.letter()) + (isKept && part.isEmpty() ? "[:] = " : " = ") +
                        inNumPy(formula, nameOfLetter);
        }
    body << nameOfLetter(Letter::W) + (definition.update.kind() == Term::Add ? " += " : " -= ") +
                inNumPy(definition.update.operand(1), nameOfLetter);
    for (QString& line : body)
        line.prepend("    ");
    return QStringList{"for " + items.join(", ") + " in zip(" + lists.join(", ") + "):"} + body;
}

} // namespace downhill
