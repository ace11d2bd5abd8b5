#include "core/notation/math_reader.h"

#include "core/notation/index_words.h"
#include "core/notation/latex_signs.h"
#include "core/notation/lettering.h"

#include <QCoreApplication>
#include <QHash>

#include <algorithm>

namespace downhill {
namespace {

class MathReader {
    Q_DECLARE_TR_FUNCTIONS(MathReader)

public:
    explicit MathReader(const QString& markup, int depth = 0) : text_(markup), depth_(depth) {}

    Math readAll() {
        Math all = readRow();
        while (!atEnd()) { // at something that closes what was never opened
            if (next() == '}')
                noteFault(tr("“%1” has no “%2” before it.").arg("}", "{"));
            else if (comes(u"\\right"))
                noteFault(tr("“%1” has no “%2” before it.").arg("\\right", "\\left"));
            else if (comes(u"\\end"))
                noteFault(tr("“%1” has no “%2” before it.").arg("\\end", "\\begin"));
            if (!take(u"\\right") && !take(u"\\\\"))
                all << math::sign(text_.mid(at_++, 1));
            std::ranges::move(readRow().parts, std::back_inserter(all.parts));
        }
        return tooDeep_ ? math::words(text_) : all;
    }

    /// The first thing that could not be read; empty if there was none.
    const QString& fault() const { return fault_; }

private:
    void noteFault(const QString& fault) {
        if (fault_.isEmpty())
            fault_ = fault;
    }

    bool takeClosing(QStringView closing, const char* opening) {
        const bool found = take(closing);
        if (!found)
            noteFault(tr("“%1” has no “%2” after it.").arg(opening, closing.toString()));
        return found;
    }

    bool atEnd() const { return at_ >= text_.size(); }
    QChar next(int ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : QChar(); }
    static bool isLatin(QChar character) { return character.isLetter() && character.unicode() < 128; }

    bool comes(QStringView token) const {
        return QStringView(text_).mid(at_).startsWith(token) &&
               !(isLatin(token.back()) && isLatin(next(static_cast<int>(token.size()))));
    }

    bool take(QStringView token) {
        const bool found = comes(token);
        at_ += found ? token.size() : 0;
        return found;
    }

    template <class Test>
    QString takeWhile(Test holds) {
        const auto from = at_;
        while (!atEnd() && holds(next()))
            ++at_;
        return text_.mid(from, at_ - from);
    }

    bool skipSpaces() {
        return !takeWhile([](QChar character) { return character.isSpace(); }).isEmpty();
    }

    bool atEndOfRow() const {
        return atEnd() || next() == '}' || next() == '&' || comes(u"\\\\") || comes(u"\\right") ||
               comes(u"\\end");
    }

    /// `opened` is the bracket that the row stands in.
    Math readRow(QChar opened = {}) {
        const bool inBars = opened == '|' || opened == u'‖';
        Math row;
        for (bool spaced = skipSpaces(); !atEndOfRow(); spaced = skipSpaces()) {
            if ((!opened.isNull() && (next() == ')' || next() == ']')) ||
                (inBars && !row.isEmpty() && (next() == opened || comes(u"\\|") || comes(u"\\rVert"))))
                break;
            if (!readScript(row))
                append(row, readAtom(), spaced);
        }
        return row;
    }

    static void append(Math& row, Math atom, bool spaced) {
        if (atom.isEmpty())
            return;
        const Math::Kind before = row.isEmpty() ? Math::Relation : row.parts.back().kind;
        const auto isBetween = [](Math::Kind kind) {
            return kind == Math::Operation || kind == Math::Relation || kind == Math::Comma ||
                   kind == Math::Gap;
        };
        if (atom.kind == Math::Operation && (isBetween(before) || before == Math::Function))
            atom.kind = Math::Sign;
        if (spaced && !isBetween(before) && !isBetween(atom.kind) &&
            (before == Math::Words || atom.kind == Math::Words ||
             (before == Math::Digits && atom.kind == before)))
            row << Math{Math::Gap, " "};
        if (before == Math::Function && atom.kind == Math::Brackets)
            row.parts.back() = {Math::Unit, {}, {row.parts.back(), std::move(atom)}};
        else
            row << std::move(atom);
    }

