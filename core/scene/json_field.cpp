#include "core/scene/json_field.h"

#include "core/explain/numbers.h"
#include "core/support/input_error.h"
#include "core/support/language.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

namespace downhill {
namespace {

QString placeIn(const QByteArray& json, qsizetype offset) {
    const QString before = QString::fromUtf8(json.left(offset));
    return JsonField::tr("line %1, column %2")
        .arg(before.count('\n') + 1)
        .arg(before.size() - before.lastIndexOf('\n'));
}

/// Where the text that begins at `start` ends. Qt reads \eta as “eta” without a word.
qsizetype endOfJsonText(const QByteArray& validJson, qsizetype start) {
    constexpr std::string_view escapes = R"("\/bfnrtu)";
    qsizetype end = start;
    for (; validJson[end] != '"'; ++end)
        if (validJson[end] == '\\' && escapes.find(validJson[++end]) == escapes.npos)
            throw InputError(
                JsonField::tr("%1: in JSON a backslash is written twice.").arg(placeIn(validJson, end - 1)));
    return end;
}

/// Qt keeps the last of two equal keys without a word, which would silently drop what the user typed.
void refuseRepeatedKeys(const QByteArray& validJson) {
    std::vector<QSet<QByteArray>> open;
    qsizetype textStart = 0;
    qsizetype textEnd = 0;
    for (qsizetype i = 0; i < validJson.size(); ++i) {
        if (validJson[i] == '"') {
            textStart = i + 1;
            i = textEnd = endOfJsonText(validJson, textStart);
        } else if (validJson[i] == '{') {
            open.emplace_back();
        } else if (validJson[i] == '}') {
            open.pop_back();
        } else if (validJson[i] == ':') {
            const QByteArray key = validJson.mid(textStart, textEnd - textStart);
            if (open.back().contains(key))
                throw InputError(
                    JsonField::tr("%1: the key “%2” is given twice.")
                        .arg(placeIn(validJson, textStart - 1), QString::fromUtf8(key.left(60))));
            open.back().insert(key);
        }
    }
}

QString likelySlip(const QByteArray& json, const QJsonParseError& error) {
    static const QRegularExpression otherQuote("[“”„«»'‘’]");
    static const QRegularExpression comment(R"(/[/*]|#)");
    static const QRegularExpression lastComma(R"(,\s*[\]}]$)");
    const QString near = QString::fromUtf8(json.mid(std::max(0, error.offset - 4), 10));
    if (near.contains(otherQuote))
        return JsonField::tr("Text goes between straight double quotes.");
    if (near.contains(QChar::Nbsp))
        return JsonField::tr("There is a no-break space here; type an ordinary one.");
    if (near.contains(u'−') || near.contains(u'–'))
        return JsonField::tr("A minus is typed as a plain hyphen.");
    if (near.contains(comment))
        return JsonField::tr("JSON has no comments; use the key “notes”.");
    if (!QByteArrayView(json).trimmed().startsWith('{'))
        return JsonField::tr("Nothing may stand before the opening {.");
    if (QString::fromUtf8(json.left(error.offset).right(1000)).trimmed().contains(lastComma))
        return JsonField::tr("No comma may stand before a closing bracket.");
    return JsonField::tr("Check the commas, quotes and brackets here. Numbers take a decimal point.");
}

/// Typed with one backslash, a formula's \frac or \theta is valid JSON: a control character and some letters.
QString withCommandsRestored(const QString& text) {
    static const QRegularExpression formula(R"(\$\$[^$]+\$\$|\$[^$]*[^$\s]\$(?!\d))");
    static const QRegularExpression misread(
        R"((\frac|\nabla|\neq|\rho|\tanh|\tau|\text|\theta|\tilde|\times|\to|[\b]ar|[\b]eta)(?!\pL))");
    if (!text.contains('$'))
        return text;
    QString restored;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& inside : formula.globalMatch(text))
        for (const QRegularExpressionMatch& match : misread.globalMatch(inside.captured())) {
            const qsizetype at = inside.capturedStart() + match.capturedStart();
            restored +=
                text.mid(done, at - done) + '\\' + "bfnrt"[QStringView(u"\b\f\n\r\t").indexOf(text[at])];
            done = at + 1;
        }
    return restored + text.mid(done);
}

QString described(const QJsonValue& value) {
    if (value.isString())
        return JsonField::tr("the text “%1”").arg(value.toString().left(40));
    if (value.isDouble())
        return shortText(value.toDouble(), 12);
    if (value.isArray())
        return JsonField::tr("a list of length %1").arg(value.toArray().size());
    if (value.isBool())
        return value.toBool() ? "true" : "false";
    return value.isObject() ? JsonField::tr("an object") : QString("null");
}

QJsonValue merged(const QJsonValue& base, const QJsonValue& patch) {
    if (!patch.isObject())
        return patch;
    QJsonObject result = base.toObject();
    const QJsonObject changes = patch.toObject();
    for (auto change = changes.begin(); change != changes.end(); ++change)
        if (change->isNull())
            result.remove(change.key());
        else
            result.insert(change.key(), merged(result.value(change.key()), *change));
    return result;
}

