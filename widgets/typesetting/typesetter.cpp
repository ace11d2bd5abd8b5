#include "widgets/typesetting/typesetter.h"

#include "widgets/typesetting/tall_signs.h"

#include <algorithm>

namespace downhill {
namespace {

Math::Kind kindOfBase(const Math& math) {
    return math.kind == Math::Scripts ? math.parts[0].kind : math.kind;
}

void gatherIndices(const Math& script, QStringList& indices) {
    if (script.kind == Math::Letter || script.kind == Math::Digits || script.kind == Math::Words)
        indices << script.text;
    for (const Math& part : script.parts)
        gatherIndices(part, indices);
}

/// Sets formulas at one size and in one colour. All lengths are in ems of that size.
class Typesetter {
public:
    explicit Typesetter(const MathStyle& style) : em_(style.pixels), low_(style.low) {}

    MathBox set(const Math& math) const {
        Typesetter own = *this;
        own.role_ = math.role == Role::Plain ? role_ : math.role;
        own.bold_ = bold_ || math.strong;
        MathBox box = own.setBare(math);
        if (math.part != Part{} || math.handle.exists())
            box.spots.push_back({.area = pointable(box), .part = math.part, .handle = math.handle});
        return box;
    }

    MathBox setRow(std::span<const Math* const> items) const {
        MathBox row;
        for (std::size_t i = 0; i < items.size(); ++i)
            row.append(set(*items[i]), i == 0 ? 0 : gapBetween(*items[i - 1], *items[i]));
        return row;
    }

    double gapBetween(const Math& left, const Math& right) const {
        if (inScript_)
            return 0;
        const auto around = [](const Math& math) {
            if (math.kind == Math::Operation)
                return math.text == u'·' || math.text == u'/' ? 0.18 : 0.22;
            return math.kind == Math::Relation ? 0.28
                                               : (math.kind == Math::Sign && math.text == u'×' ? 0.08 : 0);
        };
        const auto isOperator = [](const Math& math) {
            const Math::Kind kind = kindOfBase(math.kind == Math::Unit ? math.parts.front() : math);
            return kind == Math::Function || kind == Math::BigSign;
        };
        const bool thin = left.kind == Math::Comma ||
                          (left.kind != Math::Unit && isOperator(left) && right.kind != Math::Brackets) ||
                          (isOperator(right) && left.kind != Math::Sign);
        return em_ * std::max({around(left), around(right), thin ? 0.17 : 0.0});
    }

private:
    double axis() const { return axisHeight * em_; }
    double ruleThickness() const { return 0.05 * em_; }

    Typesetter smaller(double share) const {
        constexpr double smallest = 9;
        Typesetter next = *this;
        next.em_ = std::round(std::max(share * em_, std::min(em_, smallest)));
        return next;
    }

    Typesetter forScripts() const {
        Typesetter next = smaller(inScript_ ? 0.8 : 0.68);
        next.inScript_ = next.low_ = true;
        return next;
    }

    QRectF pointable(const MathBox& box) const { return box.area() | QRectF(0, -0.78 * em_, box.width, em_); }

    MathBox setBare(const Math& math) const {
        switch (math.kind) {
        case Math::Row:
        case Math::Unit: break;
        case Math::Letter:
        case Math::Sign:
        case Math::Operation:
        case Math::Relation: return sign(math);
        case Math::Name: return explained(glyphs(math.text, true), math.text, true);
        case Math::Function: return explained(glyphs(math.text, false), math.text);
        case Math::Digits:
        case Math::Words:
        case Math::Comma: return glyphs(math.text, false);
        case Math::Gap: return gap(em_ * static_cast<double>(math.text.size()) / 6);
        case Math::BigSign: return bigSign(math.text);
        case Math::Fraction:
        case Math::Ratio: return fraction(math);
        case Math::Root: return root(set(math.parts[0]));
        case Math::Scripts: return scripts(math.parts[0], math.parts[1], math.parts[2]);
        case Math::Brackets: return brackets(set(math.parts[0]), math.text);
        case Math::Accent: return accent(math);
        case Math::Labelled: return labelled(set(math.parts[0]), set(math.parts[1]));
        case Math::Table: return table(math);
        }
        MathItems items;
        for (const Math& part : math.parts)
            gatherItems(part, items);
        return setRow(items);
    }

    static MathBox gap(double width) {
        MathBox box;
        box.width = width;
        return box;
    }

    MathBox glyphs(const QString& text, bool italic) const {
        const Face face{static_cast<int>(em_), italic, bold_};
        const Extent extent = extentOf(text, face);
        // A slanted letter leans out of its place, and would touch a bracket.
        const double lead = italic ? std::max(0.0, 0.01 * em_ - 0.8 * extent.left) : 0;
        MathBox box;
        box.overhang = italic ? std::max(0.0, extent.right + 0.02 * em_ - extent.advance) : 0;
        box.width = lead + extent.advance + box.overhang;
        box.ascent = box.bodyAscent = extent.above;
        box.descent = extent.below;
        box.glyphs.push_back({{lead, 0}, text, face, role_});
        return box;
    }

