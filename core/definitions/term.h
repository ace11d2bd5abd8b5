#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace downhill {

/// What a definition's formula may speak of. They are explained in letters.h.
// clang-format off
enum class Letter : std::uint8_t {
    Z, A, SumOfExp, Y, SumOfY, X, Miss, Margin,
    W, Rate, G, M, V, FullM, FullV,
    Beta1, Beta2, Nu1, Nu2, Epsilon, Beta1ToT, Beta2ToT,
    Count
};
// clang-format on

/// A short formula that is written in C++ and kept as a tree. It is a constant, so the engine's loops are
/// compiled from it with nothing left to look up; and the worked lines, the headings and NumPy are printed
/// from it, so they cannot say anything else.
class Term {
public:
    // clang-format off
    enum Kind : std::uint8_t {
        Number, Named,
        Negate, Square, Sqrt, Exp, Ln, Tanh, Abs,
        Add, Subtract, Multiply, Divide, Max, Above, AtLeast, AtMost,
        Choose
    };
    // clang-format on

    /// No formula at all.
    constexpr Term() = default;
    constexpr Term(double number) : nodes_{{{.kind = Number, .size = 1, .number = number}}} {}
    constexpr explicit Term(Letter letter)
        : nodes_{{{.kind = Named, .size = 1, .letter = letter}}}, letters_(bitOf(letter)) {}

    friend constexpr Term operator-(const Term& a) { return of(Negate, {a}); }
    friend constexpr Term squared(const Term& a) { return of(Square, {a}); }
    friend constexpr Term sqrt(const Term& a) { return of(Sqrt, {a}); }
    friend constexpr Term exp(const Term& a) { return of(Exp, {a}); }
    friend constexpr Term ln(const Term& a) { return of(Ln, {a}); }
    friend constexpr Term tanh(const Term& a) { return of(Tanh, {a}); }
    friend constexpr Term abs(const Term& a) { return of(Abs, {a}); }
    friend constexpr Term operator+(const Term& a, const Term& b) { return of(Add, {a, b}); }
    friend constexpr Term operator-(const Term& a, const Term& b) { return of(Subtract, {a, b}); }
    friend constexpr Term operator*(const Term& a, const Term& b) { return of(Multiply, {a, b}); }
    friend constexpr Term operator/(const Term& a, const Term& b) { return of(Divide, {a, b}); }
    friend constexpr Term max(const Term& a, const Term& b) { return of(Max, {a, b}); }
    // Conditions
    friend constexpr Term operator>(const Term& a, const Term& b) { return of(Above, {a, b}); }
    friend constexpr Term operator>=(const Term& a, const Term& b) { return of(AtLeast, {a, b}); }
    friend constexpr Term operator<=(const Term& a, const Term& b) { return of(AtMost, {a, b}); }
    friend constexpr Term choose(const Term& condition, const Term& then, const Term& otherwise) {
        return of(Choose, {condition, then, otherwise});
    }

    constexpr bool exists() const { return nodes_[0].size > 0; }
    constexpr Kind kind() const { return nodes_[0].kind; }
    constexpr double number() const { return nodes_[0].number; }
    constexpr Letter letter() const { return nodes_[0].letter; }
    constexpr bool is(Letter wanted) const { return kind() == Named && letter() == wanted; }
    constexpr bool isNumber(double wanted) const {
        return exists() && kind() == Number && number() == wanted;
    }

    static constexpr std::uint32_t bitOf(Letter letter) { return 1U << static_cast<int>(letter); }
    /// Those that it speaks of, a bit for each.
    constexpr std::uint32_t letters() const { return letters_; }
    constexpr bool reads(Letter letter) const { return (letters_ & bitOf(letter)) != 0; }

    /// No formula if it has fewer operands.
    constexpr Term operand(int index) const {
        int first = 1;
        for (; index > 0 && first < nodes_[0].size; --index)
            first += nodes_[first].size;
        Term part;
        for (int i = 0; first < nodes_[0].size && i < nodes_[first].size; ++i) {
            const Node& node = part.nodes_[i] = nodes_[first + i];
            part.letters_ |= node.kind == Named ? bitOf(node.letter) : 0;
        }
        return part;
    }

    constexpr bool has(Kind wanted) const { return std::ranges::count(nodes_, wanted, &Node::kind) > 0; }

    /// The same where a letter is 1, and so is not written as a factor.
    constexpr Term withOne(Letter one) const {
        if (!reads(one) || is(one))
            return is(one) ? Term(1) : *this;
        if ((kind() == Multiply || kind() == Divide) && operand(1).is(one))
            return operand(0).withOne(one);
        return of(kind(), {operand(0).withOne(one), operand(1).withOne(one), operand(2).withOne(one)});
    }

    // Two forms that overflow if they are worked out as they are written. These give their u, or no formula.
    constexpr Term sigmoidArgument() const {
        const Term u = operand(1).operand(1).operand(0).operand(0);
        return *this == 1 / (1 + exp(-u)) ? u : Term();
    }
    constexpr Term softplusArgument() const {
        const Term u = operand(0).operand(1).operand(0);
        return *this == ln(1 + exp(u)) ? u : Term();
    }

    /// They are written alike.
    constexpr bool operator==(const Term&) const = default;

private:
    struct Node {
        Kind kind = Number;
        std::uint8_t size = 0; ///< it and its operands, which follow it
        Letter letter = {};
        double number = 0;

        constexpr bool operator==(const Node&) const = default;
    };

    static constexpr Term of(Kind kind, std::initializer_list<Term> operands) {
        Term term;
        Node& root = term.nodes_[0] = {.kind = kind, .size = 1};
        for (const Term& operand : operands) {
            for (int i = 0; i < operand.nodes_[0].size; ++i)
                term.nodes_.at(root.size++) = operand.nodes_[i];
            term.letters_ |= operand.letters_;
        }
        return term;
    }

    std::array<Node, 40> nodes_ = {};
    std::uint32_t letters_ = 0;
};

/// An operand as a constant of its own, by which a template can walk down a formula.
template <const Term& term, int index>
inline constexpr Term operandOf = term.operand(index);

} // namespace downhill
