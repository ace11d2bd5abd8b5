#pragma once

#include "core/definitions/term.h"

#include <QString>

#include <functional>

namespace downhill {

using PythonNames = std::function<QString(Letter)>;

/// A definition's formula as NumPy, which works on whole arrays. As a factor, a sum gets brackets.
QString inNumPy(const Term& term, const PythonNames& nameOfLetter, bool asFactor = false);

/// What a letter is called in the code, where it needs no layer's number.
QString pythonNameOf(Letter letter);

} // namespace downhill