    MathBox explained(MathBox box, const QString& sign, bool isVariable = false) const {
        if (!inScript_ || isVariable)
            box.spots.push_back({pointable(box), {}, sign, {}, isVariable});
        return box;
    }

    /// Capital Greek letters stand upright.
    MathBox sign(const Math& math) const {
        const QChar first = math.text.isEmpty() ? QChar() : math.text.front();
        const bool slanted = first == u'∂' || (math.kind == Math::Letter &&
                                               (first.isLower() || first.script() == QChar::Script_Latin));
        MathBox box = explained(glyphs(math.text, slanted), math.text);
        if (!math.parts.empty() && !box.spots.empty())
            box.spots.front().standsFor = math.parts.front().text;
        return box;
    }

    MathBox bigSign(const QString& text) const {
        MathBox sign = smaller(low_ ? 0.85 : 0.95).glyphs(text == u'Σ' ? "∑" : "∏", false);
        const double shift = (sign.ascent - sign.descent) / 2 - axis();
        MathBox box;
        box.add(std::move(sign), {0, shift});
        return explained(std::move(box), text.front());
    }

    MathBox fraction(const Math& math) const {
        const bool isSmall = math.parts[0].kind == Math::Digits && math.parts[1].kind == Math::Digits &&
                             math.parts[0].text.size() + math.parts[1].text.size() == 2;
        if (low_ && (!isSmall || inScript_))
            return setBare(math::onOneLine(math));
        Typesetter inner = smaller(isSmall ? 0.7 : 0.9);
        inner.low_ = inFraction_;
        inner.inFraction_ = true;
        MathBox above = inner.set(math.parts[0]);
        MathBox below = inner.set(math.parts[1]);
        const double side = 0.08 * em_;
        const double length = std::max(above.width, below.width) + side;
        const double clear = ruleThickness() / 2 + 0.1 * em_;
        // Neighbours share their baselines, whichever letters they have.
        const double up = axis() + clear + std::max(above.descent, isSmall ? 0 : 0.17 * inner.em_);
        const double down = clear - axis() + std::max(below.ascent, 0.7 * inner.em_);
        const QPointF top(side + (length - above.width) / 2, -up);
        const QPointF bottom(side + (length - below.width) / 2, down);
        MathBox box = gap(length + 2 * side);
        box.isStacked = !isSmall;
        box.add(std::move(above), top);
        box.add(std::move(below), bottom);
        box.strokes.push_back({{side, -axis() - ruleThickness() / 2}, {}, {length, ruleThickness()}, role_});
        return box;
    }

    MathBox root(MathBox inside) const {
        const double top = std::max(inside.ascent, 0.6 * em_) + 0.15 * em_;
        const double foot = std::max(inside.descent, 0.08 * em_) + 0.02 * em_;
        const double width = std::min(0.42 * em_ + 0.14 * (top + foot), 0.85 * em_);
        const double length = inside.width + 0.14 * em_;
        MathBox box = gap(width + length + 0.04 * em_);
        box.ascent = box.bodyAscent = top + 0.07 * em_;
        box.descent = foot;
        box.strokes.push_back({{0, -top}, radicalOutline(width, top + foot, em_), {}, role_});
        box.strokes.push_back({{width, -top}, {}, {length, ruleThickness()}, role_});
        box.spots.push_back({{0, -top, width, top + foot}, {}, QStringLiteral("√")});
        box.add(std::move(inside), {width + 0.07 * em_, 0});
        return box;
    }

    MathBox scripts(const Math& base, const Math& lower, const Math& upper) const {
        MathBox box = set(base);
        MathBox below = forScripts().set(lower);
        MathBox above = forScripts().set(upper);
        if (upper.kind == Math::Words && upper.text == u'T')
            above = explained(std::move(above), QStringLiteral("ᵀ"));
        const bool isLetter =
            base.kind == Math::Letter || base.kind == Math::Name || base.kind == Math::Accent;
        double up =
            std::max({0.38 * em_, above.descent + 0.2 * em_, isLetter ? 0 : box.bodyAscent - 0.36 * em_});
        double down =
            std::max({0.17 * em_, below.ascent - 0.36 * em_, isLetter ? 0 : box.descent - 0.05 * em_});
        if (!lower.isEmpty() && !upper.isEmpty()) {
            const double lacking = std::max(0.0, 0.09 * em_ + (below.ascent - down) - (up - above.descent));
            up += lacking / 2;
            down += lacking / 2;
        }
        const double end = box.width;
        const double overhang = box.overhang;
        const auto ownSpots = box.spots.size();
        if (!lower.isEmpty())
            box.add(std::move(below), {end - overhang + 0.01 * em_, down});
        if (!upper.isEmpty())
            box.add(std::move(above), {end + 0.02 * em_, -up});
        box.width += 0.04 * em_;
        box.overhang = 0;
        if (isLetter && ownSpots > 0 && !box.spots.front().sign.isEmpty()) { // an index belongs to its letter
            MathBox::Spot& letter = box.spots.front();
            letter.area = pointable(box);
            gatherIndices(lower, letter.indices);
            if (upper.kind != Math::Digits && !letter.isVariable) // that is a power
                gatherIndices(upper, letter.indices);
        }
        return box;
    }

