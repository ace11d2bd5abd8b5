#include "core/algebra/tokens.h"

#include "core/support/input_error.h"

#include <QRegularExpression>

namespace downhill::algebra {
namespace {

QString plainForm(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC);
}

/// The signs that arrive when a formula is pasted from a document.
QString plainSign(const QString& sign) {
    static const std::pair<QString, QString> spellings[] = {{"−–—‐‑", "-"}, {"·×⋅∙∗•", "*"}, {"÷∕⁄", "/"},
                                                            {"≤⩽", "<="},   {"≥⩾", ">="},    {"≠", "!="}};
    for (const auto& [typed, plain] : spellings)
        if (sign.size() == 1 && typed.contains(sign))
            return plain;
    return sign == "**" ? "^" : sign;
}

class Cutter {
public:
    Cutter(QString text, const QStringList& declared) : text_(std::move(text)), declared_(declared) {}

    std::vector<Token> cut() {
        static const QRegularExpression blanks(R"([\s\p{Cf}]+)",
                                               QRegularExpression::UseUnicodePropertiesOption);
        while (at_ < text_.size()) {
            if (takeDeclared())
                continue;
            if (const QString gap = ahead(blanks); !gap.isEmpty()) {
                at_ += gap.size();
                afterBlank_ = true;
            } else if (!takeNumber() && !takeRaised() && !takeFraction() && !takeWord()) {
                takeSign();
            }
        }
        take(Token::End, {});
        return tokens_;
    }

private:
    QString ahead(const QRegularExpression& pattern) const {
        return pattern
            .match(text_, at_, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption)
            .captured();
    }

    int place() const { return static_cast<int>(QStringView(text_).first(at_).toUcs4().size()) + 1; }

    Token& take(Token::Kind kind, const QString& typed) {
        tokens_.push_back({kind, typed, place(), std::exchange(afterBlank_, false)});
        at_ += typed.size();
        return tokens_.back();
    }

    /// A scene may declare a name with any characters outside ASCII but these few.
    bool takeDeclared() {
        static const QRegularExpression name(R"((?![0-9])(?:[A-Za-z0-9_]|[^\x00-\x7F\s−–·×⋅²³])+)",
                                             QRegularExpression::UseUnicodePropertiesOption);
        const QString typed = ahead(name);
        if (typed.isEmpty() || !declared_.contains(typed))
            return false;
        take(Token::Word, typed);
        return true;
    }

    bool takeNumber() {
        static const QRegularExpression number(R"((\d+\.?\d*|\.\d+)([eE][-+−–]?\d+)?)");
        static const QRegularExpression withComma(R"(\d+,\d+)");
        const QString typed = ahead(number);
        if (typed.isEmpty())
            return false;
        const QString unclear = ahead(withComma); // min(1,5*x) could be read in two ways
        Token& token = take(Token::Number, typed);
        if (!unclear.isEmpty())
            refuse(token,
                   FormulaText::tr("“%1”: write decimals with a point, or put a space after the comma.")
                       .arg(unclear.left(20)));
        token.value = QString(typed).replace(u'−', '-').replace(u'–', '-').toDouble();
        if (std::isinf(token.value))
            refuse(token, FormulaText::tr("“%1” is too large a number.").arg(typed.left(20)));
        return true;
    }

    bool takeRaised() {
        qsizetype end = at_;
        while (end < text_.size() && text_[end].decompositionTag() == QChar::Super)
            ++end;
        if (end == at_)
            return false;
        std::vector<Token> raised = tokensOf("^(" + plainForm(text_.mid(at_, end - at_)) + ')', declared_);
        raised.pop_back();
        for (Token& token : raised) {
            token.place = place();
            tokens_.push_back(token);
        }
        at_ = end;
        afterBlank_ = false;
        return true;
    }

    bool takeFraction() {
        const QStringList parts = plainForm(text_[at_]).split(u'⁄', Qt::SkipEmptyParts);
        if (text_[at_].decompositionTag() != QChar::Fraction || parts.size() != 2)
            return false;
        Token& token = take(Token::Fraction, text_[at_]);
        token.value = parts[0].toDouble();
        token.denominator = parts[1].toDouble();
        return true;
    }

    bool takeWord() {
        static const QRegularExpression word(
            R"([\p{Lu}\p{Ll}\p{Lo}_][\p{Lu}\p{Ll}\p{Lo}\p{M}_0-9₀-₉ₐ-ₜᵢ-ᵪⱼ′]*)");
        static const QRegularExpression styled(
            R"([\x{1D400}-\x{1D7CB}ℎ])"); // the italics of equation editors
        const QString typed = ahead(word);
        if (typed.isEmpty())
            return false;
        Token& token = take(Token::Word, typed);
        for (const QRegularExpressionMatch& letter : styled.globalMatch(typed))
            token.text.replace(letter.captured(), plainForm(letter.captured()));
        return true;
    }

    void takeSign() {
        static const QRegularExpression sign(R"([<>=!]=|&&|\*\*|.)",
                                             QRegularExpression::DotMatchesEverythingOption);
        const QString typed = ahead(sign);
        take(Token::Sign, typed.isEmpty() ? text_[at_] : typed).text = plainSign(typed);
    }

    QString text_;
    const QStringList& declared_;
    qsizetype at_ = 0;
    bool afterBlank_ = false;
    std::vector<Token> tokens_;
};

} // namespace

std::vector<Token> tokensOf(const QString& text, const QStringList& declared) {
    return Cutter(text, declared).cut();
}

void refuse(const Token& token, const QString& cause) {
    throw InputError(token.kind == Token::End
                         ? cause
                         : cause + ' ' + FormulaText::tr("See character %1.").arg(token.place));
}

} // namespace downhill::algebra
