#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace downhill::algebra {

struct Token {
    /// A Word is a run of letters as it was typed. It is then read as constants, variables and functions.
    enum Kind { Number, Fraction, Word, Constant, Variable, Function, Sign, End };

    Kind kind = End;
    QString text;
    int place = 0; ///< of its first character, from 1
    bool afterBlank = false;
    double value = 0; ///< of a number or a constant, or a fraction's numerator
    double denominator = 1;

    bool is(QStringView sign) const { return kind == Sign && text == sign; }
    bool opens() const { return is(u"(") || is(u"[") || is(u"{"); }
};

/// Cuts a formula into numbers, words and plain signs, and ends them with End. What is raised, as in x⁻²,
/// comes as ^(…). The `declared` names are kept whole, whatever they are made of.
std::vector<Token> tokensOf(const QString& text, const QStringList& declared);

struct FormulaText {
    Q_DECLARE_TR_FUNCTIONS(FormulaText)
};

/// Throws an InputError that says what is wrong and where.
[[noreturn]] void refuse(const Token& token, const QString& cause);

} // namespace downhill::algebra
