#include "core/explain/glossary.h"

#include "core/explain/symbols.h"
#include "core/notation/index_words.h"
#include "core/notation/markup.h"

#include <QCoreApplication>

namespace downhill {
namespace {

/// Downhill's own letter for what the current book writes so; nothing for one of ours that it does not use.
QString ownLetterFor(const QString& sign) {
    const Lettering& lettering = currentLettering();
    QString own = sign;
    for (const Symbol::Kind kind : reletteredKinds) {
        if (Symbol{kind}.letterIn(lettering) == sign)
            return Symbol{kind}.letterIn({});
        if (Symbol{kind}.letterIn({}) == sign)
            own.clear();
    }
    return own;
}

struct Glossary {
    Q_DECLARE_TR_FUNCTIONS(Glossary)

public:
    static constexpr std::pair<char16_t, const char*> signs[] = {
        {u'x', QT_TR_NOOP("x is an input: a number that the neuron is given.")},
        {u'y', QT_TR_NOOP("y is the target: the output that we want for this row.")},
        {u'ŷ', QT_TR_NOOP("ŷ (“y hat”) is the output: what the network really says.")},
        {u'w', QT_TR_NOOP("w is a weight: how much one input counts.")},
        {u'W', QT_TR_NOOP("W holds all the weights of a layer, with a row for each neuron.")},
        {u'b', QT_TR_NOOP("b is a bias: it is added to the sum whatever the inputs are.")},
        {u'z', QT_TR_NOOP("z is the sum of a neuron: each input times its weight, plus the bias.")},
        {u'a', QT_TR_NOOP("$a$ is an activation: what a neuron puts out, f(z).")},
        {u'f', QT_TR_NOOP("f is the activation function, and f′ is its slope.")},
        {u'′', QT_TR_NOOP("The prime marks a slope: f′(z) is how steeply f rises at z.")},
        {u'σ',
         QT_TR_NOOP("σ (sigma) is the sigmoid, 1/(1 + exp(−z)), which squeezes any sum to between 0 and 1.")},
        {u'J',
         QT_TR_NOOP("J is the error: one number for how badly the network does. Learning makes it small.")},
        {u'E', QT_TR_NOOP("E is the miss on one row: the target less the output.")},
        {u'M', QT_TR_NOOP("M is a row’s margin, y·z: it is above 0 where the sum has the target’s sign.")},
        {u'A', QT_TR_NOOP("A is the slope of the line ŷ = A·x, which is its one weight.")},
        {u'α', QT_TR_NOOP("α (alpha) is the learning rate: how large a step is for a given slope.")},
        {u'δ', QT_TR_NOOP("δ (delta) is a neuron’s share of the blame: how fast J changes with its sum z.")},
        {u'Δ', QT_TR_NOOP("Δ (capital delta) means “the change in”.")},
        {u'∂', QT_TR_NOOP("∂J/∂w is a slope: how fast J grows as w grows, while all else stays as it is.")},
        {u'∇', QT_TR_NOOP("∇J is the gradient: all the slopes together. It points straight uphill.")},
        {u'Σ', QT_TR_NOOP("Σ (capital sigma) means “add up all of these”.")},
        {u'θ', QT_TR_NOOP("θ (theta) stands for all the weights and biases together, unless it is a neuron’s "
                          "threshold, which is taken from its sum.")},
        {u'λ', QT_TR_NOOP("λ (lambda) is the curvature of the ground where it bends most.")},
        {u'β', QT_TR_NOOP("β (beta) is the share of its memory that a rule keeps at each step.")},
        {u'ε',
         QT_TR_NOOP(
             "ε (epsilon) is a tiny number: a change too small to count, or a guard against dividing by 0.")},
        {u'⊙', QT_TR_NOOP("⊙ multiplies two lists item by item.")},
        {u'←', QT_TR_NOOP("← means “becomes”: the right side replaces the old value.")},
        {u'‖', QT_TR_NOOP("‖ ‖ is the length of a list of numbers, taken as an arrow.")},
        {u'|', QT_TR_NOOP("| | is the size of a number: the number without its sign.")},
        {u'√', QT_TR_NOOP("√ is the square root: the number that, times itself, gives this one.")},
        {u'·', QT_TR_NOOP("· multiplies.")},
        {u'≈', QT_TR_NOOP("≈ means “is about”.")},
        {u'n', QT_TR_NOOP("n is the number of rows that the error is taken over.")},
        {u'h', QT_TR_NOOP("h is a nudge: a small change, made only to see what follows.")},
        {u'm', QT_TR_NOOP("m is the momentum: what a rule remembers of a parameter’s gradients. m′ makes up "
                          "for its start at 0.")},
        {u'v', QT_TR_NOOP("v is what a rule remembers of the squares of a parameter’s gradients. v′ makes up "
                          "for its start at 0.")},
        {u'ν',
         QT_TR_NOOP(
             "ν (nu) is the share of a step that follows the rule’s memory, and not the newest gradient.")},
        {u'η', QT_TR_NOOP("η (eta) is another letter for the learning rate.")},
        {u'π', QT_TR_NOOP("π (pi) is 3.14159…: half a turn, in radians.")},
        {u'e', QT_TR_NOOP("e is 2.71828…, the base of exp and ln.")},
        {u'u',
         QT_TR_NOOP(
             "u is a value on the way to J: what one gate puts out. In a rule it stands for any variable.")},
        {u'ᵀ', QT_TR_NOOP("A raised T transposes a matrix: its rows become its columns.")},
    };

