#include "widgets/views/progress/layers_view.h"

#include "widgets/drawing.h"
#include "widgets/figure_mode.h"
#include "widgets/theme.h"

#include <cmath>

namespace downhill {

LayersView::LayersView(Intents& intents) : PlotView(intents) {
    setToolTip(tr("The root mean square of the gradient over each layer's weights and biases. A dead ReLU "
                  "puts out 0 for every row."));
}

void LayersView::refresh(const Moment& before) {
    if (before.frame == moment().frame)
        return;
    const int depth = moment().problem().network().depth();
    Interval powers{-4, 0};
    for (int l = 1; l <= depth; ++l)
        if (const double size = moment().frame->gradientSize(l); std::isnormal(size))
            powers = powers.including(std::max(-16.0, 2 * std::floor(std::log10(size) / 2 - 0.1)))
                         .including(std::ceil(std::log10(size)));
    plot().redraw({{0.4, depth + 0.6}, tr("layer"), false, true},
                  {{std::pow(10, powers.from), std::pow(10, powers.to)},
                   isInFigure(*this) ? tr("gradient, root mean square") : QString(),
                   true},
                  false);
}

void LayersView::draw(QPainter& painter, const PlotMap& map) {
    const Frame& frame = *moment().frame;
    if (!frame.problem().hasNetwork())
        return drawEmptyNote(painter, map.area, tr("A formula has no neurons."));
    std::vector<QRectF> tags;
    for (int l = 1; l <= frame.problem().network().depth(); ++l) {
        const QRectF bar(map(l - 0.34, frame.gradientSize(l)), map(l + 0.34, 0));
        if (!isWithheld(frame.gradient))
            painter.fillRect(bar & map.area, theme().gradient);
        if (const int dead = frame.predictions.silent[l]; dead > 0 && map.x.range.contains(l))
            drawFreeTag(painter, {bar.center().x(), map.area.bottom() - 12}, tr("%1 dead").arg(dead),
                        theme().ink, map.area, tags);
    }
}

} // namespace downhill