/// resources/translations/update.py gathers the texts under the same keys.
QJsonValue withTextsTranslated(const QJsonValue& value, const QString& key) {
    static const QStringList worded{"title", "notes",       "text",         "say",        "praise",
                                    "name",  "input_names", "target_names", "class_names"};
    if (value.isString())
        return worded.contains(key) ? translated(value.toString()) : value;
    if (value.isObject()) {
        QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member)
            *member = withTextsTranslated(*member, member.key());
        return object;
    }
    if (!value.isArray())
        return value;
    QJsonArray list;
    for (const auto& item : value.toArray())
        list << withTextsTranslated(item, key);
    return list;
}

} // namespace

JsonField JsonField::parse(const QString& text) {
    return parseUtf8(text.toUtf8());
}

JsonField JsonField::parseUtf8(QByteArray json) {
    if (QByteArrayView(json).trimmed().isEmpty())
        throw InputError(tr("The file is empty."));
    if (json.contains('\r'))
        json = QString::fromUtf8(json).replace("\r\n", "\n").replace('\r', '\n').toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        throw InputError(tr("%1: this is not valid JSON (%2). %3")
                             .arg(placeIn(json, std::max(0, error.offset - 1)), error.errorString(),
                                  likelySlip(json, error)));
    refuseRepeatedKeys(json);
    return {document.isObject() ? QJsonValue(document.object()) : QJsonValue(document.array()), {}};
}

const JsonField& JsonField::withKeys(const QStringList& allowed) const {
    for (const QString& key : keys())
        if (!allowed.contains(key))
            (*this)[key].refuse(tr("unknown key; expected one of %1.").arg(allowed.join(", ")));
    return *this;
}

QStringList JsonField::keys() const {
    if (!value_.isObject())
        expected(tr("an object in { }"));
    return value_.toObject().keys();
}

JsonField JsonField::operator[](const QString& key) const {
    return {value_[key], path_.isEmpty() ? key.left(60) : path_ + '.' + key.left(60)};
}

int JsonField::count(int least, int most) const {
    const auto size = value_.toArray().size();
    if (!value_.isArray() || size < least || size > most)
        expected(least == most ? tr("a list of length %1").arg(least)
                               : tr("a list of length %1 to %2").arg(countText(least), countText(most)));
    return static_cast<int>(size);
}

JsonField JsonField::at(int index) const {
    return {value_[index], path_ + '[' + QString::number(index + 1) + ']'};
}

std::vector<JsonField> JsonField::items(int least, int most) const {
    std::vector<JsonField> fields;
    for (int i = 0, size = count(least, most); i < size; ++i)
        fields.push_back(at(i));
    return fields;
}

JsonField JsonField::only(const QStringList& keys) const {
    QJsonObject part;
    for (const QString& key : keys)
        part.insert(key, value_[key]); // which inserts nothing if the key is absent
    return {part, path_};
}

JsonField JsonField::patchedBy(const JsonField& patch) const {
    patch.keys();
    return {merged(value_, patch.value_), patch.path_};
}

JsonField JsonField::inCurrentLanguage() const {
    return {withTextsTranslated(value_, {}), path_};
}

bool JsonField::flag() const {
    if (!value_.isBool())
        expected(tr("true or false"));
    return value_.toBool();
}

QString JsonField::text() const {
    if (!value_.isString())
        expected(tr("text in double quotes"));
    return withCommandsRestored(value_.toString());
}

double JsonField::number(double least, double most) const {
    const double value = value_.toDouble();
    if (value_.isDouble() && std::isfinite(value) && value >= least && value <= most)
        return value;
    if (std::isfinite(most))
        expected(tr("a number from %1 to %2").arg(shortText(least), shortText(most)));
    expected(std::isfinite(least) ? tr("a number no less than %1").arg(shortText(least)) : tr("a number"));
}

double JsonField::positive() const {
    if (!(value_.toDouble() > 0))
        expected(tr("a number above 0"));
    return number();
}

std::int64_t JsonField::whole(std::int64_t least, std::int64_t most) const {
    const std::int64_t value = value_.toInteger(least - 1);
    if (value < least || value > most)
        expected(tr("a whole number from %1 to %2").arg(countText(least), countText(most)));
    return value;
}

std::vector<double> JsonField::numbers(int count) const {
    std::vector<double> values(this->count(count, count));
    const QJsonArray array = value_.toArray();
    for (int i = 0; i < count; ++i)
        values[i] = array[i].isDouble() ? array[i].toDouble() : at(i).number();
    return values;
}

void JsonField::expected(const QString& what) const {
    refuse(exists() ? tr("expected %1, but found %2.").arg(what, described(value_))
                    : tr("missing; expected %1.").arg(what));
}

void JsonField::refuse(const QString& why) const {
    throw InputError(path_.isEmpty() ? why : path_ + ": " + why);
}

} // namespace downhill
