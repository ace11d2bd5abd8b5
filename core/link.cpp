#include "core/link.h"

#include "core/explain/numbers.h"
#include "core/lesson/built_in.h"
#include "core/scene/link_packing.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace downhill {
namespace {

struct LinkText {
    Q_DECLARE_TR_FUNCTIONS(LinkText)
};

constexpr QLatin1StringView sceneMark("#scene=");
/// Mail makes a link longer than it was written, by wrapping, quoting and encoding it.
constexpr int longestMangled = 4 * limits::linkLength;

/// An address, rid of what mail does to it.
class Address {
public:
    explicit Address(const QString& text) {
        // Link checkers put the whole address within their own, which encodes it a second time.
        const auto decoded = [](const QString& part) {
            return QUrl::fromPercentEncoding(QByteArray::fromPercentEncoding(part.toUtf8()));
        };
        static const QRegularExpression lineBreak(R"((\r|\n|<br ?/?>)[\s>]*)");
        const QString joined = text.left(longestMangled).remove(lineBreak);
        const QString whole = decoded(joined).remove(lineBreak).replace("&amp;", "&");
        const auto mark = whole.indexOf(sceneMark);
        query_ = mark < 0 ? whole : whole.first(mark);
        if (mark >= 0)
            packed_ = whole.sliced(mark + sceneMark.size());
        hasFragment_ = joined.section('#', 1).contains(QRegularExpression("[A-Za-z0-9]"));
    }

    /// Without the full stop or bracket of the sentence that it stood in.
    QString operator[](const QString& key) const {
        const QRegularExpression part("[?&]" + key + R"(=([^&#\s]*[\p{L}\p{N}]))",
                                      QRegularExpression::CaseInsensitiveOption);
        return part.match(query_).captured(1).left(60).toLower();
    }

    const std::optional<QString>& packed() const { return packed_; }
    bool hasFragment() const { return hasFragment_; }

private:
    QString query_;
    std::optional<QString> packed_;
    bool hasFragment_ = false;
};

Opened openPacked(const QString& packed) {
    const QByteArray text = unpackedFromLink(packed);
    try {
        // A lecture is known by its link, as another is by its file, so that what is done in it is kept.
        return openSceneText(text, sceneMark + *packedForLink(text));
    } catch (const InputError& error) {
        throw error.within(LinkText::tr("The scene in the link"));
    }
}

Opened openLinkedLesson(const QString& id) {
    try {
        const LessonPtr lesson = builtInLesson(id);
        return {lesson->sceneOf(0), {}, lesson};
    } catch (const InputError&) { // its advice is for the command line
        throw InputError(
            LinkText::tr("The link asks for a lesson “%1”, but there is none of that name.").arg(id));
    }
}

void turnToLinkedPage(std::optional<Opened>& opened, const QString& page) {
    if (!opened || !opened->lesson)
        throw InputError(LinkText::tr("The link asks for a page, but names no lesson."));
    const auto pages = std::ssize(opened->lesson->pages);
    const int number = page.toInt();
    if (number < 1 || number > pages)
        throw InputError(LinkText::tr("The link asks for page “%1”, but the lesson's pages go from 1 to %2.")
                             .arg(page, countText(pages)));
    opened->page = number - 1;
    opened->scene = opened->lesson->sceneOf(opened->page);
}

} // namespace

Link readLink(const QString& address) {
    if (address.size() > longestMangled)
        throw InputError(
            LinkText::tr("The link is longer than the limit of %1 characters. Ask for the file instead.")
                .arg(countText(limits::linkLength)));
    const Address parts(address);
    const QString lesson = parts["lesson"];
    Link link{.example = parts["example"], .plays = QStringList{"1", "true", "yes"}.contains(parts["play"])};
    if (!lesson.isEmpty() && !link.example.isEmpty())
        throw InputError(
            LinkText::tr("The link asks for both a lesson and an example. It can open only one."));
    // A fragment that stands alone was a scene, though its mark may have suffered too.
    if (parts.packed() || (parts.hasFragment() && (lesson + link.example).isEmpty()))
        link = {openPacked(parts.packed().value_or(QString())), {}, link.plays};
    else if (!lesson.isEmpty())
        link.opened = openLinkedLesson(lesson);
    if (const QString page = parts["page"]; !page.isEmpty())
        turnToLinkedPage(link.opened, page);
    return link;
}

std::optional<Language> languageInLink(const QString& address) {
    return fromName<Language>(Address(address)["language"].section(QRegularExpression("[-_]"), 0, 0));
}

bool isLink(const QString& text) {
    static const QRegularExpression start(R"(^[^\t\n]*\b(https?|file)://[^\t]*$)");
    if (!text.left(longestMangled).trimmed().contains(start))
        return false;
    const Address parts(text);
    return !(parts["lesson"] + parts["example"]).isEmpty() || parts.packed();
}

QString linkToLesson(const QString& id, int page) {
    return QString("?lesson=%1&page=%2").arg(id).arg(page + 1);
}

std::optional<QString> linkHolding(const QByteArray& text, int page) {
    const auto packed = packedForLink(QJsonDocument::fromJson(text).toJson(QJsonDocument::Compact));
    if (!packed)
        return std::nullopt;
    return (page > 0 ? QString("?page=%1").arg(page + 1) : QString()) + sceneMark + *packed;
}

QString pageAddressIn(const QString& typed) {
    const QString text = typed.trimmed();
    const QUrl url(text.contains("://") ? text : "https://" + text);
    const bool isOnWeb = (url.scheme() == "https" || url.scheme() == "http") && !url.host().isEmpty();
    if (!url.isValid() || !(isOnWeb || url.isLocalFile()))
        return {};
    // The query may hold a key to the user's account.
    return url.toString(QUrl::FullyEncoded | QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

} // namespace downhill
