#pragma once

#include <QDeadlineTimer>

#include <functional>
#include <memory>

/// The only place that starts threads. Nothing that it offers depends on there being any.
namespace downhill {

using Job = std::function<void()>;

/// Runs jobs in the background, one after another. Without threads they run between events, or in `wait`.
class Lane {
public:
    /// Speculative work yields the processor to everything else.
    explicit Lane(bool speculative = false);
    /// Waits for all that has been posted.
    ~Lane();
    Q_DISABLE_COPY_MOVE(Lane)

    /// The job must not throw.
    void post(Job job);
    /// True if every job is done by the deadline. No events are handled meanwhile.
    bool wait(QDeadlineTimer deadline = QDeadlineTimer::Forever);

private:
    struct Queue;
    std::unique_ptr<Queue> queue_;
};

/// Starts up to `most` copies of a job on threads that have nothing to do, as speculative work if the caller
/// is. There may be none, so the caller must be able to do without.
void callForHelp(int most, const Job& job);

/// For a platform without threads. It must be said while no lane has work.
void setThreadsAllowed(bool allowed);

} // namespace downhill
