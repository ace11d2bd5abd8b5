#include "widgets/views/ground/guess_mark.h"

#include "core/practice/practice_words.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"

#include <QCoreApplication>

namespace downhill {

std::optional<Guess> guessIn(const Moment& moment) {
    return moment.exercise ? moment.work().guess : std::nullopt;
}

void drawGuess(QPainter& painter, const Lens& lens, const Relief& relief, const Moment& moment) {
    const auto guess = guessIn(moment);
    if (!guess || !relief.terrain().region.contains(guess->point))
        return;
    const QPointF centre = lens.toScreen(relief.spotOf(guess->point, relief.terrain().lossAt(guess->point)));
    for (const auto& [colour, width] : {std::pair{QColor(Qt::white), 5.0}, {QColor(Qt::black), 2.0}})
        for (const QPointF& arm : {QPointF(6, 6), QPointF(6, -6)})
            drawCurve(painter, {centre - arm, centre + arm}, colour, width);
    const bool judged = !moment.isAsking() || moment.scene->practice->hints;
    // Well away, so that the words cover neither the cross nor the step beside it.
    const QRectF bounds = lens.bounds();
    drawTag(painter,
            {bounds.center().x(), centre.y() > bounds.top() + 50 ? bounds.top() : bounds.center().y()},
            judged ? titleOf(guess->miss) : QCoreApplication::translate("GuessMark", "your guess"),
            judged && guess->miss == Guess::None ? theme().of(Outcome::Minimum) : theme().ink, bounds);
}

} // namespace downhill
