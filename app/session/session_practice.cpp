#include "app/session/session.h"

#include "core/practice/progress.h"

/// The part of a session that keeps the run at an open question.
namespace downhill {
namespace {

int askedPhase(const Moment& moment) {
    return moment.exercise->questions[openQuestion(moment.work())].phase;
}

} // namespace

void Session::practise(const Edit& change) {
    frames_.hurry();
    clock_.stop();
    document_.record(change);
}

bool Session::isHeld() const {
    return isAsking(scene()) && (!moment_.frame || moment_.frame->next);
}

void Session::holdBack() {
    ++attention_.heldBack;
    document_.adjust([this](Scene& scene) { // the question must be in sight
        if (scene.display.enlarged != ViewId::Step)
            scene.display.enlarged.reset();
        if (moment_.isAsking())
            scene.position.phase = askedPhase(moment_);
    });
    followFrame();
    publish();
}

void Session::followPractice(Moment& moment) {
    const std::optional<Practice>& practice = moment.scene->practice;
    const FramePtr& frame = moment.frame;
    if (!practice || !frame->next || !pencilRefusal(scene()).isEmpty() ||
        (!practice->asking && std::ranges::count(practice->work, frame->step(), &Work::step) == 0))
        return;
    const auto& last = moment_.exercise;
    const auto exercise = last && last->frame == frame && last->topics == practice->topics
                              ? last
                              : std::make_shared<const Exercise>(frame, *practice);
    const auto work = workOn(*practice, *exercise);
    if (!work || exercise->questions.empty())
        return;
    moment.exercise = exercise;
    if (!practice->asking)
        return;

    // Earlier phases can be looked at again, but a new question brings the student to itself.
    const int asked = askedPhase(moment);
    const bool isNew = !moment_.isAsking() || last->given != exercise->given || askedPhase(moment_) != asked;
    if (scene().position.phase != asked && (isNew || scene().position.phase > asked))
        document_.adjust([asked](Scene& scene) { scene.position.phase = asked; });
    moment.earned = earnedBy(*work, *exercise, scene().position.phase);
    moment.scene = document_.scene();
}

} // namespace downhill
