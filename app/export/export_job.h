#pragma once

#include "app/session/worker.h"
#include "core/support/cancel.h"

#include <QProgressDialog>
#include <QTimer>

namespace downhill {

class MainWindow;

/// One export under way. If it takes a while it shows its progress and a Cancel button, and leaves the window
/// free for use. It tells how it went in the window's notice, and then deletes itself.
class ExportJob : public QProgressDialog {
    Q_OBJECT

public:
    /// Returns what to tell the user, or throws InputError. Its argument throws once the user has cancelled.
    using Work = std::function<QString(const ShareDone&)>;

    /// An empty path stands for the clipboard.
    ExportJob(MainWindow& window, const QString& path);
    ~ExportJob() override;

    bool isRunning() const { return poll_.isActive(); }

    void runInBackground(Work work);
    /// For work that needs the GUI thread and itself keeps events going.
    void runAmongEvents(Work work);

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

    static Ending attempt(const Work& work, Link& link);
    void conclude(const Ending& ending);

    MainWindow& window_;
    std::shared_ptr<Link> link_ = std::make_shared<Link>();
    QTimer poll_;
    Worker worker_;
};

} // namespace downhill
