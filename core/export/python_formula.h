#pragma once

#include "core/model/formula.h"

namespace downhill {

/// A typed formula in Python, with NumPy as np.
struct PythonFormula {
    QStringList variables; ///< the formula's own names if they are safe ones, and else v1 and v2
    QString expression;
};

/// The formula is parsed and written anew, so nothing in it but arithmetic can reach a script.
PythonFormula inPython(const Formula& formula);

} // namespace downhill
