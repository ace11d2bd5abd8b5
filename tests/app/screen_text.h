#pragma once

#include <QStringList>

class QWidget;

namespace downhill::test {

/// Every piece of text that a widget and its children paint, whether in a label or on a plot.
QStringList paintedText(QWidget& widget);

/// The first piece that shows a number which is none; empty if all is well.
QString firstNonNumber(const QStringList& pieces);

} // namespace downhill::test
