#pragma once

#include "core/source.h"
#include "core/support/language.h"

/// Links to Downhill in a browser: `?lesson=ID&page=N&language=ru&play=1`, each part optional, with
/// `example=ID` or a shared file after `#` in place of the lesson. docs/links.md describes them.
namespace downhill {

/// It has something opened, or an example, or neither.
struct Link {
    std::optional<Opened> opened = {};
    QString example = {};
    bool plays = false;
};

/// Takes a whole address, as mail or chat may have left it. Built-in lessons come in the current language, so
/// see to `languageInLink` first. Throws InputError.
Link readLink(const QString& address);
/// None if it names no language that Downhill speaks.
std::optional<Language> languageInLink(const QString& address);

/// Tells a link that names something to open from other text, such as a table.
bool isLink(const QString& text);

// What follows the page's address in a link. Pages are counted from 0 here.
QString linkToLesson(const QString& id, int page);
/// `text` is that of a scene's or a lecture's file. None if it is more than a link may hold.
std::optional<QString> linkHolding(const QByteArray& text, int page = 0);

/// Where links are to point, from what was typed or copied out of a browser; empty if that is no address.
QString pageAddressIn(const QString& typed);

} // namespace downhill
