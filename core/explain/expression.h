#pragma once

#include "core/model/network.h"

#include <QString>

#include <functional>
#include <memory>

namespace downhill {

/// What a number is, which decides its colour in every view.
enum class Role { Plain, Weight, Gradient };

/// The part of the network that a term belongs to: a parameter, a whole neuron, or nothing.
struct Part {
    int parameter = -1;
    int layer = -1; ///< 0 for an input
    int neuron = -1;

    static Part ofParameter(int index) { return {index}; }
    static Part ofNeuron(int layer, int neuron) { return {-1, layer, neuron}; }
    bool isParameter() const { return parameter >= 0; }
    bool isNeuron() const { return layer >= 0; }
    bool operator==(const Part&) const = default;
};

/// A number that the engine used, with its symbol.
struct Quantity {
    QString symbol; ///< markup; empty for a constant, which stands for itself
    double value = 0;
    Role role = Role::Plain;
    Part part = {};
};

/// A stretch of a printed formula.
struct Piece {
    QString markup;
    Role role = Role::Plain;
    Part part = {};
};
using Pieces = std::vector<Piece>;

QString plainText(const Pieces& pieces);

/// Arithmetic on quantities, which can be printed in symbols or with its numbers put in.
class Expression {
public:
    enum Function { Exp, Ln, Tanh, Sqrt, Max0, Step, Hardlim, Abs, Sin };

    Expression(Quantity quantity);
    Expression(double constant) : Expression(Quantity{{}, constant}) {}

    friend Expression operator+(const Expression& a, const Expression& b) { return {Add, {a, b}}; }
    friend Expression operator-(const Expression& a, const Expression& b) { return {Subtract, {a, b}}; }
    friend Expression operator*(const Expression& a, const Expression& b) { return {Multiply, {a, b}}; }
    friend Expression operator/(const Expression& a, const Expression& b) { return {Divide, {a, b}}; }
    friend Expression operator-(const Expression& a) { return {Negate, {a}}; }
    static Expression sum(const std::vector<Expression>& terms);
    static Expression squared(const Expression& base) { return {Square, {base}}; }
    static Expression call(Function function, const Expression& argument);

    Pieces symbols() const;
    Pieces numbers(int decimals, int extraDigits) const;
    /// What a reader gets who works from the printed numbers.
    double byPencil(int decimals, int extraDigits) const;
    /// That is 0, but for rounding noise.
    bool cancels(int decimals, int extraDigits) const;
    double exactly() const;
    /// `kept` may round the result of each operation, as a reader does who writes it down.
    double evaluate(const std::function<double(const Quantity&)>& valueOf,
                    const std::function<double(double)>& kept = {}) const;
    /// Each named quantity once, in the order of writing.
    std::vector<Quantity> quantities() const;

private:
    enum Kind { Leaf, Add, Subtract, Multiply, Divide, Negate, Square, Call };
    struct Node;
    struct Printer;

    Expression(Kind kind, std::vector<Expression> operands, Function function = Exp);

    std::shared_ptr<const Node> node_;
};

/// One line of working: result = expression. The result is the engine's, never the expression's.
struct Line {
    Quantity result;
    Expression expression;
    bool assigns = false; ///< written with ←
};

struct PrintedLine {
    Piece subject;
    QString sign;   ///< = or ←
    Pieces symbols; ///< empty for a value that is simply given
    Pieces numbers; ///< empty where they would only repeat the result
    Piece result;

    QString text() const;
};

/// Operands get as many digits beyond `decimals` as a pencil needs to arrive at the printed result.
PrintedLine print(const Line& line, int decimals);

} // namespace downhill
