#pragma once

#include "core/support/cancel.h"

#include <QString>

namespace downhill {

void printResult(const QByteArray& utf8);
void printResult(const QString& text);

/// To standard error, under the program's name.
void printMessage(const QString& text);

/// Keeps one line on a terminal that says how far long work has come, until something is printed. It is
/// silent for quick work and in a pipe.
ShareDone progressOf(const QString& task);
void wipeProgress();

} // namespace downhill