    bool readScript(Math& row) {
        const QChar::Decomposition small = next().decompositionTag();
        const bool isSmall = small == QChar::Sub || small == QChar::Super;
        if (!isSmall && next() != '_' && next() != '^')
            return false;
        const int place = small == QChar::Sub || next() == '_' ? 1 : 2;
        Math script;
        if (isSmall) {
            const QString run = takeWhile([small](QChar c) { return c.decompositionTag() == small; });
            script = MathReader(run.normalized(QString::NormalizationForm_KC), depth_ + 1).readAll();
        } else {
            ++at_;
            script = readArgument(true);
        }
        if (script.kind == Math::Row && script.parts.size() == 1)
            script = Math(script.parts.front());
        if (place == 1 && script.kind == Math::Words && !row.isEmpty() &&
            !currentLettering().uses(row.parts.back().text + '_' + script.text)) // a book's y_in is its own
            script.text = indexWord(script.text);
        // A second script of a kind stands after the first, on nothing.
        if (row.isEmpty() ||
            (row.parts.back().kind == Math::Scripts && !row.parts.back().parts[place].isEmpty()))
            row << Math();
        if (Math& base = row.parts.back(); base.kind != Math::Scripts)
            base = {Math::Scripts, {}, {base, {}, {}}};
        row.parts.back().parts[place] = std::move(script);
        return true;
    }

    /// Without braces it is one character, but nobody who writes x^10 or e^-z means that.
    Math readArgument(bool ofScript = false) {
        skipSpaces();
        Math signs;
        if (ofScript && (take(u"-") || take(u"−")))
            signs << math::sign("−");
        if (atEndOfRow()) {
            if (signs.isEmpty())
                noteFault(tr("Something is missing after “%1”.").arg(text_.left(at_).right(16).trimmed()));
            return signs;
        }
        const bool isOne = isLatin(next()) || (next().isDigit() && !ofScript);
        Math atom = isOne ? characterAtom(text_[at_++]) : readAtom();
        return signs.isEmpty() ? atom : signs << std::move(atom);
    }

    Math readAtom() {
        if (depth_ >= deepestMarkup) {
            tooDeep_ = true;
            noteFault(tr("The formula is nested more than %1 deep.").arg(deepestMarkup));
            at_ = text_.size();
            return {};
        }
        ++depth_;
        Math atom = next().isDigit() ? readNumber() : (isLatin(next()) ? readLetters() : readSign());
        --depth_;
        return atom;
    }

    Math readNumber() {
        return {Math::Digits, takeWhile([this](QChar character) {
                    return character.isDigit() ||
                           ((character == '.' || character == ',') && next(1).isDigit());
                })};
    }

    /// Two letters are a product, as wx is, and more are a word.
    Math readLetters() {
        const QString run = takeWhile(isLatin);
        if (isLatexFunction(run))
            return {Math::Function, run};
        if (run.size() > 2 || run == "in" || run == "if" || run == "or")
            return math::words(run);
        at_ -= run.size() - 1;
        return math::letter(run.left(1));
    }

    Math readSign() {
        const QChar character = text_[at_++];
        if (character == '\\')
            return readCommand();
        if (character == '{') {
            Math group = readRow();
            takeClosing(u"}", "{");
            return group;
        }
        if (QStringView(u"([|‖").contains(character))
            return readBrackets(character);
        if (character == u'√') {
            Math inside = atEndOfRow() ? Math() : readAtom();
            return math::root(inside.kind == Math::Brackets && inside.text == "()" ? inside.parts[0]
                                                                                   : inside);
        }
        if (character == u'Σ' || character == u'∑')
            return {Math::BigSign, "Σ"};
        if (character.isHighSurrogate() && !atEnd())
            return math::sign(QString(character) + text_[at_++]);
        const auto isOfWord = [](QChar c) { return c.isLetter() && c.script() > QChar::Script_Greek; };
        return isOfWord(character) ? math::words(character + takeWhile(isOfWord)) : characterAtom(character);
    }

