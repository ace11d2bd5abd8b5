#include "core/support/parallel.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace downhill {

namespace {

/// Helpers of speculative work must yield the processor too, and must not fill the pool that drawing needs.
QThreadPool& speculativePool() {
    struct IdlePool : QThreadPool {
        IdlePool() { setThreadPriority(QThread::IdlePriority); }
    };
    static IdlePool pool;
    return pool;
}

} // namespace

void parallelFor(int count, const std::function<void(int)>& work) {
    // Shared, because a helper may wake only after the caller has done everything and left.
    struct Tasks {
        std::atomic<int> next = 0;
        QSemaphore finished;
    };
    const auto tasks = std::make_shared<Tasks>();
    const auto drain = [tasks, count, job = &work] {
        for (int task = tasks->next++; task < count; task = tasks->next++) {
            (*job)(task);
            tasks->finished.release();
        }
    };
    QThreadPool* pool = QThread::currentThread()->priority() == QThread::IdlePriority
                            ? &speculativePool()
                            : QThreadPool::globalInstance();
    for (int helper = 1; helper < std::min(count, pool->maxThreadCount()); ++helper)
        if (!pool->tryStart(drain))
            break;
    drain();
    tasks->finished.acquire(count);
}

} // namespace downhill
