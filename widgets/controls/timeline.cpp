#include "widgets/controls/timeline.h"

#include "core/explain/numbers.h"
#include "core/support/ticks.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/readout.h"
#include "widgets/controls/slider.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QPainter>

namespace downhill {
namespace {

/// The slider's far end stands for flat out.
constexpr Interval speeds{0.5, 2000};

} // namespace

/// Shows how far the run has come, how far it has been, and where the user changed something.
class StepSlider : public Slider {
public:
    StepSlider(const Panel& owner, Intents& intents)
        : Slider("timeline", Timeline::tr("Timeline"), {{0, 1}, false, 1}, intents,
                 [&intents](double step) {
                     intents.moveTo({std::llround(step), 0});
                 }),
          owner_(owner) {}

protected:
    void drawTrack(QPainter& painter) const override {
        Slider::drawTrack(painter);
        const Moment& moment = owner_.moment();
        if (!moment.frame)
            return;
        fillTrack(painter, xOf(static_cast<double>(moment.frame->furthest)),
                  mixed(theme().accent, theme().page, 0.65));
        fillTrack(painter, xOf(shownValue()), theme().accent);
        int last = -1;
        for (const Change& change : moment.scene->plan.changes)
            if (const int x = qRound(xOf(static_cast<double>(change.step))); std::exchange(last, x) != x)
                painter.fillRect(QRectF(x - 1, track().top() - 5, 2, 3), theme().ink);
    }

private:
    const Panel& owner_;
};

Timeline::Timeline(Intents& intents)
    : Panel(intents),
      steps_(new StepSlider(*this, intents)),
      end_(new Readout("timelineEnd", textFont(12), &Theme::muted)),
      speed_(new Slider("speed", tr("Speed"), {speeds, true}, intents,
                        [&intents](double speed) {
                            intents.changeDisplay([speed](Display& display) {
                                display.speed = speed >= speeds.to ? Display::flatOut : speed;
                            });
                        })),
      speedText_(new Readout("speedText", textFont(12), &Theme::muted)) {
    steps_->setToolTip(tr("Drag to go to any step. Small marks show where you changed something."));
    end_->setFixedWidth(76);
    speed_->setFixedWidth(140);
    speedText_->setFixedWidth(104);
    QBoxLayout* layout = row(
        this, {captionLabel(tr("Timeline")), steps_, end_, captionLabel(tr("Speed")), speed_, speedText_}, 4);
    layout->setStretch(1, 1);
    layout->setContentsMargins(8, 0, 0, 0);
}

void Timeline::refresh(const Moment&) {
    const StepCount step = moment().scene->position.step;
    if (!steps_->isSliderDown()) {
        // The track ends where the run will, if that is known and not far off.
        const ForecastPtr& ahead = moment().frame->ahead;
        const StepCount known = std::max(step, moment().frame->furthest);
        const StepCount stop =
            moment().frame->verdict ? step : (ahead && ahead->reachesStop ? ahead->path.back().step : -1);
        const bool endsThere = stop >= std::max<StepCount>(known, 1) &&
                               stop <= std::max<StepCount>(200, 4 * known) && moment().standings.size() == 1;
        const double end = endsThere ? static_cast<double>(stop)
                                     : roundStep(static_cast<double>(std::max<StepCount>(50, known)));
        steps_->setScale({{0, end}, false, 1});
        end_->setText(countText(std::llround(end)));
    }
    steps_->setEnabled(!moment().isAsking());
    steps_->showValue(static_cast<double>(step));

    const Display& display = moment().display();
    speed_->showValue(display.speed == Display::flatOut ? speeds.to : display.speed);
    speedText_->setText(display.speed == Display::flatOut ? tr("flat out")
                                                          : tr("%1 a second").arg(shortText(display.speed)));
}

} // namespace downhill
