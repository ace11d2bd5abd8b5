#pragma once

#include <QPointF>
#include <QString>

class QTextDocument;

namespace downhill {

/// What the symbol at a point of some text means, ready for a tooltip; empty if there is none.
QString symbolTipAt(const QTextDocument& text, const QPointF& point);

} // namespace downhill
