#include "core/training/frame.h"

#include "core/model/sampling.h"
#include "core/training/frame_noise.h"
#include "core/training/review.h"

#include <algorithm>
#include <cmath>

namespace downhill {
namespace {

constexpr int mostRowSteps = 300;

std::optional<StepRecord> recordNextStep(const Trainer& trainer, const StopTests& stop, Objective* onSample,
                                         const FrameOptions& options, std::vector<Signals>& firstRows) {
    Trainer copy = trainer.branch();
    copy.prepareFor(stop);
    const Batch batch = copy.batch();
    StepRecord record;
    record.batchSize = batch.count;
    record.followed = std::clamp(options.followed, 0, batch.count - 1);
    record.followedRow = batch.row(record.followed);
    if (const DatasetPtr& data = copy.plan().problem.data())
        record.followedExample = data->exampleOf(record.followedRow);
    for (int position = 0; position < std::min(batch.count, Predictions::mostShown); ++position)
        record.rows.push_back(batch.row(position));
    record.rate = copy.training().rateAt(copy.state().step);

    const auto keep = [&record, &firstRows](int position, const Signals& pass) {
        if (record.followed >= position && record.followed < position + pass.columns())
            record.pass = pass.column(record.followed - position);
        for (int i = 0; position + i < StepRecord::mostListed && i < pass.columns(); ++i)
            firstRows.push_back(pass.column(i));
    };
    record.batchLoss = copy.objective().evaluate(copy.state().parameters, batch, &record.gradient, keep);
    if (record.batchSize <= StepRecord::mostListed)
        record.listed = firstRows;

    if (options.checked)
        record.check =
            nudge(copy.objective(), copy.state().parameters, batch, *options.checked, options.nudge);

    record.update = copy.nextUpdate();
    if (!copy.step())
        return std::nullopt;
    record.after = copy.state();
    record.lossAfter = onSample ? onSample->loss(record.after.parameters) : copy.loss();
    record.epochLossBefore = record.after.watch.lossBefore();
    record.stopAfter = copy.stopReason(stop);
    return record;
}

void measureLoss(Frame& frame, Trainer& trainer, Objective* onSample) {
    if (onSample) {
        frame.loss = onSample->lossAndGradient(frame.parameters(), frame.gradient);
    } else if (trainer.isFullBatch()) {
        frame.loss = trainer.batchLoss();
        frame.gradient = trainer.gradient();
    } else {
        frame.loss = trainer.objective().lossAndGradient(frame.parameters(), frame.gradient);
    }
}

void scoreRows(Frame& frame, bool allRows, const Frame* earlier) {
    const Problem& problem = frame.problem();
    // Dragging the rate moves no weight, so it need not wait for a pass over very many rows.
    if (frame.sample && earlier && earlier->predictions.count == problem.rows() &&
        earlier->problem() == problem && earlier->state.parameters == frame.state.parameters) {
        frame.predictions = earlier->predictions;
        frame.test = earlier->test;
        return;
    }
    const bool onSample = frame.sample && !allRows;
    frame.predictions = predictRows(problem, frame.parameters(), onSample);
    if (problem.hasTestRows())
        frame.test = predictTestRows(problem, frame.parameters(), onSample);
}

/// The engine passes ∂J/∂z back, whichever sign the scene gives δ.
void turnDeltas(Signals& pass) {
    for (Signal& delta : pass.delta)
        delta = -delta;
}

} // namespace

double Frame::gradientSize(int layer) const {
    const auto slopes = problem().network().parameters(layer, gradient);
    return slopes.stableNorm() / std::sqrt(slopes.size());
}

Frame frameOf(Run& run, const FrameOptions& options, const Frame* earlier) {
    const StopTests& stop = run.stopTests();
    Trainer& trainer = run.trainer();
    Frame frame;
    frame.plan = trainer.sharedPlan();
    frame.inForce = trainer.sharedProblem();
    frame.stop = stop;
    frame.state = trainer.state();
    frame.cleared = frame.state.parameters;
    frame.training = trainer.training();
    frame.furthest = run.furthest();
    frame.obstacle = trainer.obstacle();
    if (auto sample = options.allowsSample ? sampleOf(frame.problem()) : std::nullopt)
        frame.sample = std::make_shared<const Problem>(std::move(*sample));
    const auto onSample = frame.sample ? makeObjective(*frame.sample) : nullptr;
    measureLoss(frame, trainer, onSample.get());
    scoreRows(frame, options.scoresAllRows, earlier);
    frame.testLosses = run.testLosses().outline(frame.step());
    frame.trail = run.trail(frame.sample.get());
    if (goesRowByRow(frame.training.rule))
        frame.rowSteps = run.rowSteps(mostRowSteps);
    frame.batchLosses = run.batchLosses().outline(frame.step());
    frame.epochLosses = run.epochLosses().outline(frame.step());
    frame.mistakes = run.mistakes().outline(frame.step());
    if (frame.obstacle.blocksSteps())
        return frame;

    std::vector<Signals> firstRows;
    frame.next = recordNextStep(trainer, stop, onSample.get(), options, firstRows);
    if (frame.next)
        clearNoise(frame, trainer.objective(), firstRows);
    if (frame.next && frame.problem().conventions().delta == DeltaSign::Descent) {
        turnDeltas(frame.next->pass);
        std::ranges::for_each(frame.next->listed, turnDeltas);
    }
    StopReason reason = trainer.stopReason(stop);
    if (!frame.next && reason == StopReason::None)
        reason = StopReason::Diverged;
    if (reason != StopReason::None && (options.withVerdict || !frame.next))
        frame.verdict = review(trainer, stop, reason, frame.testLosses);
    return frame;
}

} // namespace downhill
