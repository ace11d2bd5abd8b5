#include "widgets/views/data/line_handles.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/scene/edits.h"
#include "widgets/controls/scrubber.h"
#include "widgets/drawing.h"
#include "widgets/input_events.h"
#include "widgets/theme.h"
#include "widgets/views/data/data_picture.h"
#include "widgets/views/data/weight_vector.h"

#include <QKeyEvent>

namespace downhill {
namespace {

Pane paneOf(const PlotMap& map) {
    return {map.area, {map.x.range, map.y.range}};
}

/// Full for what shifts, and hollow for what turns.
void drawHandle(QPainter& painter, const LineHandle& handle, const QPointF& foot, bool lit) {
    const QColor& accent = theme().accent;
    if (lit)
        drawDisc(painter, handle.pixel, 15, withAlpha(accent, 0.22));
    if (handle.kind == LineHandle::Steepen && QLineF(foot, handle.pixel).length() > 1) {
        QLineF stalk(foot, handle.pixel);
        stalk.setLength(stalk.length() + 6);
        return drawArrow(painter, stalk.p1(), stalk.p2(), accent, 2.4, theme().card);
    }
    if (handle.kind == LineHandle::Tip) {
        painter.setPen(QPen(accent, 1.5));
        painter.setBrush(withAlpha(accent, 0.12));
        return painter.drawEllipse(handle.pixel, 9, 9);
    }
    drawDot(painter, handle.pixel, 6.5, accent, theme().card, 2);
    if (handle.kind == LineHandle::Turn)
        drawDisc(painter, handle.pixel, 3.8, theme().card);
}

} // namespace

std::optional<int> LineHandles::neuron() const {
    // A page may ask its question about the very line that it lets the student try.
    const bool isInvited = moment_.offer.only && moment_.offer.only->contains("line") && !moment_.isAsking();
    if (!(mayTouch(moment_) || isInvited) || isSetHomework(*moment_.scene) ||
        Stance(moment_).now != &moment_.frame->parameters())
        return std::nullopt;
    return neuronWithLine(moment_.problem(), moment_.attention.selected);
}

std::unique_ptr<LineGrip> LineHandles::gripOn(const PlotMap& map) const {
    const auto index = neuron();
    if (!index || map.area.isEmpty())
        return nullptr;
    const Problem& problem = moment_.problem();
    const Vector& theta = moment_.frame->parameters();
    if (problem.network().width(0) == 1)
        return std::make_unique<CurveGrip>(problem, moment_.training(), theta, paneOf(map));
    return std::make_unique<DecisionGrip>(problem, moment_.training(), theta, *index, paneOf(map),
                                          showsWeightVector(moment_) ? std::optional(arrowShrink())
                                                                     : std::nullopt);
}

double LineHandles::arrowShrink() const {
    return held_ ? held_->arrowShrink : (showsWeightVector(moment_) ? weightVectorShrink(moment_) : 1);
}

std::optional<LineHandle> LineHandles::at(const PlotMap& map, const QPointF& pixel, bool byFinger) const {
    const double reach = byFinger ? 26 : 14;
    const auto grip = gripOn(map);
    return grip && map.area.adjusted(-8, -8, 8, 8).contains(pixel) ? grip->handleAt(pixel, reach)
                                                                   : std::nullopt;
}

bool LineHandles::press(const PlotMap& map, const QPointF& pixel, bool byFinger) {
    const auto handle = at(map, pixel, byFinger);
    if (!handle || held_)
        return held_.has_value();
    held_ = Hold{gripOn(map), *handle, pixel, arrowShrink()};
    intents_.beginGesture();
    intents_.attend([](Attention& attention) {
        attention.isHolding = true;
        attention.pointed.clear();
    });
    return true;
}

void LineHandles::move(const QPointF& pixel) {
    if (!held_ || (!held_->hand && (pixel - held_->pressedAt).manhattanLength() <= 2))
        return;
    held_->hand = held_->handle.pixel + pixel - held_->pressedAt;
    write(held_->handle, held_->grip->dragged(held_->handle, *held_->hand));
}

bool LineHandles::release() {
    if (!held_)
        return false;
    const bool hasMoved = held_->hand.has_value();
    held_.reset();
    intents_.endGesture();
    intents_.attend([](Attention& attention) { attention.isHolding = false; });
    return hasMoved;
}

bool LineHandles::pressKey(const PlotMap& map, const QKeyEvent& event) {
    constexpr double stride = 8;
    const QPoint arrow = arrowOf(event);
    const auto grip = gripOn(map);
    if (!grip || held_ || !event.modifiers().testFlag(Qt::ControlModifier) || arrow.isNull())
        return false;
    const bool turns = arrow.x() != 0;
    std::optional<LineHandle> handle;
    if (!event.modifiers().testFlag(Qt::ShiftModifier))
        handle = grip->handle(turns ? LineHandle::Turn : LineHandle::Shift);
    for (const LineHandle::Kind other :
         {LineHandle::Steepen, LineHandle::Tip, LineHandle::Turn, LineHandle::Shift})
        handle = handle ? handle : grip->handle(other);
    if (handle) {
        const double sign = arrow.x() < 0 || arrow.y() < 0 ? 1 : -1;
        write(*handle, grip->dragged(*handle, handle->pixel + sign * stride * grip->wayOf(*handle)));
    }
    return true;
}

void LineHandles::write(const LineHandle& handle, const ParameterValues& values) {
    const Network network = moment_.problem().network();
    intents_.edit(handle.kind == LineHandle::Tip ? tr("Drag the weight vector") : tr("Drag the line"),
                  [&](Scene& scene) {
                      for (const auto& [index, value] : values)
                          if (scene.plan.problem.network() == network && index < network.parameterCount())
                              setParameter(scene, index, value);
                  });
}

QString LineHandles::hint(const LineHandle& handle) const {
    switch (handle.kind) {
    case LineHandle::Shift: return tr("Drag to shift the line");
    case LineHandle::Turn: return tr("Drag to turn the line");
    case LineHandle::Steepen: return tr("Pull for larger weights\nand a sharper edge");
    case LineHandle::Tip: return tr("Drag to set the weights");
    }
    return {};
}

QString LineHandles::values() const {
    const Problem& problem = moment_.problem();
    const auto index = neuron();
    QStringList lines;
    for (const int input : {0, 1, Place::bias})
        if (index && problem.network().has({1, *index, input})) {
            const int parameter = problem.network().indexOf({1, *index, input});
            const WrittenParameter written = writtenParameter(problem, parameter);
            lines << plainText(written.symbol) + " = " +
                         shortText(written.sign * moment_.frame->parameters()[parameter]);
        }
    return lines.join('\n');
}

/// The boundary is drawn with the shading, but that of one neuron among several is not.
void LineHandles::drawHiddenLine(QPainter& painter, const PlotMap& map, const Part& part,
                                 const QColor& colour) const {
    const Problem& problem = moment_.problem();
    const auto index = neuronWithLine(problem, part);
    if (!index || problem.network().isSingleNeuron() || hidesPredictions(moment_))
        return;
    const DecisionGrip grip(problem, moment_.training(), moment_.frame->parameters(), *index, paneOf(map));
    if (const auto& line = grip.line())
        drawDashedCurve(painter, {line->p1(), line->p2()}, colour, 2);
}

void LineHandles::draw(QPainter& painter, const PlotMap& map, const std::optional<QPointF>& pointer) const {
    drawHiddenLine(painter, map, moment_.attention.hovered, theme().muted);
    drawHiddenLine(painter, map, moment_.attention.selected, theme().accent);
    const auto grip = gripOn(map);
    if (!grip || grip->handles().empty() || drawsVectors(painter))
        return;
    const auto drawPivot = [&](const QPointF& pivot) {
        if (map.area.contains(pivot))
            drawDot(painter, pivot, 3, theme().ink, theme().card, 1.5);
    };
    if (held_ && held_->hand) {
        const LineHandle::Kind kind = held_->handle.kind;
        const QPointF& foot = held_->grip->foot();
        QPointF place = grip->onLine(*held_->hand);
        if (const auto now = grip->handle(kind); kind == LineHandle::Tip || kind == LineHandle::Steepen)
            place = !now ? *held_->hand
                         : now->pixel + (kind == LineHandle::Tip ? QPointF() : foot - grip->foot());
        drawHandle(painter, {kind, place}, foot, true);
        if (kind == LineHandle::Turn || kind == LineHandle::Steepen)
            drawPivot(held_->grip->pivot());
        return;
    }
    const auto lit = pointer ? at(map, *pointer) : std::nullopt;
    for (auto handle = grip->handles().rbegin(); handle != grip->handles().rend(); ++handle)
        drawHandle(painter, *handle, grip->foot(), lit && lit->pixel == handle->pixel);
    if (!grip->handle(LineHandle::Shift) && grip->handle(LineHandle::Turn))
        drawPivot(grip->pivot());
}

} // namespace downhill
