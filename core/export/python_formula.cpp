#include "core/export/python_formula.h"

#include "core/scene/json_text.h"
#include "core/support/input_error.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

namespace downhill {
namespace {

/// Reads muparser's grammar by recursive descent. Python's differs: its comparisons chain, they give truth
/// values that do not add up as numbers, and its condition stands in the middle.
class FormulaTranslator {
public:
    FormulaTranslator(const Formula& formula, const QStringList& names) {
        static const QRegularExpression token(
            R"((\d+\.?\d*|\.\d+)([eE][-+]?\d+)?|(?:\w|[^\x00-\x7F])+|[<>=!]=|&&|\|\||\S)");
        for (const QRegularExpressionMatch& match : token.globalMatch(withPlainSigns(formula.expression)))
            tokens_ << match.captured();
        for (qsizetype i = 0; i < names.size(); ++i)
            names_[formula.variables[i]] = names[i];
    }

    QString translate() {
        const Code code = conditional();
        expect({});
        return number(code, Loosest);
    }

private:
    enum Binding { Loosest, Either, Both, Comparison, Sum, Product, Sign, Power, Atom };

    struct Code {
        QString text;
        Binding binding = Atom;
    };

    static bool isTruth(const Code& code) { return code.binding >= Either && code.binding <= Comparison; }

    static QString number(const Code& code, Binding needed) {
        if (isTruth(code))
            return "float(" + code.text + ')';
        return code.binding < needed ? '(' + code.text + ')' : code.text;
    }

    static QString truth(const Code& code, Binding needed) {
        if (!isTruth(code))
            return number(code, Sum) + " != 0";
        return code.binding < needed ? '(' + code.text + ')' : code.text;
    }

    bool accept(const QString& token) {
        const bool found = tokens_.value(next_) == token;
        next_ += found ? 1 : 0;
        return found;
    }

    [[noreturn]] void refuse(const QString& token) const {
        throw InputError(
            QCoreApplication::translate("PythonFormula", "“%1” in the formula cannot be written in Python.")
                .arg(token));
    }

    void expect(const QString& token) {
        if (!accept(token))
            refuse(tokens_.value(next_));
    }

    Code conditional() {
        Code condition = infix(Either);
        if (!accept("?"))
            return condition;
        const Code yes = conditional();
        expect(":");
        return {number(yes, Sum) + " if " + truth(condition, Either) + " else " +
                    number(conditional(), Loosest),
                Loosest};
    }

    Code infix(Binding level) {
        static const QHash<QString, Binding> levels{
            {"||", Either},     {"&&", Both},       {"<", Comparison},  {">", Comparison},
            {"<=", Comparison}, {">=", Comparison}, {"==", Comparison}, {"!=", Comparison},
            {"+", Sum},         {"-", Sum},         {"*", Product},     {"/", Product}};
        if (level == Sign)
            return signedPower();
        const auto tighter = static_cast<Binding>(level + 1);
        Code left = infix(tighter);
        while (levels.value(tokens_.value(next_), Atom) == level) {
            const QString sign = tokens_[next_++];
            const Code right = infix(tighter);
            if (level <= Both)
                left = {truth(left, level) + (level == Both ? " and " : " or ") + truth(right, tighter),
                        level};
            else
                left = {number(left, level) + ' ' + sign + ' ' + number(right, tighter), level};
        }
        return left;
    }

    Code signedPower() {
        if (accept("+"))
            return signedPower();
        if (accept("-"))
            return {'-' + number(signedPower(), Sign), Sign};
        Code base = atom();
        if (!accept("^"))
            return base;
        // Python would work a power of whole numbers out to the last digit, however long that takes.
        static const QRegularExpression whole("^\\d+$");
        return {number(base, Atom) + (whole.match(base.text).hasMatch() ? ".0**" : "**") +
                    number(signedPower(), Sign),
                Power};
    }

    Code atom() {
        if (accept("(")) {
            Code inner = conditional();
            expect(")");
            return inner;
        }
        const QString token = tokens_.value(next_++);
        if (accept("("))
            return call(token);
        if (names_.contains(token))
            return {names_[token]};
        bool isNumber = false;
        const double value = token.toDouble(&isNumber);
        if (!isNumber)
            refuse(token);
        return {json::of(value)};
    }

    Code call(const QString& function) {
        static const QHash<QString, QString> forms = [] {
            QHash<QString, QString> table{
                {"ln", "np.log(%1)"}, {"rint", "np.floor((%1) + 0.5)"}, {"avg", "np.mean([%1])"}};
            for (const QString& name :
                 QString("sin cos tan sinh cosh tanh log log2 log10 exp sqrt sign abs").split(' '))
                table[name] = "np." + name + "(%1)";
            for (const QString& name : QString("sin cos tan tan2 sinh cosh tanh").split(' '))
                table['a' + name] = "np.arc" + name + "(%1)";
            for (const QString& name : QString("sum min max").split(' '))
                table[name] = name + "([%1])";
            return table;
        }();
        if (!forms.contains(function))
            refuse(function);
        QStringList arguments;
        do
            arguments << number(conditional(), Loosest);
        while (accept(","));
        expect(")");
        return {forms[function].arg(arguments.join(", "))};
    }

    QStringList tokens_;
    qsizetype next_ = 0;
    QHash<QString, QString> names_{{"pi", "np.pi"}, {"π", "np.pi"}, {"_pi", "np.pi"}, {"_e", "np.e"}};
};

} // namespace

PythonFormula inPython(const Formula& formula) {
    // A letter with an index can be no keyword, nor any name that the formula's translation uses.
    static const QRegularExpression safe("\\A([A-Za-z]|theta|alpha|beta)_?[0-9]*\\z");
    QStringList names = formula.variables;
    if (names.filter(safe).size() < names.size())
        names = QStringList{"v1", "v2"}.first(names.size());
    return {names, FormulaTranslator(formula, names).translate()};
}

} // namespace downhill
