#include "core/training/race.h"

#include <algorithm>

namespace downhill {

void Race::adopt(const std::vector<PlanPtr>& plans, const StopTests& stop) {
    while (runners_.size() > plans.size())
        runners_.pop_back();
    for (std::size_t i = 0; i < plans.size(); ++i) {
        if (i == runners_.size()) {
            runners_.push_back({Run(plans[i], stop)});
            continue;
        }
        Runner& runner = runners_[i];
        if (runner.run.trainer().plan() != *plans[i] || runner.run.stopTests() != stop) {
            runner.judged.reset();
            runner.ahead.reset();
        }
        runner.run.adopt(plans[i], stop);
    }
}

void Race::seek(StepCount step, const Cancel& cancel) {
    for (Runner& runner : runners_) {
        runner.run.seek(step, cancel);
        if (runners_.size() > 1 && runner.run.hasDiverged())
            runner.run.seek(*runner.run.ending(), cancel);
    }
}

bool Race::advance() {
    bool moved = false;
    bool stoppedNow = false;
    for (Runner& runner : runners_) {
        if (runners_.size() > 1 && runner.run.hasDiverged())
            continue;
        const bool couldMove = runner.run.trainer().canStep();
        const bool advanced = runner.run.advance();
        moved = moved || advanced;
        stoppedNow = stoppedNow || (advanced ? runner.run.justStopped() : couldMove);
    }
    const auto isOver = [](Runner& runner) { return runner.run.ending() || !runner.run.trainer().canStep(); };
    return moved && !(stoppedNow && std::ranges::all_of(runners_, isOver));
}

const Run& Race::leader() const {
    return std::ranges::max_element(runners_, {}, [](const Runner& runner) { return runner.run.step(); })
        ->run;
}

Verdict Race::verdictAt(Runner& runner, StepCount ending) {
    if (!runner.judged || runner.judged->first != ending) {
        Run& run = runner.run;
        const StepCount now = run.step();
        run.seek(ending);
        runner.judged = {ending,
                         judge(run.trainer(), run.stopTests(), run.trainer().stopReason(run.stopTests()))};
        run.seek(now);
    }
    return runner.judged->second;
}

std::vector<Standing> Race::standings(const FrameOptions& options) {
    std::vector<Standing> all;
    for (Runner& runner : runners_) {
        const FrameOptions wanted = all.empty() ? options
                                                : FrameOptions{.withVerdict = false,
                                                               .allowsSample = options.allowsSample,
                                                               .scoresAllRows = options.scoresAllRows};
        Frame frame = frameOf(runner.run, wanted, runner.shown.get());
        // While playing, a forecast is used up before the next is made.
        if (wanted.withForecast && frame.next)
            frame.ahead = runner.ahead =
                forecastOf(runner.run.trainer(), frame.stop, wanted.withVerdict ? nullptr : runner.ahead,
                           frame.sample.get());
        runner.shown = std::make_shared<const Frame>(std::move(frame));
        Standing standing{runner.shown};
        if (runners_.size() > 1)
            standing.endedAt = runner.run.ending();
        if (standing.endedAt) {
            standing.verdict = verdictAt(runner, *standing.endedAt);
        } else if (standing.frame->verdict) {
            standing.endedAt = standing.frame->step();
            standing.verdict = *standing.frame->verdict;
        }
        all.push_back(std::move(standing));
    }
    return all;
}

} // namespace downhill
