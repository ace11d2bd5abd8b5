#include "core/explain/numpy_code.h"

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
    return inPython(term, nameOfLetter, Library::NumPy, asFactor);
}

QString NetworkCode::activation(int l) const {
    return named("%a = ", l) + of(definitionOf(network_.layer(l).activation).value, l);
}

QString NetworkCode::error(bool fromSums) const {
    const LossDefinition& loss = definitionOf(problem_.loss());
    const Activation f = network_.output();
    const auto [factor, term] =
        factorised(fromSums && loss.isMatched() ? loss.with(f).computed
                                                : problem_.conventions().errorOf(problem_.loss(), f));
    return averaged("np.sum(" + of(term, network_.depth()) + ')', factor, "n", problem_.conventions());
}

QString NetworkCode::delta(int l) const {
    const Term& slope = definitionOf(network_.layer(l).activation).slope;
    const QString left = named("%delta = ", l);
    const QString bySlope = slope.isNumber(1) ? QString() : " * " + of(slope, l, true);
    if (l < network_.depth())
        return left + named("(%back)", l) + bySlope;
    if (definitionOf(problem_.loss()).isMatched())
        return left + of(matchedDeltaOf(problem_, problem_.targetsAddUpToOne()), l);
    const Term blame = pullOf(problem_);
    if (problem_.hasPlainOutput())
        return left + of(blame, l, true) + bySlope;
    return left + named("%a * (", l) + of(blame, l) + " - np.sum(" + of(Term(Letter::A) * blame, l) +
           ", axis=0))";
}

QString NetworkCode::gradient(const ParameterArray& array) const {
    const bool sums = problem_.conventions().sum;
    const QString delta = problem_.conventions().deltaSign() < 0 ? "-%delta" : "%delta";
    if (array.biases)
        return named("d%b = " + delta + (sums ? ".sum" : ".mean") + "(axis=1, keepdims=True)", array.layer);
    return named("d%W = " + delta + " @ %in.T" + (sums ? "" : " / n") +
                     (problem_.penalty().l1 != 0 ? " + l1 * np.sign(%W)" : "") +
                     (problem_.penalty().l2 != 0 ? " + l2 * %W" : ""),
                 array.layer);
}

QString averaged(const QString& sum, double factor, const QString& rows, const Conventions& conventions) {
    if (factor == 0.5)
        return sum + (conventions.sum ? " / 2" : " / (2 * " + rows + ')');
    const QString before = factor == 1    ? ""
                           : factor == -1 ? "-"
                                          : inPython(factor, {}, Library::NumPy) + " * ";
    return before + sum + (conventions.sum ? QString() : " / " + rows);
}

QString comparisonCode(Rule rule, Library library) {
    const Assignment& comparison = definitionOf(rule).comparison;
    return pythonNameOf(comparison.letter.letter()) + " = " +
           inPython(comparison.formula, pythonNameOf, library);
}

QString updateCode(Rule rule, const ParameterArray& array, bool masked, Library library) {
    const RuleDefinition& definition = definitionOf(rule);
    Term move = array.biases ? definition.update.operand(1).withOne(Letter::X) : definition.update.operand(1);
    if (definition.onlyIf.exists())
        move = choose(definition.onlyIf, move, 0);
    const auto nameOfLetter = [&array, library](Letter letter) {
        if (letter == Letter::X && library == Library::Torch) // there it is a row already
            return QString("x");
        return letter == Letter::W ? array.name
                                   : (letter == Letter::G ? 'd' + array.name : pythonNameOf(letter));
    };
    const QString mask = " * free_" + array.name + (array.columns == 0 ? "[:, None]" : "");
    return array.name + (definition.update.kind() == Term::Add ? " += " : " -= ") +
           inPython(move, nameOfLetter, library, masked) + (masked ? mask : QString());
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

QStringList ruleLoop(Rule rule, const QString& parameters, const QString& gradients, const QString& masks,
                     Library library) {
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
                        inPython(formula, nameOfLetter, library);
        }
    body << nameOfLetter(Letter::W) + (definition.update.kind() == Term::Add ? " += " : " -= ") +
                inPython(definition.update.operand(1), nameOfLetter, library);
    for (QString& line : body)
        line.prepend("    ");
    return QStringList{"for " + items.join(", ") + " in zip(" + lists.join(", ") + "):"} + body;
}

} // namespace downhill
