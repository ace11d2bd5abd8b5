#pragma once

#include "widgets/surface3d/projection.h"

#include <QString>

class QPainter;

namespace downhill {

/// The floor, the two far walls and the three ticked axes around a relief.
struct Box {
    const Relief& relief;
    const Projection& projection;

    /// Goes behind the ground.
    void drawWalls(QPainter& painter) const;
    void drawAxes(QPainter& painter, const QString& xLabel, const QString& yLabel,
                  const QString& heightLabel) const;
};

} // namespace downhill
