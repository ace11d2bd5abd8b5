#pragma once

#include "core/support/vector.h"

#include <QStringList>

#include <memory>

namespace mu {
class Parser;
}

namespace downhill {

/// A typed function of one or two variables, to be minimised in place of a network's error.
struct Formula {
    QString expression;
    QStringList variables;

    bool operator==(const Formula&) const = default;
};

/// Puts muparser's signs for those that arrive when a formula is pasted from a document.
QString withPlainSigns(QString text);

/// The formula with its variables in alphabetical order. Throws InputError, naming the place and the cause.
Formula parseFormula(const QString& expression);

/// Evaluates a formula. One serves one thread.
class FormulaEvaluator {
public:
    explicit FormulaEvaluator(const Formula& formula);
    ~FormulaEvaluator();

    /// Not finite where the formula is undefined.
    double operator()(const Vector& point);

private:
    std::vector<double> variables_;
    std::unique_ptr<mu::Parser> parser_;
};

} // namespace downhill
