#pragma once

#include <QCoreApplication>

namespace downhill {

/// A definition's title or sentence in the current language.
inline QString translated(const char* words) {
    return QCoreApplication::translate("Definitions", words);
}

} // namespace downhill
