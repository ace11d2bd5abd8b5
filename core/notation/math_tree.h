#pragma once

#include "core/notation/part.h"

#include <QString>

#include <vector>

namespace downhill {

/// A formula as it is written, whatever it is written on. It has three printers: plainText, latexMath and the
/// typesetter.
struct Math {
    enum Kind {
        Row,    ///< its parts, one after another
        Unit,   ///< a row that reads as one thing, such as ∂w or exp(z)
        Letter, ///< of our notation; one that stands in for another has that as its part
        Name,   ///< of the user's
        Digits,
        Function, ///< its name, such as exp
        Words,
        Sign,      ///< with no space around it, such as ∂ or the minus of −3
        BigSign,   ///< Σ or Π
        Operation, ///< + − · ⊙
        Relation,  ///< = ← <
        Comma,
        Gap,      ///< as many sixths of an em as its text has spaces
        Fraction, ///< above, below
        Ratio,    ///< a fraction that reads as one symbol, such as ∂J/∂w or ½
        Root,     ///< its one part is under the bar
        Scripts,  ///< base, lower, upper
        Brackets, ///< around its one part; the text has the two of them, or a space for none
        Accent,   ///< the text, a combining mark, goes over its one part
        Labelled, ///< base, and what stands above it
        Table, ///< a part for each row, whose parts are the cells; the text has l, c or r for the columns in
               ///< turn
    };

    Kind kind = Row;
    QString text = {};
    std::vector<Math> parts = {};
    // These hold for all its parts too.
    Role role = Role::Plain;
    Part part = {};
    bool strong = false;
    Handle handle = {};

    bool isEmpty() const { return kind == Row && parts.empty(); }
    /// Needs no brackets after a slash.
    bool isAtom() const;

    Math& operator<<(Math next) {
        parts.push_back(std::move(next));
        return *this;
    }
    bool operator==(const Math&) const = default;
};

/// A sentence: words, and the formulas among them.
struct Text {
    Text() = default;
    /// Taken as it stands.
    explicit Text(const QString& plain);
    explicit Text(Math formula) : pieces{std::move(formula)} {}

    std::vector<Math> pieces; ///< any that is not Words is a formula

    bool isEmpty() const { return pieces.empty(); }
    /// Goes on after a space.
    Text operator+(const Text& next) const;
    bool operator==(const Text&) const = default;
};

namespace math {

Math row(std::vector<Math> parts);
Math letter(const QString& text);
Math digits(qint64 number);
Math words(const QString& text);
Math sign(const QString& text);
Math operation(const QString& text);
Math relation(Math left, const QString& sign, Math right);
Math equation(Math left, Math right);
/// Formulas side by side, after commas.
Math list(std::vector<Math> formulas);
Math negated(Math term);
Math fraction(Math above, Math below);
Math ratio(Math above, Math below);
Math root(Math inside);
Math scripts(Math base, Math lower, Math upper);
/// With brackets around the base where it needs them.
Math power(Math base, Math exponent);
Math transposed(Math matrix);
Math derivativeOf(Math of, Math by);
Math brackets(Math inside, const QString& pair = QStringLiteral("()"));
Math call(Math function, std::vector<Math> arguments);
Math sumOf(Math term);
Math tinted(Math math, Role role, const Part& part);
Math strong(Math math);

/// What is above a bar needs brackets before a slash. A minus may follow no operation.
bool needsBracketsAbove(const Math& above, bool afterOperation);
/// A fraction or a root with a slash or brackets in the place of its bar.
Math onOneLine(const Math& barred);

} // namespace math

/// With Unicode's small characters: “∂J/∂w₁”.
QString plainText(const Math& math);
QString plainText(const Text& text);

} // namespace downhill
