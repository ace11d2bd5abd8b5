#include "core/explain/expression.h"

#include "core/explain/markup.h"
#include "core/explain/numbers.h"
#include "core/support/noise.h"

#include <cmath>

namespace downhill {

struct Expression::Node {
    Kind kind;
    std::vector<Expression> operands;
    Function function;
    Quantity quantity;
};

/// Writes an expression with no more brackets than it needs.
struct Expression::Printer {
    enum Binding { Loose, Term, Factor, Atom };

    std::function<QString(const Quantity&)> leaf;
    Pieces pieces = {};

    void write(const Expression& expression, Binding needed, bool opensGroup) {
        const Node& node = *expression.node_;
        if (node.kind == Leaf)
            return writeLeaf(node.quantity, needed, opensGroup);
        const bool bracketed = bindingOf(node.kind) < needed || (node.kind == Negate && !opensGroup);
        if (bracketed)
            put("(");
        writeOperation(node, opensGroup || bracketed);
        if (bracketed)
            put(")");
    }

    void writeLeaf(const Quantity& quantity, Binding needed, bool opensGroup) {
        const QString text = leaf(quantity);
        const bool compound = text.contains("10^") || text.contains('/');
        const bool bracketed =
            (text.startsWith(u'−') && (!opensGroup || needed == Atom)) || (compound && needed == Atom);
        if (bracketed)
            put("(");
        pieces.push_back({text, quantity.role, quantity.part});
        if (bracketed)
            put(")");
    }

    void writeOperation(const Node& node, bool opensGroup) {
        const Expression& first = node.operands.front();
        const auto infix = [&](Binding left, const char* sign, Binding right) {
            write(first, left, opensGroup);
            for (std::size_t i = 1; i < node.operands.size(); ++i) {
                put(sign);
                write(node.operands[i], right, false);
            }
        };
        static constexpr const char* openings[] = {"exp(",  "ln(",      "tanh(", "√(",  "max(",
                                                   "step(", "hardlim(", "|",     "sin("};
        switch (node.kind) {
        case Add: return infix(Loose, " + ", Term);
        case Subtract: return infix(Loose, " − ", Term);
        case Multiply: return infix(Term, " · ", Term);
        case Divide: return infix(Term, " / ", Atom);
        case Negate: put("−"); return write(first, Term, false);
        case Square: write(first, Atom, false); return put("^{2}");
        default:
            put(openings[node.function]);
            write(first, Loose, true);
            put(node.function == Max0 ? ", 0)" : (node.function == Abs ? "|" : ")"));
        }
    }

    static Binding bindingOf(Kind kind) {
        if (kind == Add || kind == Subtract)
            return Loose;
        if (kind == Square)
            return Factor;
        return kind == Call ? Atom : Term;
    }

