#pragma once

#include "app/export/gif.h"
#include "app/export/picture.h"
#include "app/session/worker.h"
#include "core/export/rerun.h"

#include <QTimer>

#include <map>

namespace downhill {

class Backstage;

/// The steps from 0 to `last` that get a frame: all of a short run, and of a long one ever fewer as it goes
/// on, since descent does most at the start.
std::vector<StepCount> stepsToAnimate(StepCount last);

struct AnimationOrder {
    Scene scene;
    PictureRequest picture;
    std::optional<StepCount> lastStep; ///< none for the verdict
    QString path;
};

/// Writes a run as a GIF, a frame at a time between events. It must not outlive `host`.
class Animation : public QObject {
public:
    /// Returns the step that the animation got to, or throws what ended it.
    using Outcome = std::function<StepCount()>;

    /// `report` may be called on any thread, and may throw to end the work.
    Animation(AnimationOrder order, QWidget* host, ShareDone report,
              std::function<void(const Outcome&)> done);
    ~Animation() override;

private:
    using Step = std::function<void()>;

    void attempt(const Step& step);
    void inBackground(Step work, Step then);
    void draw(StepCount step, std::function<void(const QImage&)> then);
    QImage frameOnStage();
    void setStage();
    void drawSamples();
    void addFrame(std::size_t index);

    AnimationOrder order_;
    QWidget* host_;
    ShareDone report_;
    std::function<void(const Outcome&)> done_;

    StepCount end_ = 0;
    std::vector<StepCount> steps_;
    std::unique_ptr<Backstage> backstage_;
    std::optional<Picture> picture_;
    std::map<StepCount, QImage> samples_; ///< the frames that the palette is chosen from
    std::optional<GifEncoder> gif_;
    Step onceSettled_;
    QTimer poll_;
    Worker worker_;
};

/// For the command line, where no event loop is running yet. Throws InputError.
StepCount saveAnimation(AnimationOrder order, const ShareDone& report);

} // namespace downhill
