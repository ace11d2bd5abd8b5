#include "core/algebra/words.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <numbers>

namespace downhill::algebra {
namespace {

// clang-format off
constexpr Function functions[] = {
    {"sqrt", Op::Sqrt}, {"exp", Op::Exp}, {"ln", Op::Ln}, {"log", Op::Ln}, {"log2", Op::Log2},
    {"log10", Op::Log10}, {"lg", Op::Log10}, {"abs", Op::Abs}, {"sign", Op::Sign}, {"sgn", Op::Sign},
    {"rint", Op::Round},
    {"sin", Op::Sin}, {"cos", Op::Cos}, {"tan", Op::Tan}, {"tg", Op::Tan},
    {"arcsin", Op::Asin}, {"arccos", Op::Acos}, {"arctan", Op::Atan}, {"arctg", Op::Atan},
    {"asin", Op::Asin}, {"acos", Op::Acos}, {"atan", Op::Atan}, {"atan2", Op::Atan2, 2},
    {"sinh", Op::Sinh}, {"cosh", Op::Cosh}, {"tanh", Op::Tanh},
    {"asinh", Op::Asinh}, {"acosh", Op::Acosh}, {"atanh", Op::Atanh},
    {"pow", Op::Power, 2}, {"min", Op::Min, Function::any}, {"max", Op::Max, Function::any},
    {"sum", Op::Add, Function::any}, {"avg", Op::Add, Function::any, true}};
// clang-format on

std::optional<double> constantNamed(const QString& name) {
    if (name == u"π" || name == "_pi" || name.toLower() == "pi")
        return std::numbers::pi;
    return name == "e" || name == "_e" ? std::optional(std::numbers::e) : std::nullopt;
}

/// The same for w1, w_1 and w₁.
QString withPlainIndex(const QString& name) {
    static const QRegularExpression lowered(R"((?<=.)_(?=\d))");
    return name.normalized(QString::NormalizationForm_KC).remove(lowered);
}

/// The same for names that a reader cannot tell apart.
QString lookOf(const QString& name) {
    static const QString foreign = "аеорсухіјѕАВЕКМНОРСТУХІοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
    static const QString latin = "aeopcyxijsABEKMHOPCTYXIoABEZHIKMNOPTYX";
    QString look = withPlainIndex(name);
    for (QChar& letter : look)
        if (const auto index = foreign.indexOf(letter); index >= 0)
            letter = latin[index];
    return look;
}

/// Each with its index or accent: x1y₂ has x1 and y₂.
QStringList lettersOf(const QString& word) {
    static const QRegularExpression letter(R"(.(?:_?[0-9]+|[\p{M}\p{Lm}₀-₉′])*)");
    QStringList letters;
    for (const QRegularExpressionMatch& match : letter.globalMatch(word))
        letters << match.captured();
    return letters;
}

class WordReader {
public:
    WordReader(const std::vector<Token>& tokens, const QStringList& declared)
        : tokens_(tokens), declared_(declared.begin(), declared.end()), alone_(declared_) {}

    std::vector<Token> read() {
        // The first reading finds what stands alone, and the second splits runs of those letters.
        for (const Token& token : readOnce())
            if (token.kind == Token::Constant || token.kind == Token::Variable)
                alone_ << token.text;
        std::vector<Token> tokens = readOnce();
        refuseLookAlikes(tokens);
        refuseUnknownFunctions(tokens);
        return tokens;
    }

private:
    std::vector<Token> readOnce() const {
        std::vector<Token> read;
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            if (tokens_[i].kind != Token::Word) {
                read.push_back(tokens_[i]);
                continue;
            }
            Token piece = tokens_[i];
            const QStringList pieces = piecesOf(piece.text, tokens_[i + 1]);
            for (qsizetype k = 0; k < pieces.size(); ++k) {
                piece.text = pieces[k];
                read.push_back(classified(piece, k + 1 == pieces.size() && tokens_[i + 1].opens()));
                piece.place += static_cast<int>(piece.text.size());
                piece.afterBlank = false;
            }
        }
        return read;
    }

    Token classified(Token token, bool beforeBracket) const {
        const bool isDeclared = declared_.contains(token.text);
        const QString plain = withPlainIndex(token.text);
        const Function* function = functionNamed(beforeBracket ? plain.toLower() : plain);
        const auto constant = constantNamed(token.text);
        if (function && (beforeBracket || (!isDeclared && function->arguments == 1))) {
            token.kind = Token::Function;
            token.text = function->name;
        } else if (!isDeclared && token.text.front().isDigit()) {
            token.kind = Token::Number;
            token.value = token.text.toDouble();
        } else {
            token.kind = constant && !isDeclared ? Token::Constant : Token::Variable;
            token.value = constant.value_or(0);
        }
        return token;
    }