    /// Each is for the names that its first part lists.
    static constexpr std::pair<const char*, const char*> functions[] = {
        {"exp", QT_TR_NOOP("exp raises the number e, 2.71828…, to a power. It is always above 0.")},
        {"ln log", QT_TR_NOOP("ln is the natural logarithm, which undoes exp.")},
        {"log2 log10 lg",
         QT_TR_NOOP("A logarithm is the power to which its base, here 2 or 10, must be raised.")},
        {"tanh", QT_TR_NOOP("tanh squeezes any number to between −1 and 1.")},
        {"max min", QT_TR_NOOP("max is the greatest of its numbers, and min the least.")},
        {"sign", QT_TR_NOOP("sign is +1 for a number above 0, and −1 for one below.")},
        {"step hardlim bipolar-step",
         QT_TR_NOOP("A step function jumps from its low value to its high one where the sum passes 0.")},
        {"rint", QT_TR_NOOP("rint gives the nearest whole number.")},
        {"diag", QT_TR_NOOP("diag puts a list on the diagonal of a matrix that is 0 elsewhere.")},
        {"sin cos tan", QT_TR_NOOP("sin, cos and tan take an angle in radians.")},
        {"asin acos atan atan2 arcsin arccos arctan",
         QT_TR_NOOP("This undoes sin, cos or tan, and gives an angle in radians.")},
        {"sinh cosh asinh acosh atanh",
         QT_TR_NOOP(
             "sinh and cosh are (exp(u) ∓ exp(−u))/2; asinh, acosh and atanh undo sinh, cosh and tanh.")},
    };

    static constexpr std::pair<const char*, const char*> indices[] = {
        {"in", QT_TR_NOOP("The index “in” marks what comes in along this weight.")},
        {"out", QT_TR_NOOP("The index “out” marks a weight that leads out of this neuron.")},
        {"next", QT_TR_NOOP("The index “next” marks the neuron that this one feeds, in the next layer.")},
        {"max", QT_TR_NOOP("The index “max” marks the greatest in the layer.")},
        {"k", QT_TR_NOOP("The index k runs over all the outputs.")},
        {"l", QT_TR_NOOP("A raised l is the number of a layer.")},
        {"L", QT_TR_NOOP("A raised L is the last layer.")},
    };
};

} // namespace

QString meaningOf(const QString& sign, const QStringList& indices) {
    const QString own = ownLetterFor(sign);
    const bool isNumbered = std::ranges::any_of(
        indices, [](const QString& index) { return !index.isEmpty() && index[0].isDigit(); });
    if (own == u'λ' && isNumbered)
        return Glossary::tr("λ₁ and λ₂ (lambda) are the strengths of the penalties on the weights’ sizes and "
                            "on their squares.");
    QStringList said{meaningOf(sign)};
    if (own == u'J' && isNumbered)
        said << Glossary::tr("With a lower number, it is the error on that row alone.");
    else if (isNumbered && own.size() == 1 && QStringView(u"xyŷzaδbW").contains(own))
        said << Glossary::tr("A lower number says which one, and a raised one in brackets which layer.");
    for (const auto& [index, meaning] : Glossary::indices)
        if (indices.contains(indexWord(index)) && !said.front().isEmpty())
            said << Glossary::tr(meaning);
    return said.join(' ');
}

QString meaningOfVariable(const QString& name) {
    return Glossary::tr("%1 is a variable of the formula: descent moves it to make the value smaller.")
        .arg(name);
}

QString meaningOfStandIn(const QString& sign, const QString& usual) {
    return Glossary::tr("%1 is written for the usual %2, since the formula has that letter.")
               .arg(sign, usual) +
           ' ' + meaningOf(usual);
}

QString meaningOf(const QString& sign) {
    for (const auto& [names, meaning] : Glossary::functions)
        if (sign.size() > 1 && QString(names).split(' ').contains(sign))
            return Glossary::tr(meaning);
    const QString own = ownLetterFor(sign);
    if (own == u'W' && currentLettering().inputFirst)
        return Glossary::tr("W holds all the weights of a layer, with a column for each neuron.");
    for (const auto& [known, meaning] : Glossary::signs)
        if (own == QChar(known)) {
            const QString said = plainText(readText(lettered(Glossary::tr(meaning))));
            return known == u'w' ? said + ' ' + weightIndicesSentence() : said;
        }
    return {};
}

std::vector<std::pair<QString, QString>> allMeanings() {
    std::vector<std::pair<QString, QString>> all;
    for (const auto& entry : Glossary::signs) {
        QString sign = QChar(entry.first);
        const auto kind =
            std::ranges::find(reletteredKinds, sign, [](Symbol::Kind k) { return Symbol{k}.letterIn({}); });
        if (kind != reletteredKinds.end())
            sign = Symbol{*kind}.letterIn(currentLettering());
        const std::pair meaning(plainText(letterMath(sign)), meaningOf(sign));
        if (!meaning.second.isEmpty() && std::ranges::count(all, meaning) == 0)
            all.push_back(meaning);
    }
    for (const auto& [names, meaning] : Glossary::functions)
        all.emplace_back(QString(names).section(' ', 0, 0), Glossary::tr(meaning));
    return all;
}

} // namespace downhill
