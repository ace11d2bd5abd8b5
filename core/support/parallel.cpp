#include "core/support/parallel.h"

#include "core/support/scheduler.h"

#include <QSemaphore>

#include <atomic>

namespace downhill {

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
    callForHelp(count - 1, drain);
    drain();
    tasks->finished.acquire(count);
}

} // namespace downhill