    QStringList piecesOf(const QString& word, const Token& next) const {
        if (declared_.contains(word) || classified({Token::Word, word}, next.opens()).kind != Token::Variable)
            return {word};
        if (QStringList pieces = aroundFunction(word, next); !pieces.isEmpty())
            return pieces;
        const QStringList factors = factorsOf(word, next.is(u"^"));
        return factors.isEmpty() ? QStringList{word} : factors;
    }

    /// The letters of a product such as xy, πr or xe^x. Empty if the word is no such thing.
    QStringList factorsOf(const QString& word, bool beforePower = false) const {
        const QStringList letters = lettersOf(word);
        QStringList others = letters;
        others.removeAll("π");
        if (beforePower && others.size() > 1 && letters.back() == "e" && alone_.contains(others.front()))
            others.removeLast();
        const auto standsAlone = [this](const QString& letter) { return alone_.contains(letter); };
        return others.size() <= 1 || std::ranges::all_of(others, standsAlone) ? letters : QStringList();
    }

    /// The pieces of xsin(…), lnx or sin2x. Only the commonest variables are taken for an argument, so that
    /// `cost` stays a name.
    QStringList aroundFunction(const QString& word, const Token& next) const {
        static const QRegularExpression pattern = [] {
            QStringList names;
            for (const Function& function : functions)
                names << function.name;
            std::ranges::stable_sort(names, std::greater(), &QString::size);
            return QRegularExpression("^(.*?)(" + names.join('|') + R"()(?:(\d{0,9})(π?[xyzθ]))?$)");
        }();
        const QRegularExpressionMatch match = pattern.match(word);
        if (!match.hasMatch())
            return {};
        const QString argument = match.captured(4);
        QStringList pieces = factorsOf(match.captured(1));
        if ((pieces.isEmpty() && match.capturedLength(1) > 0) ||
            (argument.isEmpty() ? !next.opens() : functionNamed(match.captured(2))->arguments != 1))
            return {};
        pieces << match.captured(2) << match.captured(3) << lettersOf(argument);
        pieces.removeAll(QString());
        return pieces;
    }

    void refuseLookAlikes(const std::vector<Token>& tokens) const {
        QHash<QString, QString> byLook;
        for (const Token& token : tokens)
            if (token.kind == Token::Variable &&
                (declared_.contains(token.text) || !byLook.contains(lookOf(token.text))))
                byLook[lookOf(token.text)] = token.text;
        for (const Token& token : tokens) {
            if (token.kind != Token::Variable || declared_.contains(token.text))
                continue;
            const QString look = lookOf(token.text);
            QString twin = byLook[look];
            if (look != withPlainIndex(token.text) && (constantNamed(look) || functionNamed(look)))
                twin = look;
            if (QStringList letters = lettersOf(look);
                letters.size() > 1 && std::ranges::all_of(letters, [&](const QString& letter) {
                    return byLook.contains(letter);
                })) {
                for (QString& letter : letters)
                    letter = byLook[letter];
                twin = letters.join(QString());
            }
            if (twin != token.text)
                refuse(token,
                       FormulaText::tr("“%1” looks like “%2”, but is typed with other characters, such as "
                                       "those of another alphabet. Type both the same way.")
                           .arg(token.text.left(20), twin.left(20)));
        }
    }

    /// A long name before a bracket, or a letter that books keep for functions, is a factor only if it is
    /// also used without one.
    void refuseUnknownFunctions(const std::vector<Token>& tokens) const {
        QSet<QString> factors = declared_;
        for (std::size_t i = 0; i < tokens.size(); ++i)
            if (tokens[i].kind == Token::Variable &&
                (!tokens[i + 1].opens() ||
                 (lettersOf(tokens[i].text).size() == 1 && !QStringView(u"fgσφ").contains(tokens[i].text))))
                factors << tokens[i].text;
        for (const Token& token : tokens)
            if (token.kind == Token::Variable && !factors.contains(token.text))
                refuse(token,
                       FormulaText::tr("The function “%1” is unknown. If it is a factor, put * after it.")
                           .arg(token.text.left(20)));
    }

    const std::vector<Token>& tokens_;
    QSet<QString> declared_;
    QSet<QString> alone_;
};

} // namespace

const Function* functionNamed(const QString& name) {
    const auto* found =
        std::ranges::find_if(functions, [&](const Function& f) { return name == QLatin1String(f.name); });
    return found == std::end(functions) ? nullptr : found;
}

QString nameOf(Op op) {
    const auto* found = std::ranges::find(functions, op, &Function::op);
    return found == std::end(functions) ? QString() : found->name;
}

std::vector<Token> withWordsRead(const std::vector<Token>& tokens, const QStringList& declared) {
    return WordReader(tokens, declared).read();
}

} // namespace downhill::algebra
