#pragma once

#include "app/session/worker.h"
#include "core/support/cancel.h"

#include <QPointer>
#include <QProgressDialog>
#include <QTimer>

namespace downhill {

class Notice;

/// One export under way. If it takes a while it shows its progress and a Cancel button, and leaves the window
/// free for use. It tells how it went in the window's notice, and then deletes itself.
class ExportJob : public QProgressDialog {
    Q_OBJECT

public:
    /// Returns what to tell the user, or throws InputError. Its argument throws once the user has cancelled.
    using Work = std::function<QString(const ShareDone&)>;

    /// An empty path stands for the clipboard.
    ExportJob(QWidget& window, Notice& notice, const QString& path);
    ~ExportJob() override;

    bool isRunning() const { return poll_.isActive(); }

    void runInBackground(Work work);

    // For work that drives itself: what it reports to, and how it ends.
    ShareDone reporter() const;
    void endWith(const std::function<QString()>& outcome) { conclude(attempt(outcome)); }

private:
    /// Shared with the work, which may outlast the window.
    struct Link {
        std::atomic<double> share = 0;
        Cancel cancel;
    };

    struct Ending {
        QString message;
        bool failed = false;
    };

    static Ending attempt(const std::function<QString()>& work);
    void conclude(const Ending& ending);

    Notice& notice_;
    std::shared_ptr<Link> link_ = std::make_shared<Link>();
    QTimer poll_;
    Worker worker_;
};

/// The exports under way in a window. They end with it.
class ExportJobs {
public:
    ExportJobs(QWidget& window, Notice& notice) : window_(window), notice_(notice) {}
    ~ExportJobs() { qDeleteAll(jobs_); }
    Q_DISABLE_COPY_MOVE(ExportJobs)

    ExportJob* begin(const QString& path);
    bool isBusy() const;

private:
    QWidget& window_;
    Notice& notice_;
    QList<QPointer<ExportJob>> jobs_;
};

} // namespace downhill
