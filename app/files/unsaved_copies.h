#pragma once

#include "app/session/document.h"
#include "core/support/scheduler.h"

#include <atomic>

/// Copies of work that has not been saved. Downhill deletes one only when its work is saved or discarded.
namespace downhill {

QString unsavedFolder();
/// Within that, for work on the pages of lessons.
QString pagesFolder();
bool isUnsavedCopy(const QString& path);

/// The file that keeps one piece of work. Copies of this object stand for the same file.
class SpareCopy {
public:
    /// Goes on with a file that was written earlier, or else begins a new one.
    explicit SpareCopy(KnownFile file = {}) : state_(std::make_shared<State>()) {
        state_->file = std::move(file);
    }

    bool hasFailed() const { return state_->failed; }

private:
    friend class SpareWriter;
    struct State {
        KnownFile file; ///< touched by the writer's jobs alone
        std::atomic<bool> failed = false;
    };
    std::shared_ptr<State> state_;
};

/// Writes spare copies in the background, in the order asked. A copy that another window has written to is
/// left to that window, be it on another computer, and this one takes a new name.
class SpareWriter : public QObject {
    Q_OBJECT

public:
    using Save = std::function<void(const QString& path)>;

    /// A new copy goes in `folder`, named after the time and the title. `save` may throw InputError.
    void write(const SpareCopy& copy, const QString& folder, const QString& title, const Save& save);
    void remove(const SpareCopy& copy);
    /// For other small writes that must keep their turn.
    void post(Job job) { lane_.post(std::move(job)); }
    void finish() { lane_.wait(); }

Q_SIGNALS:
    /// Once for each copy, until it has been written again.
    void failed(const QString& why);

private:
    Lane lane_;
};

} // namespace downhill
