#pragma once

#include "core/support/cancel.h"
#include "core/support/scheduler.h"

#include <QMutex>
#include <QObject>

namespace downhill {

/// Runs one job at a time in the background. The newest request wins: it replaces any that is waiting, and
/// asks the one that is running to give up.
class Worker : public QObject {
public:
    /// What a job hands back, to be run on the GUI thread. It may be empty.
    using Result = std::function<void()>;
    using Job = std::function<Result(const Cancel&)>;

    explicit Worker(bool speculative = false) : lane_(speculative) {}
    ~Worker() override;

    void submit(Job job);
    void cancel() { cancel_.request(); }
    bool isBusy() const { return busy_ > 0; }

    /// Waits up to so long for the jobs to end, and takes their results. Quick work then seems immediate.
    void wait(int milliseconds);
    /// Waits as long as it takes.
    void finish() { wait(-1); }

private:
    void work();
    void takeResults();

    Cancel cancel_;
    int busy_ = 0; ///< jobs whose results have not been taken

    QMutex mutex_;
    std::function<Result()> waiting_;
    std::vector<Result> results_;
    Lane lane_; ///< last, so that its job ends before the rest is destroyed
};

} // namespace downhill
