#pragma once

#include "core/support/cancel.h"

#include <QMutex>
#include <QObject>
#include <QThreadPool>
#include <QWaitCondition>

#include <functional>

namespace downhill {

/// Runs one job at a time off the GUI thread. The newest request wins: it replaces any that is waiting, and
/// asks the one that is running to give up.
class Worker : public QObject {
public:
    /// What a job hands back, to be run on the GUI thread. It may be empty.
    using Result = std::function<void()>;
    using Job = std::function<Result(const Cancel&)>;

    /// Speculative work yields the processor to everything else.
    explicit Worker(bool speculative = false);
    ~Worker() override;

    void submit(Job job);
    void cancel() { cancel_.request(); }
    bool isBusy() const { return busy_ > 0; }

    /// Waits up to so long for the jobs to end, and takes their results. Quick work then seems immediate.
    void wait(int milliseconds);

private:
    void work();
    void takeResults();

    QThreadPool thread_;
    Cancel cancel_;
    int busy_ = 0; ///< jobs whose results have not been taken

    QMutex mutex_;
    QWaitCondition finished_;
    std::function<Result()> waiting_;
    std::vector<Result> results_;
};

} // namespace downhill
