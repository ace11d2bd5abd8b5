#include "core/notation/symbol.h"

#include "core/notation/index_words.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace downhill {
namespace {

/// The letters that books use instead, in order of choice.
QString otherLetters(const QString& letter) {
    static constexpr std::pair<char16_t, const char16_t*> others[] = {
        {u'α', u"η"}, {u'η', u"α"}, {u'J', u"LC"}, {u'E', u"eD"}, {u'C', u"L"}, {u'F', u"L"}, {u'L', u"K"},
        {u'l', u"k"}, {u'β', u"μ"}, {u'ν', u"κ"},  {u'ε', u"τ"},  {u'θ', u"φ"}, {u'w', u"u"}};
    for (const auto& [usual, instead] : others)
        if (letter == QChar(usual))
            return QString::fromUtf16(instead);
    return letter.toUpper();
}

template <class Test>
QString freeLetter(const QString& letter, Test isTaken) {
    if (letter.isEmpty() || !isTaken(letter))
        return letter;
    const QString others = otherLetters(letter);
    const auto free = std::ranges::find_if_not(others, isTaken);
    return free == others.end() ? letter + '*' : *free;
}

/// Of those that a book does not choose.
QString fixedLetter(const Symbol& symbol) {
    switch (symbol.kind) {
    case Symbol::Weights: return QStringLiteral("W");
    case Symbol::Miss: return QStringLiteral("E");
    case Symbol::Margin: return QStringLiteral("M");
    case Symbol::RowCount: return QStringLiteral("n");
    case Symbol::Nudge: return QStringLiteral("h");
    case Symbol::Tolerance: return QStringLiteral("ε");
    case Symbol::Penalty: return QStringLiteral("λ");
    case Symbol::Constant:
    case Symbol::Memory: return symbol.name;
    default: return {};
    }
}

Math indexMath(const QString& index) {
    return {index.front().isDigit() ? Math::Digits : (index.size() == 1 ? Math::Letter : Math::Words), index};
}

/// `own` is an index that the letter has by itself. The 0 of w₀ stands where a weight's input does.
Math lowerIndices(const Symbol& symbol, const Lettering& lettering, const QString& own) {
    const bool straight = lettering.straightThrough && symbol.seat.number > 0;
    const int neuron = straight ? symbol.seat.number : symbol.neuron;
    const int input = straight ? symbol.seat.from : symbol.input;
    QStringList indices;
    if (neuron > 0)
        indices << QString::number(neuron);
    if (input > 0 || own == "0")
        indices.insert(lettering.inputFirst ? 0 : indices.size(), QString::number(input));
    if (symbol.row > 0)
        indices << QString::number(symbol.row);
    const QString rest =
        symbol.tag.isEmpty() ? indices.join(std::max(neuron, input) > 9 ? "," : "") : indexWord(symbol.tag);
    if (own.isEmpty() || own == "0")
        return rest.isEmpty() ? Math() : indexMath(rest);
    return rest.isEmpty() ? indexMath(own) : math::row({indexMath(own), math::sign(","), indexMath(rest)});
}

Math upperIndex(const Symbol& symbol, const Lettering& lettering) {
    if (lettering.straightThrough && symbol.seat.number > 0)
        return {};
    // An output that has the hidden neurons' letter is told from them by its layer.
    const bool isAsHidden = symbol.kind == Symbol::Prediction && lettering.output == lettering.activation;
    if (const int layer = isAsHidden ? symbol.seat.layer : symbol.layer; layer > 0)
        return math::brackets(math::digits(lettering.layerNumber(layer)));
    return symbol.power > 0 ? math::digits(symbol.power) : Math();
}

Math letterWithIndices(const Symbol& symbol) {
    const Lettering& lettering = currentLettering();
    const QString usual = symbol.letterIn(lettering);
    const QString letter = symbol.standIn.isEmpty() ? usual : symbol.standIn;
    const auto mark = letter.indexOf('_');
    Math base = letterMath(mark < 0 ? letter : letter.left(mark));
    if (letter != usual && base.kind == Math::Letter)
        base << math::letter(usual);
    if (symbol.primed || symbol.kind == Symbol::Slope)
        base = {Math::Unit, {}, {base, math::sign("′")}};
    return math::scripts(std::move(base),
                         lowerIndices(symbol, lettering, mark < 0 ? QString() : letter.mid(mark + 1)),
                         upperIndex(symbol, lettering));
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

/// For after a ∂ or a Δ.
Math asOneThing(const Symbol& symbol) {
    return symbol.kind == Symbol::Negated || symbol.kind == Symbol::Product ? math::brackets(symbol) : symbol;
}

Math changeOf(const Symbol& symbol) {
    return {Math::Unit, {}, {math::sign("Δ"), asOneThing(symbol)}};
}

} // namespace

int Symbol::arity(Kind kind) {
    return kind >= NudgedUp ? 3 : (kind >= Derivative ? 2 : (kind >= Change ? 1 : 0));
}

Math letterMath(const QString& letter) {
    if (const auto mark = letter.indexOf('_'); mark > 0)
        return math::scripts(letterMath(letter.left(mark)), indexMath(letter.mid(mark + 1)), {});
    return letter == u'ŷ' ? Math{Math::Accent, QStringLiteral("\u0302"), {math::letter("y")}}
                          : math::letter(letter);
}

QString spareLetter(const QString& letter, const QStringList& variables) {
    return freeLetter(letter, [&variables](const QString& wanted) {
        // β1 and β_1 would be read as our β₁.
        return std::ranges::any_of(variables, [&wanted](const QString& variable) {
            return variable.startsWith(wanted) &&
                   std::ranges::none_of(variable.mid(wanted.size()),
                                        [](QChar next) { return next.isLetter(); });
        });
    });
}

QString spareLetter(const QString& letter, const Lettering& lettering) {
    return freeLetter(letter, [&lettering](const QString& wanted) { return lettering.uses(wanted); });
}

QString Symbol::letterIn(const Lettering& lettering) const {
    switch (kind) {
    case Input: return lettering.input;
    case Target: return lettering.target;
    case Prediction: return lettering.output;
    case Bias: return lettering.bias;
    case Sum: return lettering.sum;
    case Activation: return lettering.activation;
    case Delta: return lettering.delta;
    case Error: return lettering.error;
    case Rate: return lettering.rate;
    case Function:
    case Slope: return lettering.function;
    case Weight: return QStringLiteral("w");
    case Threshold: return QStringLiteral("θ");
    case Parameters: return lettering.uses(QStringLiteral("θ")) ? QStringLiteral("w") : QStringLiteral("θ");
    default: return spareLetter(fixedLetter(*this), lettering);
    }
}

Symbol Symbol::avoiding(const QStringList& variables) const {
    Symbol spared = *this;
    for (Symbol& inner : spared.of)
        inner = inner.avoiding(variables);
    const QString usual = letterIn(currentLettering());
    if (const QString letter = spareLetter(usual, variables); letter != usual)
        spared.standIn = letter;
    return spared;
}

Symbol Symbol::within(std::span<const int> widths) const {
    Symbol seated = *this;
    for (Symbol& inner : seated.of)
        inner = inner.within(widths);
    const int depth = static_cast<int>(widths.size()) - 1;
    const int own = kind == Input ? 0 : (layer > 0 ? layer : depth);
    if (kind == None || kind == Weights || kind > Margin || own > depth || depth < 1 ||
        (depth == 1 && widths[1] == 1))
        return seated;
    const auto before = [widths](int l) {
        return std::accumulate(widths.begin(), widths.begin() + l, qint64{0});
    };
    seated.seat = {depth > 1 ? own : 0, static_cast<int>(before(own) + std::max(neuron, 1)),
                   kind == Weight ? static_cast<int>(before(own - 1) + input) : 0};
    return seated;
}

Symbol::operator Math() const {
    switch (kind) {
    case None: return {};
    case Variable: return variableMath(name);
    case Words: return math::words(name);
    case Change: return changeOf(of[0]);
    case Negated: return math::negated(of[0]);
    case Magnitude: return math::brackets(of[0], "||");
    case Length: return math::brackets(of[0], "‖‖");
    case SignOf: return math::call({Math::Function, "sign"}, {of[0]});
    case Total: return {Math::Unit, {}, {{Math::BigSign, "Σ"}, of[0]}};
    case Derivative: return math::derivativeOf(asOneThing(of[0]), asOneThing(of[1]));
    case Quotient: return math::ratio(changeOf(of[0]), changeOf(of[1]));
    case Product: return {Math::Unit, {}, {of[0], of[1]}};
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
