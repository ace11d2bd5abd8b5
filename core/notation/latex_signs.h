#pragma once

#include <QString>

/// The characters that LaTeX has a command for. Commands are given without their backslash.
namespace downhill {

/// Empty if there is none.
QString latexCommandFor(QChar character);
/// Null if the command is not that of a character.
QChar characterOfLatex(const QString& command);

/// LaTeX has a command of this name for a function, as it has for exp.
bool isLatexFunction(const QString& name);

} // namespace downhill
