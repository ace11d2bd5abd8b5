#include "core/scene/printed_work.h"

#include "core/explain/numbers.h"

#include <QRegularExpression>

#include <algorithm>

namespace downhill {
namespace {

class PrintedSymbols {
public:
    PrintedSymbols(QStringList variables, bool singleNeuron)
        : variables_(std::move(variables)), singleNeuron_(singleNeuron) {}

    Symbol value(const QString& name) const {
        return variables_.contains(name) ? Symbol::variable(name) : ours(name);
    }

    Symbol ours(const QString& name) const {
        static const QRegularExpression derivative("^∂([^/]+)/∂([^/]+)$");
        static const QRegularExpression lettered(
            R"(^(.)(′)?(?|\^\{\((\d+)\)\}|⁽([⁰¹²³⁴-⁹]+)⁾)?(?|_\{([\d,]+)\}|([₀-₉,]+))?([⁰¹²³⁴-⁹]+)?(?:\(([^()]+|.\^\{\(\d+\)\}[^()]*)\))?$)");
        if (const auto match = derivative.match(name); match.hasMatch())
            return Symbol::derivative(ours(match.captured(1)), value(match.captured(2)));
        const auto match = lettered.match(name);
        if (!match.hasMatch())
            return Symbol::words(name);
        const auto group = [&match](int number) {
            return match.captured(number).normalized(QString::NormalizationForm_KC);
        };
        const QString letter = match.captured(1);
        if (!match.captured(6).isEmpty()) // it was a capital where a variable had the small letter
            return {.kind = Symbol::Memory,
                    .name = letter.toLower(),
                    .primed = !group(2).isEmpty(),
                    .of = {value(match.captured(6))},
                    .standIn = letter.isUpper() ? letter : QString()};
        if (QStringView(u"βνε").contains(letter))
            return {
                .kind = Symbol::Constant, .name = letter, .tag = group(4), .power = group(5).toLongLong()};
        Symbol symbol = indexed(letter.front(), group(4));
        symbol.layer = group(3).toInt();
        return symbol.kind == Symbol::None ? Symbol::words(name) : symbol;
    }

private:
    Symbol indexed(QChar letter, const QString& lower) const {
        const int index = lower.toInt();
        switch (letter.unicode()) {
        case u'α': return {Symbol::Rate};
        case u'λ': return Symbol::tagged(Symbol::Penalty, lower);
        case u'J': return {.kind = Symbol::Error, .row = index};
        case u'x': return {.kind = Symbol::Input, .neuron = index};
        case u'y': return {.kind = Symbol::Target, .neuron = index};
        case u'ŷ': return {.kind = Symbol::Prediction, .neuron = index};
        case u'z': return {.kind = Symbol::Sum, .neuron = index};
        case u'a': return {.kind = Symbol::Activation, .neuron = index};
        case u'b': return {.kind = Symbol::Bias, .neuron = index};
        case u'δ': return {.kind = Symbol::Delta, .neuron = index};
        case u'E': return {.kind = Symbol::Miss, .neuron = index};
        case u'w': break;
        default: return {};
        }
        if (singleNeuron_)
            return {.kind = Symbol::Weight, .input = index};
        const QStringList both =
            lower.contains(',') ? lower.split(',') : QStringList{lower.left(1), lower.mid(1)};
        return {.kind = Symbol::Weight, .neuron = both[0].toInt(), .input = both[1].toInt()};
    }

    QStringList variables_;
    bool singleNeuron_;
};

template <class Read>
Given::Values printedValues(const QString& list, Read symbolOf) {
    Given::Values values;
    for (const QString& item : list.split(", ", Qt::SkipEmptyParts))
        values.push_back(
            {symbolOf(item.section(" = ", 0, 0)), parseNumber(item.section(" = ", 1)).value_or(0)});
    return values;
}

PrintedSymbols printedSymbolsOf(const Given& given) {
    QStringList variables;
    for (const Given::Value& parameter : given.parameters)
        if (parameter.symbol.kind == Symbol::Variable)
            variables << parameter.symbol.name;
    const bool oneTarget =
        !given.rows.empty() && !given.rows[0].empty() && given.rows[0].back().symbol.neuron == 0;
    return {variables, given.activations.size() == 1 && oneTarget};
}

Given givenFromPrint(const QString& printed) {
    QStringList parts = printed.split("; ");
    Given given;
    given.rule = parts.takeFirst();
    const QString error = parts.value(0).startsWith("J = ") ? parts.takeFirst().mid(4) : QString();
    while (!parts.isEmpty() && !parts.front().contains(" = "))
        given.activations << parts.takeFirst();
    if (given.activations.isEmpty())
        given.formula = error;
    else if (!error.isEmpty())
        given.loss = error.contains("ln") ? "cross-entropy" : "quadratic";

    // The rows tell how to read the parameters, and those how to read the settings.
    PrintedSymbols symbols = printedSymbolsOf(given);
    const auto ours = [&symbols](const QString& name) { return symbols.ours(name); };
    for (const QString& row : parts.mid(2))
        given.rows.push_back(printedValues(row, ours));
    symbols = printedSymbolsOf(given);
    given.parameters = given.activations.isEmpty() ? printedValues(parts.value(1), Symbol::variable)
                                                   : printedValues(parts.value(1), ours);
    symbols = printedSymbolsOf(given);
    given.settings = printedValues(parts.value(0), ours);
    return given;
}

} // namespace

void migratePrintedWork(Work& work, const QString& given) {
    work.given = givenFromPrint(given);
    const PrintedSymbols symbols = printedSymbolsOf(work.given);
    // Of the error and a variable called J, the error is asked first.
    bool isOurs = std::ranges::count(work.answers, work.answers.front().name, &Answer::name) > 1;
    for (Answer& answer : work.answers)
        answer.name =
            std::exchange(isOurs, false) ? symbols.ours(answer.name.name) : symbols.value(answer.name.name);
}

} // namespace downhill
