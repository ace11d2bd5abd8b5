#include "core/model/formula.h"

#include "core/support/input_error.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <muParser.h>

#include <numbers>

namespace downhill {
namespace {

struct FormulaText {
    Q_DECLARE_TR_FUNCTIONS(FormulaText)
};

constexpr int longestFormula = 1000;

/// muparser reads bytes. Letting every non-ASCII byte into names admits θ, w₁ and Cyrillic letters.
std::unique_ptr<mu::Parser> parserFor(const QString& expression) {
    auto parser = std::make_unique<mu::Parser>();
    std::string nameCharacters = parser->ValidNameChars();
    for (int byte = 128; byte < 256; ++byte)
        nameCharacters += static_cast<char>(byte);
    parser->DefineNameChars(nameCharacters.c_str());
    parser->DefineConst("pi", std::numbers::pi);
    parser->DefineConst("π", std::numbers::pi);
    parser->SetExpr(withPlainSigns(expression).toStdString());
    return parser;
}

QString causeOf(const mu::ParserError& error) {
    const QString token = QString::fromStdString(error.GetToken()).trimmed().left(20);
    switch (error.GetCode()) {
    case mu::ecUNEXPECTED_EOF:
    case mu::ecEMPTY_EXPRESSION: return FormulaText::tr("The formula ends too soon.");
    case mu::ecMISSING_PARENS: return FormulaText::tr("A closing bracket is missing.");
    case mu::ecUNEXPECTED_VAR:
    case mu::ecUNEXPECTED_VAL:
    case mu::ecUNEXPECTED_FUN:
        return FormulaText::tr("A sign is missing before “%1”. Write 2*x, not 2x.").arg(token);
    case mu::ecUNEXPECTED_PARENS:
        return token == "("
                   ? FormulaText::tr("A sign is missing before “(”, or the function before it is unknown.")
                   : FormulaText::tr("“)” is out of place.");
    case mu::ecTOO_MANY_PARAMS:
    case mu::ecTOO_FEW_PARAMS:
        return FormulaText::tr("“%1” has the wrong number of arguments. Write decimals with a point.")
            .arg(token);
    case mu::ecUNEXPECTED_ARG:
        return FormulaText::tr("A comma is out of place. Write decimals with a point: 1.5.");
    default: return FormulaText::tr("“%1” is not understood here.").arg(token);
    }
}

} // namespace

QString withPlainSigns(QString text) {
    static const QRegularExpression blank(R"(\s)", QRegularExpression::UseUnicodePropertiesOption);
    for (const QChar sign : QStringView(u"−–·×⋅"))
        text.replace(sign, QStringView(u"−–").contains(sign) ? '-' : '*');
    return text.replace(blank, " ").replace("²", "^2").replace("³", "^3").replace("**", "^");
}

Formula parseFormula(const QString& expression) {
    if (expression.trimmed().isEmpty())
        throw InputError(FormulaText::tr("Type a formula, such as x^2 + 25*y^2."));
    if (expression.size() > longestFormula)
        throw InputError(
            FormulaText::tr("The formula is longer than the limit of %1 characters.").arg(longestFormula));
    if (expression.contains(QRegularExpression("(?<![<>=!])=(?!=)")))
        throw InputError(FormulaText::tr("“=” has no place here. Type only the right-hand side."));
    // muparser would take 1,5*x for two formulas, and min(1,5*x) for what it says.
    if (const auto comma = QRegularExpression(R"((?<![\w.])\d+,\d+)").match(expression); comma.hasMatch())
        throw InputError(FormulaText::tr("“%1”: write decimals with a point, or put a space after the comma.")
                             .arg(comma.captured()));
    Formula formula{expression, {}};
    try {
        const auto parser = parserFor(expression);
        for (const auto& [name, address] : parser->GetUsedVar())
            formula.variables << QString::fromStdString(name);
        double anything = 0;
        for (const QString& name : formula.variables)
            parser->DefineVar(name.toStdString(), &anything);
        parser->Eval();
        if (parser->GetNumResults() != 1)
            throw mu::ParserError(mu::ecUNEXPECTED_ARG);
    } catch (const mu::ParserError& error) {
        throw InputError(causeOf(error));
    }
    if (formula.variables.isEmpty())
        throw InputError(FormulaText::tr("The formula has no variable to descend along."));
    if (formula.variables.size() > 2)
        throw InputError(FormulaText::tr("The formula may have one or two variables, but has these: %1.")
                             .arg(formula.variables.join(", ")));
    return formula;
}

FormulaEvaluator::FormulaEvaluator(const Formula& formula)
    : variables_(formula.variables.size()), parser_(parserFor(formula.expression)) {
    for (std::size_t i = 0; i < variables_.size(); ++i)
        parser_->DefineVar(formula.variables[i].toStdString(), &variables_[i]);
}

FormulaEvaluator::~FormulaEvaluator() = default;

double FormulaEvaluator::operator()(const Vector& point) {
    std::copy(point.begin(), point.end(), variables_.begin());
    return parser_->Eval();
}

} // namespace downhill
