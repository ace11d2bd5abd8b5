#pragma once

#include "core/notation/part.h"
#include "widgets/typesetting/glyphs.h"

#include <QColor>
#include <QPainterPath>
#include <QStringList>

#include <vector>

namespace downhill {

struct Inks {
    QColor plain;
    bool byRole = true; ///< weights and gradients have the theme's colours
    Part lit = {};      ///< its terms get a background
};

/// A formula that has been set. Its origin is the left end of its baseline, and y grows downwards.
struct MathBox {
    struct Glyphs {
        QPointF at;
        QString text;
        Face face;
        Role role;
    };
    struct Stroke {
        QPointF at;
        QPainterPath outline; ///< empty for a rule
        QSizeF rule;
        Role role;
    };
    /// What can be pointed at: a term of the network, a sign, or a number that can be changed.
    struct Spot {
        QRectF area;
        Part part = {};
        QString sign = {};
        QStringList indices = {};
        bool isVariable = false; ///< the sign is a name of the user's
        Handle handle = {};
        QString standsFor = {}; ///< the usual letter, where the sign is written in its place

        /// Of its sign, if there is anything to say.
        QString meaning() const;
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    double bodyAscent = 0;  ///< without a label that stands above
    double overhang = 0;    ///< how much of the width is only the slant of its last letter
    bool isStacked = false; ///< it holds a fraction or a table, so that brackets around it grow
    std::vector<Glyphs> glyphs;
    std::vector<Stroke> strokes;
    std::vector<Spot> spots;

    double height() const { return ascent + descent; }
    QRectF area() const { return {0, -ascent, width, height()}; }

    /// Takes another in, with its origin at a point, and grows to hold it.
    void add(MathBox other, const QPointF& at);
    void append(MathBox other, double gap = 0) { add(std::move(other), {width + gap, 0}); }

    void paint(QPainter& painter, const QPointF& origin, const Inks& inks) const;
};

} // namespace downhill
