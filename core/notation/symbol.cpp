#include "core/notation/symbol.h"

#include <algorithm>
#include <tuple>

namespace downhill {
namespace {

QString usualLetter(const Symbol& symbol) {
    switch (symbol.kind) {
    case Symbol::Input: return QStringLiteral("x");
    case Symbol::Target:
    case Symbol::Prediction: return QStringLiteral("y");
    case Symbol::Weight: return QStringLiteral("w");
    case Symbol::Weights: return QStringLiteral("W");
    case Symbol::Bias: return QStringLiteral("b");
    case Symbol::Sum: return QStringLiteral("z");
    case Symbol::Activation: return QStringLiteral("a");
    case Symbol::Delta: return QStringLiteral("δ");
    case Symbol::Miss: return QStringLiteral("E");
    case Symbol::Margin: return QStringLiteral("M");
    case Symbol::Error: return QStringLiteral("J");
    case Symbol::Parameters: return QStringLiteral("θ");
    case Symbol::Rate: return QStringLiteral("α");
    case Symbol::RowCount: return QStringLiteral("n");
    case Symbol::Nudge: return QStringLiteral("h");
    case Symbol::Tolerance: return QStringLiteral("ε");
    case Symbol::Penalty: return QStringLiteral("λ");
    case Symbol::Function:
    case Symbol::Slope: return QStringLiteral("f");
    case Symbol::Constant:
    case Symbol::Memory: return symbol.name;
    default: return {};
    }
}

/// The letters that books use instead, in order of choice.
QString otherLetters(const QString& letter) {
    static constexpr std::pair<char16_t, const char16_t*> others[] = {
        {u'α', u"η"}, {u'J', u"LC"}, {u'β', u"μ"}, {u'ν', u"κ"}, {u'ε', u"τ"}, {u'θ', u"φ"}, {u'w', u"u"}};
    for (const auto& [usual, instead] : others)
        if (letter == QChar(usual))
            return QString::fromUtf16(instead);
    return letter.toUpper();
}

Math lowerIndices(const Symbol& symbol) {
    if (!symbol.tag.isEmpty())
        return {symbol.tag.front().isDigit() ? Math::Digits
                                             : (symbol.tag.size() == 1 ? Math::Letter : Math::Words),
                symbol.tag};
    QStringList indices;
    for (const int index : {symbol.neuron, symbol.input, symbol.row})
        if (index > 0)
            indices << QString::number(index);
    if (indices.isEmpty())
        return {};
    return {Math::Digits, indices.join(std::max(symbol.neuron, symbol.input) > 9 ? "," : "")};
}

Math letterWithIndices(const Symbol& symbol) {
    Math base = math::letter(symbol.standIn.isEmpty() ? usualLetter(symbol) : symbol.standIn);
    if (symbol.kind == Symbol::Prediction)
        base = {Math::Accent, QStringLiteral("\u0302"), {base}};
    if (symbol.primed || symbol.kind == Symbol::Slope)
        base = {Math::Unit, {}, {base, math::sign("′")}};
    Math upper = symbol.power > 0 ? math::digits(symbol.power) : Math();
    if (symbol.layer > 0)
        upper = math::brackets(math::digits(symbol.layer));
    return math::scripts(std::move(base), lowerIndices(symbol), std::move(upper));
}

/// w1, w_1 and w₁ are all set as w₁.
Math variableMath(const QString& name) {
    qsizetype end = name.size();
    while (end > 1 && name[end - 1].isNumber())
        --end;
    if (end == name.size())
        return {Math::Name, name};
    return math::scripts({Math::Name, name.left(end > 1 && name[end - 1] == '_' ? end - 1 : end)},
                         {Math::Digits, name.mid(end).normalized(QString::NormalizationForm_KC)}, {});
}

Math changeOf(const Symbol& symbol) {
    return {Math::Unit, {}, {math::sign("Δ"), symbol}};
}

} // namespace

int Symbol::arity(Kind kind) {
    return kind >= NudgedUp ? 3 : (kind >= Derivative ? 2 : (kind >= Change ? 1 : 0));
}

Symbol Symbol::avoiding(const QStringList& variables) const {
    const auto isTaken = [&variables](const QString& letter) {
        // β1 and β_1 would be read as our β₁.
        return std::ranges::any_of(variables, [&letter](const QString& variable) {
            return variable.startsWith(letter) &&
                   std::ranges::none_of(variable.mid(letter.size()),
                                        [](QChar next) { return next.isLetter(); });
        });
    };
    Symbol spared = *this;
    for (Symbol& inner : spared.of)
        inner = inner.avoiding(variables);
    const QString usual = usualLetter(*this);
    if (usual.isEmpty() || !isTaken(usual))
        return spared;
    const QString others = otherLetters(usual);
    const auto free = std::ranges::find_if_not(others, isTaken);
    spared.standIn = free == others.end() ? usual + '*' : *free;
    return spared;
}

Symbol::operator Math() const {
    switch (kind) {
    case None: return {};
    case Variable: return variableMath(name);
    case Words: return math::words(name);
    case Change: return changeOf(of[0]);
    case Magnitude: return math::brackets(of[0], "||");
    case Length: return math::brackets(of[0], "‖‖");
    case SignOf: return math::call({Math::Function, "sign"}, {of[0]});
    case Total: return {Math::Unit, {}, {{Math::BigSign, "Σ"}, of[0]}};
    case Derivative: return math::derivativeOf(of[0], of[1]);
    case Quotient: return math::ratio(changeOf(of[0]), changeOf(of[1]));
    case NudgedUp:
    case NudgedDown:
        return math::call(of[0], {math::row({of[1], math::operation(kind == NudgedUp ? "+" : "−"), of[2]})});
    default: return of.empty() ? letterWithIndices(*this) : math::call(letterWithIndices(*this), {of[0]});
    }
}

bool Symbol::operator==(const Symbol& other) const {
    const auto identity = [](const Symbol& s) {
        return std::tie(s.kind, s.layer, s.neuron, s.input, s.row, s.name, s.tag, s.power, s.primed, s.of);
    };
    return identity(*this) == identity(other);
}

} // namespace downhill
