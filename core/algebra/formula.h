#pragma once

#include <QStringList>

#include <memory>
#include <optional>

namespace downhill {

struct Calculus;

/// A typed function of a few variables, to be minimised in place of a network's error.
struct Formula {
    QString expression; ///< as it was typed
    QStringList variables;
    std::shared_ptr<const Calculus> calculus; ///< see calculus.h

    int parameterCount() const { return static_cast<int>(variables.size()); }
    /// Roughly the multiplications for its value and gradient.
    double cost() const { return 100 + 10.0 * static_cast<double>(expression.size()); }
    QString parameterName(int index) const { return variables[index]; }
    std::optional<int> parameterNamed(const QString& name) const;

    bool operator==(const Formula& other) const {
        return expression == other.expression && variables == other.variables;
    }
};

/// The `declared` names are variables, even e or xy. Throws InputError, naming the place and the cause.
Formula parseFormula(const QString& expression, const QStringList& declared = {});

/// The variables that its text alone would not give, which stay declared while it is edited.
QStringList declaredNames(const Formula& formula);

} // namespace downhill