    /// `reach` is from the axis, either way.
    MathBox bracket(QChar character, double reach, bool grows) const {
        if (character == ' ')
            return {};
        const bool isBar = character == '|' || character == u'‖';
        reach = grows ? reach + 0.04 * em_ : std::max(0.47 * em_, 0.85 * reach);
        const QPainterPath outline =
            grows || isBar ? bracketOutline(character, 2 * reach, em_) : QPainterPath();
        if (outline.isEmpty())
            return glyphs(character, false);
        const double side = (isBar ? 0.1 : 0.06) * em_;
        MathBox box = gap(outline.boundingRect().right() + 2 * side);
        box.ascent = box.bodyAscent = reach + axis();
        box.descent = reach - axis();
        box.strokes.push_back({{side, -box.ascent}, outline, {}, role_});
        return explained(std::move(box), character);
    }

    MathBox brackets(MathBox inside, const QString& pair) const {
        const double reach = std::max(inside.bodyAscent - axis(), inside.descent + axis());
        const bool grows = inside.isStacked || reach > em_;
        MathBox box = bracket(pair.front(), reach, grows);
        box.append(std::move(inside));
        box.append(bracket(pair.back(), reach, grows));
        return box;
    }

    MathBox accent(const Math& math) const {
        const Math& base = math.parts[0];
        if (base.kind == Math::Letter && base.text == u'y' && math.text == u'\u0302') // the font has it whole
            return sign(math::letter(QStringLiteral("ŷ")));
        MathBox box = set(base);
        const double foot = box.ascent + 0.08 * em_;
        box.strokes.push_back({{box.width / 2 + 0.07 * em_, -foot},
                               accentOutline(math.text.front(), box.width, em_),
                               {},
                               role_});
        box.ascent = box.bodyAscent = foot + 0.16 * em_;
        return box;
    }

    MathBox labelled(MathBox base, MathBox label) const {
        const double body = base.bodyAscent;
        MathBox box = gap(std::max(base.width, label.width));
        const QPointF above((box.width - label.width) / 2,
                            -base.ascent - 0.18 * em_ - std::max(label.descent, 0.22 * em_));
        const QPointF middle((box.width - base.width) / 2, 0);
        box.add(std::move(base), middle);
        box.add(std::move(label), above);
        box.bodyAscent = body;
        return box;
    }

    MathBox table(const Math& math) const {
        std::vector<std::vector<MathBox>> rows;
        std::vector<double> widths;
        for (const Math& row : math.parts) {
            std::vector<MathBox>& cells = rows.emplace_back();
            widths.resize(std::max(widths.size(), row.parts.size()));
            for (const Math& cell : row.parts) {
                cells.push_back(set(cell));
                widths[cells.size() - 1] = std::max(widths[cells.size() - 1], cells.back().width);
            }
        }
        const double between = (math.text.size() > 1 ? 0.28 : 0.8) * em_;
        MathBox grid;
        double y = 0;
        for (std::vector<MathBox>& cells : rows) {
            MathBox line;
            double x = 0.12 * em_;
            for (std::size_t i = 0; i < cells.size(); x += widths[i++] + between) {
                const QChar side = math.text[static_cast<qsizetype>(i) % math.text.size()];
                const double spare =
                    (widths[i] - cells[i].width) * (side == 'l' ? 0 : (side == 'r' ? 1 : 0.5));
                line.add(std::move(cells[i]), {x + spare, 0});
            }
            const double baseline = y + std::max(line.ascent + 0.1 * em_, 0.88 * em_);
            y = baseline + std::max(line.descent + 0.1 * em_, 0.36 * em_);
            grid.add(std::move(line), {0, baseline});
        }
        MathBox box = gap(grid.width + 0.12 * em_);
        grid.descent = y;
        grid.isStacked = true;
        box.add(std::move(grid), {0, -y / 2 - axis()});
        return box;
    }

    double em_;
    bool low_;
    bool inScript_ = false;
    bool inFraction_ = false;
    bool bold_ = false;
    Role role_ = Role::Plain;
};

} // namespace

void gatherItems(const Math& math, MathItems& items) {
    if (math.kind != Math::Row || math.role != Role::Plain || math.part != Part{} || math.strong ||
        math.handle.exists())
        return items.push_back(&math);
    for (const Math& part : math.parts)
        gatherItems(part, items);
}

MathBox typeset(const Math& math, const MathStyle& style) {
    return Typesetter(style).set(math);
}

MathBox typesetRow(std::span<const Math* const> items, const MathStyle& style) {
    return Typesetter(style).setRow(items);
}

double gapBetween(const Math& left, const Math& right, const MathStyle& style) {
    return Typesetter(style).gapBetween(left, right);
}

} // namespace downhill
