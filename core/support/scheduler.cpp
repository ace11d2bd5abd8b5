#include "core/support/scheduler.h"

#include <QMutex>
#include <QThreadPool>
#include <QWaitCondition>

#include <atomic>
#include <deque>

namespace downhill {
namespace {

std::atomic<bool> threadsAllowed = true;

/// Helpers of speculative work must yield the processor too, and must not fill the pool that drawing needs.
QThreadPool& speculativePool() {
    struct IdlePool : QThreadPool {
        IdlePool() { setThreadPriority(QThread::IdlePriority); }
    };
    static IdlePool pool;
    return pool;
}

} // namespace

struct Lane::Queue {
    QMutex mutex;
    QWaitCondition emptied;
    std::deque<Job> jobs; ///< the one that is running stays at the front
    QThreadPool thread;

    void runNext() {
        QMutexLocker lock(&mutex);
        if (jobs.empty() || !jobs.front())
            return;
        Job job = std::exchange(jobs.front(), {});
        lock.unlock();
        std::exchange(job, {})(); // and what it holds is freed outside the lock
        lock.relock();
        jobs.pop_front();
        if (jobs.empty())
            emptied.wakeAll();
    }
};

Lane::Lane(bool speculative) : queue_(std::make_unique<Queue>()) {
    queue_->thread.setMaxThreadCount(1);
    if (speculative)
        queue_->thread.setThreadPriority(QThread::IdlePriority);
}

Lane::~Lane() {
    wait();
}

void Lane::post(Job job) {
    const QMutexLocker lock(&queue_->mutex);
    queue_->jobs.push_back(std::move(job));
    const auto runNext = [queue = queue_.get()] { queue->runNext(); };
    if (threadsAllowed)
        queue_->thread.start(runNext);
    else
        QMetaObject::invokeMethod(&queue_->thread, runNext, Qt::QueuedConnection);
}

bool Lane::wait(QDeadlineTimer deadline) {
    while (!threadsAllowed && !queue_->jobs.empty() && !deadline.hasExpired())
        queue_->runNext();
    const QMutexLocker lock(&queue_->mutex);
    while (threadsAllowed && !queue_->jobs.empty() && queue_->emptied.wait(&queue_->mutex, deadline)) {
    }
    return queue_->jobs.empty();
}

void callForHelp(int most, const Job& job) {
    if (!threadsAllowed)
        return;
    QThreadPool* pool = QThread::currentThread()->priority() == QThread::IdlePriority
                            ? &speculativePool()
                            : QThreadPool::globalInstance();
    for (int helper = 0; helper < std::min(most, pool->maxThreadCount() - 1); ++helper)
        if (!pool->tryStart(job))
            break;
}

void setThreadsAllowed(bool allowed) {
    threadsAllowed = allowed;
}

} // namespace downhill
