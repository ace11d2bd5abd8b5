#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace downhill {

/// Specialised beside each enum: `all` holds the names used in files, in the order of the enumerators.
template <class Enum>
struct Names;

template <class Enum>
constexpr std::size_t countOf = std::tuple_size_v<decltype(Names<Enum>::all)>;

template <class Enum>
QString nameOf(Enum value) {
    return QString::fromLatin1(Names<Enum>::all[static_cast<std::size_t>(value)]);
}

template <class Enum>
QStringList namesOf() {
    return {Names<Enum>::all.begin(), Names<Enum>::all.end()};
}

/// Letter case and surrounding spaces do not matter.
template <class Enum>
std::optional<Enum> fromName(const QString& name) {
    const auto index = namesOf<Enum>().indexOf(name.trimmed().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace downhill
