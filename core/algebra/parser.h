#pragma once

#include "core/algebra/tree.h"

#include <QStringList>

#include <optional>

namespace downhill::algebra {

struct Parsed {
    Tree tree;
    Id root = 0;
    QStringList variables; ///< in alphabetical order
};

/// Reads a formula as people write it. The `declared` names are variables, even e or xy. Throws InputError,
/// naming the cause and the place.
Parsed parse(const QString& text, const QStringList& declared = {});

/// The value of arithmetic on numbers alone, such as 3*2*0,25 or √2/2, if it is that and has a finite one.
std::optional<double> calculate(QString text);

} // namespace downhill::algebra
