#include "widgets/typesetting/line_breaks.h"

#include <algorithm>
#include <optional>

namespace downhill {
namespace {

class Cutter {
public:
    Cutter(const MathStyle& style, double wanted, double most)
        : style_(style), wanted_(wanted), most_(most) {}

    std::vector<Stretch> cut(const Math& math) && {
        MathItems items;
        gatherItems(math, items);
        if (std::ranges::count(items, Math::Gap, &Math::kind) > 0 &&
            std::ranges::count(items, Math::Comma, &Math::kind) > 0)
            wanted_ = most_; // a list has places enough to break, and its formulas stay whole
        cutAt(items, Commas);
        return std::move(stretches_);
    }

private:
    enum Level { Commas, Relations, Terms, Factors, Within };

    void cutAnew(const Math& math, Level level) {
        MathItems items;
        gatherItems(math, items);
        cutAt(items, level);
    }

    static bool breaksBetween(const Math& left, const Math& right, Level level) {
        if (level == Commas)
            return left.kind == Math::Comma;
        if (level == Relations)
            return right.kind == Math::Relation;
        return right.kind == Math::Operation &&
               (level == Factors || right.text == u'+' || right.text == u'−');
    }

    void cutAt(std::span<const Math* const> items, Level level) {
        if (items.empty())
            return;
        MathBox whole = typesetRow(items, style_);
        if (whole.width <= (level < Factors ? wanted_ : most_) || (level == Within && !openUp(items)))
            return keep(std::move(whole), items);
        for (auto first = items.begin(); level < Within && first != items.end();) {
            auto last = std::adjacent_find(first, items.end(), [level](const Math* left, const Math* right) {
                return breaksBetween(*left, *right, level);
            });
            last += last == items.end() ? 0 : 1;
            cutAt({first, last}, static_cast<Level>(level + 1));
            first = last;
        }
    }

    static bool canOpen(const Math& math) {
        if (math.kind == Math::Brackets)
            return math.parts[0].kind != Math::Table;
        return math.kind == Math::Fraction || math.kind == Math::Root ||
               (math.kind == Math::Unit && math.parts.back().kind == Math::Brackets) ||
               (math.kind == Math::Row && std::ranges::count(math.parts, Math::Operation, &Math::kind) > 0);
    }

    static Math opened(const Math& math) {
        if (math.kind == Math::Brackets)
            return math::row({math::sign(math.text.left(1)), math.parts[0], math::sign(math.text.mid(1))});
        if (math.kind == Math::Fraction || math.kind == Math::Root)
            return math::onOneLine(math);
        Math row = math::row(math.parts);
        for (Math& part : row.parts)
            part.strong = part.strong || math.strong;
        return row;
    }

    bool openUp(std::span<const Math* const> items) {
        if (std::ranges::none_of(items, [](const Math* item) { return canOpen(*item); }))
            return false;
        Math row;
        for (const Math* item : items)
            row << (canOpen(*item) ? opened(*item) : *item);
        cutAnew(row, Commas);
        return true;
    }

    void keep(MathBox box, std::span<const Math* const> items) {
        const Math& first = *items.front();
        double gap = last_ ? gapBetween(*last_, first, style_) : 0;
        if (first.kind == Math::Gap && items.size() > 1) { // a line does not begin with a space
            gap += typeset(first, style_).width;
            box = typesetRow(items.subspan(1), style_);
        }
        stretches_.push_back(
            {std::move(box), gap, !last_ || last_->kind == Math::Comma || first.kind == Math::Relation});
        last_ = Math{items.back()->kind == Math::Comma ? Math::Comma : Math::Digits};
    }

    MathStyle style_;
    double wanted_;
    double most_;
    std::optional<Math> last_; ///< stands for what ended the stretch before
    std::vector<Stretch> stretches_;
};

} // namespace

std::vector<Stretch> typesetInStretches(const Math& math, const MathStyle& style, double wanted,
                                        double most) {
    return Cutter(style, wanted, most).cut(math);
}

} // namespace downhill
