#include "app/session/worker.h"

#include <QDeadlineTimer>

namespace downhill {

Worker::Worker(bool speculative) {
    thread_.setMaxThreadCount(1);
    if (speculative)
        thread_.setThreadPriority(QThread::IdlePriority);
}

Worker::~Worker() {
    cancel();
    thread_.clear();
    thread_.waitForDone();
}

void Worker::submit(Job job) {
    std::exchange(cancel_, Cancel()).request();
    const QMutexLocker lock(&mutex_);
    const bool replaced = static_cast<bool>(waiting_);
    waiting_ = [job = std::move(job), cancel = cancel_] { return job(cancel); };
    if (!replaced) {
        ++busy_;
        thread_.start([this] { work(); });
    }
}

void Worker::work() {
    QMutexLocker lock(&mutex_);
    const auto job = std::exchange(waiting_, {});
    lock.unlock();
    Result result = job();
    lock.relock();
    results_.push_back(std::move(result));
    finished_.wakeAll();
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
    const QDeadlineTimer deadline(milliseconds, Qt::PreciseTimer);
    QMutexLocker lock(&mutex_);
    while (static_cast<int>(results_.size()) < busy_ && finished_.wait(&mutex_, deadline)) {
    }
    lock.unlock();
    takeResults();
}

} // namespace downhill