    static Math characterAtom(QChar character) {
        if (character == '-' || character == u'–')
            return math::operation("−");
        if (character == '\'')
            return math::sign("′");
        if (character == '~' || character == u'\u202F')
            return {Math::Gap, "  "};
        if (character.decompositionTag() == QChar::Fraction && character.decomposition().size() == 3)
            return math::ratio({Math::Digits, character.decomposition().left(1)},
                               {Math::Digits, character.decomposition().right(1)});
        if (QStringView(u"+−·×÷±∓⊙⊗⊕∘∗*∪∩∧∨").contains(character))
            return math::operation(character == '*' ? u'∗' : character);
        if (QStringView(u"=<>≤≥≈≠←→⇒⇐⇔↦≪≫≡∼∝∈∉⊂∣:").contains(character))
            return {Math::Relation, character};
        if (character == ',' || character == ';')
            return {Math::Comma, character};
        if (character.isDigit())
            return {Math::Digits, character};
        return {character.isLetter() ? Math::Letter : Math::Sign, character};
    }

    Math readBrackets(QChar opening) {
        Math inside = readRow(opening);
        QChar closing = ' ';
        if (opening == u'‖' && (take(u"\\|") || take(u"\\rVert")))
            closing = opening;
        else if (opening == '(' || opening == '[' ? next() == ')' || next() == ']' : next() == opening)
            closing = text_[at_++];
        return math::brackets(std::move(inside), QString(opening) + closing);
    }

    /// What follows \left or \right.
    QChar readDelimiter() {
        skipSpaces();
        if (atEnd())
            return ' ';
        if (!take(u"\\"))
            return take(u".") ? QChar(' ') : text_[at_++];
        const QString name = readCommandName();
        if (name == "|" || name.endsWith("Vert"))
            return u'‖';
        if (name.endsWith("vert"))
            return '|';
        const QChar character = name.size() == 1 ? name.front() : characterOfLatex(name);
        return character.isNull() ? QChar(' ') : character;
    }

    QString readCommandName() {
        return isLatin(next()) || atEnd() ? takeWhile(isLatin) : text_.mid(at_++, 1);
    }

    QString readVerbatim() {
        skipSpaces();
        if (!take(u"{"))
            return takeWhile(isLatin);
        QString words = takeWhile([](QChar character) { return character != '}'; });
        takeClosing(u"}", "{");
        return words;
    }

    Math readCommand() {
        static const QHash<QString, QChar> accents{
            {"hat", u'\u0302'},   {"widehat", u'\u0302'}, {"bar", u'\u0304'}, {"overline", u'\u0304'},
            {"tilde", u'\u0303'}, {"dot", u'\u0307'},     {"vec", u'\u20D7'}};
        static const QHash<QString, int> gaps{{",", 1}, {":", 1},    {";", 2},
                                              {" ", 2}, {"quad", 6}, {"qquad", 12}};
        static const QHash<QString, QChar> signs{{"lt", '<'},    {"gt", '>'},   {"prime", u'′'},
                                                 {"colon", ':'}, {"vert", '|'}, {"lvert", '|'},
                                                 {"rvert", '|'}};
        static const QStringList ignored =
            QString("! displaystyle textstyle limits nolimits big Big bigg Bigg bigl bigr Bigl Bigr")
                .split(' ');
        const QString name = readCommandName();
        if (accents.contains(name))
            return {Math::Accent, accents[name], {readArgument()}};
        if (gaps.contains(name))
            return {Math::Gap, QString(gaps[name], ' ')};
        if (ignored.contains(name))
            return {};
        if (name == "|" || name == "lVert")
            return readBrackets(u'‖');
        if (name == "sum" || name == "prod")
            return {Math::BigSign, name == "sum" ? "Σ" : "Π"};
        if (isLatexFunction(name))
            return {Math::Function, name};
        if (const QChar character = signs.value(name, characterOfLatex(name)); !character.isNull())
            return characterAtom(character);
        if (name.size() == 1 && !isLatin(name.front()))
            return math::sign(name);
        return readStructure(name);
    }

