#pragma once

#include <QPainterPath>

/// The signs that take the size of what they hold, as outlines to fill. `em` is the size of the type.
namespace downhill {

/// From the origin to the right and down. Empty for a character that is no bracket.
QPainterPath bracketOutline(QChar bracket, double height, double em);

/// Its foot is `height` below the origin, and its top at the right end, where the bar begins.
QPainterPath radicalOutline(double width, double height, double em);

/// For a combining mark. It stands on the origin, which is its middle.
QPainterPath accentOutline(QChar mark, double width, double em);

} // namespace downhill
