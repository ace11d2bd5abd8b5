#include "app/export/animation.h"

#include "app/export/gif.h"
#include "app/window/main_window.h"
#include "core/explain/numbers.h"
#include "core/support/save_file.h"
#include "widgets/board.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace downhill {
namespace {

constexpr int mostFrames = 100;

/// Returns when the work is done, and handles events until then.
void awaitInBackground(const std::function<void()>& work) {
    std::exception_ptr failure;
    Worker worker;
    worker.submit([&](const Cancel&) -> Worker::Result {
        try {
            work();
        } catch (...) {
            failure = std::current_exception();
        }
        return {};
    });
    while (worker.isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (failure)
        std::rethrow_exception(failure);
}

/// Where the last of the scene's runs ends.
StepCount endOfRace(Scene scene, std::optional<StepCount> lastStep, const ShareDone& report) {
    StepCount end = Rerun(scene, lastStep, report).length();
    for (const PinnedRun& run : scene.pinned) {
        scene.plan = run.plan;
        end = std::max(end, Rerun(scene, lastStep, report).length());
    }
    return end;
}

Scene stagedForAnimation(Scene scene, std::optional<ViewId> view, StepCount lastStep) {
    Display& display = scene.display;
    display.views = scene.views();
    display.unit = Unit::Step;
    scene.practice.reset(); // an open question would hold the run at one step
    if (view)
        display.enlarged = view;
    // The path ahead would give the ending away. A map of starts cannot be had without it.
    display.pathAhead = display.pathAhead && display.overlay != Overlay::Height;
    // Seeing the end first, the views fit their axes to the whole run, and these then hold still.
    scene.position = {lastStep, 0};
    return scene;
}

/// Draws any step of a scene. One view by itself gets a heading with the step and the error.
class FrameDrawer {
public:
    FrameDrawer(Scene scene, PictureRequest request)
        : window_(std::move(scene)), size_(request.size), heading_(request.view ? size_.height() / 15 : 0) {
        showUnseen(window_);
        request.size.rheight() -= heading_;
        picture_.emplace(window_, request);
    }

    QImage frameAt(StepCount step) {
        goTo(step);
        if (heading_ == 0)
            return picture_->image();
        QImage frame(size_, QImage::Format_RGB32);
        frame.fill(theme().card);
        QPainter painter(&frame);
        painter.drawImage(0, heading_, picture_->image());
        painter.setFont(textFont(std::max(1, std::min(heading_ / 2, size_.width() / 24))));
        painter.setPen(theme().ink);
        const Moment& moment = window_.session().moment();
        const QRect line(heading_ / 2, 0, size_.width() - heading_, heading_);
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter,
                         QCoreApplication::translate("Animation", "Step %1").arg(countText(moment.step())));
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter,
                         "J = " + steadyText(moment.frame->loss, moment.display().decimals));
        return frame;
    }

private:
    /// The views see only the finished moment, and see it first as if playing flat out, so that nothing
    /// glides.
    void goTo(StepCount step) {
        Session& session = window_.session();
        QSignalBlocker quiet(session);
        session.moveTo({step, 0});
        session.settle();
        quiet.unblock();
        Moment hurried = session.moment();
        Scene scene = *hurried.scene;
        scene.display.speed = Display::flatOut;
        hurried.scene = std::make_shared<const Scene>(std::move(scene));
        hurried.playing = true;
        window_.board().present(hurried);
        session.moveTo(session.scene().position);
    }

    MainWindow window_;
    QSize size_;
    int heading_;
    std::optional<Picture> picture_;
};

} // namespace

std::vector<StepCount> stepsToAnimate(StepCount last) {
    const StepCount gaps = std::min<StepCount>(last, mostFrames - 1);
    std::vector<StepCount> steps{0};
    for (StepCount gap = 1; gap <= gaps; ++gap)
        steps.push_back(gap + (last - gaps) * gap * gap * gap / (gaps * gaps * gaps));
    return steps;
}

StepCount saveAnimation(Scene scene, const PictureRequest& request, std::optional<StepCount> lastStep,
                        const QString& path, const ShareDone& report) {
    constexpr double trainingShare = 0.05;
    checkWritable(path);
    StepCount end = 0;
    awaitInBackground(
        [&] { end = endOfRace(scene, lastStep, [&](double share) { report(trainingShare * share); }); });
    const std::vector<StepCount> steps = stepsToAnimate(end);
    FrameDrawer drawer(stagedForAnimation(std::move(scene), request.view, end), request);

    std::map<StepCount, QImage> drawn;
    std::vector<QImage> samples;
    for (const StepCount step : {end, steps[steps.size() / 4], StepCount{0}}) {
        report(trainingShare);
        samples.push_back(drawn[step] = drawer.frameAt(step));
    }
    std::optional<GifEncoder> gif;
    awaitInBackground([&] { gif.emplace(samples); });

    // In hundredths of a second: about eight seconds in all, and a rest at each end.
    const int delay = std::clamp(800 / static_cast<int>(steps.size()), 8, 60);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const StepCount step = steps[i];
        const QImage frame = drawn.contains(step) ? drawn[step] : drawer.frameAt(step);
        awaitInBackground([&] { gif->add(frame, step == end ? 250 : (step == 0 ? 100 : delay)); });
        report(std::lerp(trainingShare, 1.0, static_cast<double>(i + 1) / static_cast<double>(steps.size())));
    }
    saveFile(path, gif->finish());
    return end;
}

} // namespace downhill