    void put(const char* text) { pieces.push_back({QString::fromUtf8(text)}); }
};

Expression::Expression(Quantity quantity)
    : node_(std::make_shared<Node>(Node{Leaf, {}, Exp, std::move(quantity)})) {}

Expression::Expression(Kind kind, std::vector<Expression> operands, Function function)
    : node_(std::make_shared<Node>(Node{kind, std::move(operands), function, {}})) {}

Expression Expression::sum(const std::vector<Expression>& terms) {
    return terms.size() == 1 ? terms.front() : Expression(Add, terms);
}

Expression Expression::call(Function function, const Expression& argument) {
    return {Call, {argument}, function};
}

namespace {

QString constantText(double value) {
    return value == 0.5 ? QStringLiteral("½") : printNumber(value, 12).markup;
}

double applied(Expression::Function function, double x) {
    switch (function) {
    case Expression::Exp: return std::exp(x);
    case Expression::Ln: return std::log(x);
    case Expression::Tanh: return std::tanh(x);
    case Expression::Sqrt: return std::sqrt(x);
    case Expression::Max0: return std::max(x, 0.0);
    case Expression::Step: return x > tieWidth ? 1 : 0;
    case Expression::Hardlim: return x < -tieWidth ? 0 : 1;
    case Expression::Abs: return std::abs(x);
    case Expression::Sin: return std::sin(x);
    }
    return x;
}

} // namespace

Pieces Expression::symbols() const {
    Printer printer{[](const Quantity& q) { return q.symbol.isEmpty() ? constantText(q.value) : q.symbol; }};
    printer.write(*this, Printer::Loose, true);
    return printer.pieces;
}

Pieces Expression::numbers(int decimals, int extraDigits) const {
    Printer printer{[=](const Quantity& q) {
        return q.symbol.isEmpty() ? constantText(q.value)
                                  : printNumber(q.value, decimals, extraDigits).markup;
    }};
    printer.write(*this, Printer::Loose, true);
    return printer.pieces;
}

double Expression::byPencil(int decimals, int extraDigits) const {
    return evaluate([=](const Quantity& q) {
        return q.symbol.isEmpty() ? q.value : printNumber(q.value, decimals, extraDigits).value;
    });
}

bool Expression::cancels(int decimals, int extraDigits) const {
    const auto operandCancels = [=](const Expression& operand) {
        return operand.cancels(decimals, extraDigits);
    };
    const std::vector<Expression>& operands = node_->operands;
    if (node_->kind == Leaf || node_->kind == Multiply)
        return node_->kind == Leaf ? node_->quantity.value == 0
                                   : std::ranges::any_of(operands, operandCancels);
    if (node_->kind != Add && node_->kind != Subtract)
        return operandCancels(operands.front());
    double largest = 0;
    for (const Expression& operand : operands)
        largest = std::max(largest, std::abs(operand.byPencil(decimals, extraDigits)));
    return unlessNoise(byPencil(decimals, extraDigits), largest) == 0 ||
           std::ranges::all_of(operands, operandCancels);
}

double Expression::exactly() const {
    return evaluate(&Quantity::value);
}

std::vector<Quantity> Expression::quantities() const {
    std::vector<Quantity> found;
    Printer printer{[&found](const Quantity& q) {
        if (!q.symbol.isEmpty() && std::ranges::count(found, q.symbol, &Quantity::symbol) == 0)
            found.push_back(q);
        return QString();
    }};
    printer.write(*this, Printer::Loose, true);
    return found;
}

double Expression::evaluate(const std::function<double(const Quantity&)>& valueOf,
                            const std::function<double(double)>& kept) const {
    const auto operand = [&](std::size_t i) {
        const double value = node_->operands[i].evaluate(valueOf, kept);
        return kept ? kept(value) : value;
    };
    switch (node_->kind) {
    case Leaf: return valueOf(node_->quantity);
    case Subtract: return operand(0) - operand(1);
    case Multiply: return operand(0) * operand(1);
    case Divide: return operand(0) / operand(1);
    case Negate: return -operand(0);
    case Square: return std::pow(operand(0), 2);
    case Call: return applied(node_->function, operand(0));
    case Add: break;
    }
    double total = 0;
    for (std::size_t i = 0; i < node_->operands.size(); ++i)
        total += operand(i);
    return total;
}

QString plainText(const Pieces& pieces) {
    QString markup;
    for (const Piece& piece : pieces)
        markup += piece.markup;
    return plainText(markup);
}

QString PrintedLine::text() const {
    QStringList sides;
    for (const Pieces& side : {symbols, numbers, Pieces{result}})
        if (!side.empty())
            sides << plainText(side);
    return plainText(subject.markup) + ' ' + sign + ' ' + sides.join(" = ");
}

PrintedLine print(const Line& line, int decimals) {
    constexpr int mostExtraDigits = 15;
    const PrintedNumber result = printNumber(line.result.value, decimals);
    int extra = 0;
    while (extra < mostExtraDigits &&
           printNumber(line.expression.byPencil(decimals, extra), decimals).value != result.value &&
           (result.value != 0 || !line.expression.cancels(decimals, extra)))
        ++extra;
    Pieces numbers = line.expression.numbers(decimals, extra);
    Pieces symbols = line.expression.symbols();
    if (numbers.size() == 1)
        numbers.clear();
    if (symbols.size() == 1 &&
        (symbols.front().markup == line.result.symbol || symbols.front().markup == result.markup))
        symbols.clear();
    return {{line.result.symbol, line.result.role, line.result.part},
            line.assigns ? "←" : "=",
            std::move(symbols),
            std::move(numbers),
            {result.markup, line.result.role, line.result.part}};
}

} // namespace downhill
