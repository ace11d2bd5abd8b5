#include "core/practice/marking.h"

#include "core/explain/numbers.h"
#include "core/practice/slips.h"

#include <cmath>
#include <complex>

namespace downhill {
namespace {

double asShown(double value, int decimals) {
    return printNumber(value, decimals).value;
}

bool isSameNumber(double a, double b) {
    return std::abs(a - b) <= 1e-12 * std::abs(b);
}

double roundedTo(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    return std::round(value * scale) / scale;
}

/// All that a careful reader can get from rounded operands, in whatever order they round on the way.
Interval pencilRange(const Query& question, int decimals) {
    const Quantity& result = question.line.result;
    const Interval exact{result.value, result.value};
    const auto with = [](const Interval& range, double value) {
        return std::isfinite(value) ? range.including(value) : range;
    };
    const Expression& expression = question.line.expression;
    // An operand on screen is off by what it is; one that the student works out may be off either way.
    Interval range = exact;
    for (const Quantity& operand : expression.quantities()) {
        const double rounding = asShown(operand.value, decimals) - operand.value;
        if (isSameNumber(operand.value + rounding, operand.value))
            continue;
        const bool isGiven = std::ranges::count(question.given, operand.symbol, &Quantity::symbol) > 0;
        const double shift = isGiven ? rounding : lastPlace(operand.value, decimals) / 2;
        const double effect = expression.evaluate([&](const Quantity& q) {
            return q.value + (q.symbol == operand.symbol ? shift : 0);
        }) - expression.exactly();
        if (!std::isfinite(effect))
            continue;
        range.from += isGiven ? std::min(0.0, effect) : -std::abs(effect);
        range.to += isGiven ? std::max(0.0, effect) : std::abs(effect);
    }
    const auto shown = [decimals](const Quantity& q) {
        return q.isConstant() ? q.value : asShown(q.value, decimals);
    };
    const auto kept = [decimals](double value) { return asShown(value, decimals); };
    return with(with(range, expression.evaluate(shown)), expression.evaluate(shown, kept));
}

/// What a student gets who goes on from their own answers, which may differ from the screen's in the last
/// place.
double carriedOn(const Query& question, const std::vector<AcceptedAnswer>& accepted, int decimals) {
    return question.line.expression.evaluate([&](const Quantity& operand) {
        if (operand.isConstant())
            return operand.value;
        // A weight keeps its symbol when it is updated, so the value has to match too.
        for (const AcceptedAnswer& answer : accepted)
            if (const Quantity& result = answer.question->line.result;
                result.symbol == operand.symbol && isSameNumber(result.value, operand.value))
                return answer.typed;
        return asShown(operand.value, decimals);
    });
}

/// `typed` has at least two digits that count, and they are those of `value`, rounded or cut off.
bool isRoughly(double typed, double value, int decimals) {
    for (int places = 1; places < decimals; ++places)
        if (const double scale = std::pow(10, places); std::abs(typed) * scale >= 9.5)
            for (const double rough : {std::round(value * scale), std::trunc(value * scale)})
                if (isSameNumber(rough / scale, typed))
                    return true;
    return false;
}

} // namespace

Attempt markAnswer(const Frame& frame, const Query& question, double typed, int decimals,
                   const std::vector<AcceptedAnswer>& accepted) {
    const double value = question.line.result.value;
    const Interval range = pencilRange(question, decimals);
    const auto fits = [&](double centre, double spread) {
        // Less than one in the last place forgives digits that were cut off and not rounded.
        const double margin = 0.99 * lastPlace(centre, decimals);
        return (typed >= centre + spread * (range.from - value) - margin &&
                typed <= centre + spread * (range.to - value) + margin) ||
               isSameNumber(typed, roundedTo(centre, decimals));
    };
    if (fits(value, 1))
        return {typed};
    const std::vector<Attempt> slips = slipsOf(frame, question);
    // Two slips may fit, and the nearer is then the likelier.
    std::optional<Attempt> nearest;
    for (const Attempt& slip : slips)
        if (fits(slip.value, 4) &&
            (!nearest || (std::abs(slip.value - typed) < std::abs(nearest->value - typed) &&
                          !isSameNumber(slip.value, nearest->value))))
            nearest = slip;
    const bool justOff = nearest && std::abs(value - typed) <= std::abs(nearest->value - typed);
    if (nearest && !justOff)
        return {typed, nearest->slip, nearest->also};
    if (!accepted.empty() && fits(carriedOn(question, accepted, decimals), 0))
        return {typed};
    if (justOff || isRoughly(typed, value, decimals))
        return {typed, Slip::TooRough};
    const auto rough = std::ranges::find_if(
        slips, [&](const Attempt& slip) { return isRoughly(typed, slip.value, decimals); });
    return rough == slips.end() ? Attempt{typed, Slip::Unknown} : Attempt{typed, rough->slip, rough->also};
}

bool isUnaided(const Answer& answer) {
    return answer.state == Answer::Right && answer.attempts.size() == 1 && !answer.hinted;
}

Guess::Miss markGuess(const Frame& frame, const Plane& plane, const Region& region, const PlanePoint& guess) {
    // In shares of the map's sides, which is how the eye judges.
    const PlanePoint here = plane.locate(frame.parameters());
    const auto wayTo = [&](const PlanePoint& point) {
        return std::complex((point.x - here.x) / region.x.length(), (point.y - here.y) / region.y.length());
    };
    const auto step = wayTo(plane.locate(frame.next->after.parameters));
    const auto guessed = wayTo(guess);
    if (std::abs(guessed - step) <= std::max(0.25 * std::abs(step), 0.02))
        return Guess::None;
    if (std::abs(step) == 0)
        return Guess::Far;
    const double cosine = std::cos(std::arg(guessed / step));
    if (cosine < 0.9)
        return cosine < 0 ? Guess::WrongWay : Guess::Aside;
    return std::abs(guessed) < std::abs(step) ? Guess::Short : Guess::Far;
}

} // namespace downhill
