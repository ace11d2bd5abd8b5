#include "app/session/worker.h"

namespace downhill {

Worker::~Worker() {
    cancel();
    const QMutexLocker lock(&mutex_);
    waiting_ = [] { return Result(); };
}

void Worker::submit(Job job) {
    std::exchange(cancel_, Cancel()).request();
    const QMutexLocker lock(&mutex_);
    const bool replaced = static_cast<bool>(waiting_);
    waiting_ = [job = std::move(job), cancel = cancel_] { return job(cancel); };
    if (!replaced) {
        ++busy_;
        lane_.post([this] { work(); });
    }
}

void Worker::work() {
    QMutexLocker lock(&mutex_);
    const auto job = std::exchange(waiting_, {});
    lock.unlock();
    Result result = job();
    lock.relock();
    results_.push_back(std::move(result));
    QMetaObject::invokeMethod(this, &Worker::takeResults, Qt::QueuedConnection);
}

void Worker::takeResults() {
    QMutexLocker lock(&mutex_);
    const std::vector<Result> results = std::exchange(results_, {});
    lock.unlock();
    busy_ -= static_cast<int>(results.size());
    for (const Result& result : results)
        if (result)
            result();
}

void Worker::wait(int milliseconds) {
    lane_.wait(QDeadlineTimer(milliseconds, Qt::PreciseTimer));
    takeResults();
}

} // namespace downhill