    Math readStructure(const QString& name) {
        if (name == "frac" || name == "dfrac" || name == "tfrac")
            return {Math::Fraction, {}, {readArgument(), readArgument()}};
        if (name == "sqrt") {
            const Math degree = take(u"[") ? readBrackets('[').parts[0] : Math();
            return math::row({math::scripts({}, {}, degree), math::root(readArgument())});
        }
        if (name == "left") {
            const QChar opening = readDelimiter();
            Math inside = readRow();
            return math::brackets(std::move(inside),
                                  QString(opening) +
                                      (takeClosing(u"\\right", "\\left") ? readDelimiter() : ' '));
        }
        if (name == "text" || name == "textrm" || name == "mathrm" || name == "mbox")
            return math::words(readVerbatim());
        if (name == "operatorname")
            return {Math::Function, readVerbatim()};
        if (name == "mathbf" || name == "boldsymbol" || name == "bm")
            return math::strong(readArgument());
        if (name == "mathit" || name == "mathcal" || name == "mathsf") {
            Math inside = readArgument();
            const bool isWord =
                inside.kind == Math::Row && inside.parts.size() == 1 && inside.parts[0].kind == Math::Words;
            return isWord && name == "mathit" ? math::letter(inside.parts[0].text) : inside;
        }
        if (name == "mathbb") {
            const QString set = readVerbatim();
            const auto index = set.size() == 1 ? QStringView(u"RNZ").indexOf(set) : -1;
            return index < 0 ? math::strong(math::words(set)) : math::sign(QStringView(u"ℝℕℤ")[index]);
        }
        if (name == "begin")
            return readTable(readVerbatim());
        noteFault(tr("“%1” is not a command that Downhill knows.").arg('\\' + name.left(24)));
        const auto from = at_;
        for (int open = 0; !atEnd() && (open > 0 || next() == '{'); ++at_)
            open += next() == '{' ? 1 : next() == '}' ? -1 : 0;
        return math::words('\\' + name + text_.mid(from, at_ - from));
    }

    Math readTable(const QString& kind) {
        static const QHash<QString, QString> pairs{
            {"pmatrix", "()"}, {"bmatrix", "[]"}, {"vmatrix", "||"}, {"cases", "{ "}};
        Math table{Math::Table, kind == "cases" ? "l" : (kind.startsWith("align") ? "rl" : "c")};
        do {
            Math cells;
            do
                cells << readRow();
            while (take(u"&"));
            if (cells.parts.size() > 1 || !cells.parts[0].isEmpty())
                table << std::move(cells);
        } while (take(u"\\\\"));
        if (takeClosing(u"\\end", "\\begin"))
            readVerbatim();
        return pairs.contains(kind) ? math::brackets(std::move(table), pairs[kind]) : table;
    }

    QString text_;
    qsizetype at_ = 0;
    int depth_;
    bool tooDeep_ = false;
    QString fault_;
};

} // namespace

Math readMath(const QString& markup) {
    return markup.size() > longestMarkup ? math::words(markup) : MathReader(markup).readAll();
}

QString faultInMath(const QString& markup) {
    if (markup.size() > longestMarkup)
        return MathReader::tr("The formula is longer than %1 characters.").arg(longestMarkup);
    MathReader reader(markup);
    reader.readAll();
    return reader.fault();
}

} // namespace downhill
