#pragma once

#include "app/session/origin.h"
#include "widgets/moment.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace downhill {

class MainWindow;

/// Keeps the user's place for the next start, and a copy of unsaved work that outlives a crash.
class Keeper : public QObject {
    Q_OBJECT

public:
    struct Place {
        Scene scene;
        QString path;
        Origin origin;
        QString unsavedCopy; ///< that the scene came from, if it had unsaved changes
    };

    Keeper();
    ~Keeper() override;

    /// Where the user was. There is none at the first start, or while another window is open.
    std::optional<Place> lastPlace() const;

    /// Hands the window its progress in the course and any unsaved lecture, and keeps up with it from then
    /// on.
    void watch(MainWindow& window, const QString& unsavedCopy);

    /// False if the scene could not be written.
    bool keepNow();
    /// On closing: drops the copies of what the user has been asked about, and chosen not to save.
    void discard();

private:
    void recall();
    void keep();
    void keepScene();
    void keepLecture();
    void noteProgress();
    void write(std::atomic<bool>& failed, const std::function<void()>& save);
    void remove(QString& copy);

    QLockFile lock_;
    bool isFirstWindow_;
    MainWindow* window_ = nullptr;
    QString sceneCopy_;
    QString lectureCopy_;
    ScenePtr keptScene_;
    LessonPtr keptLecture_;
    bool edited_ = false;
    std::atomic<bool> sceneFailed_ = false;
    std::atomic<bool> lectureFailed_ = false;
    QTimer delay_;
    QThreadPool writer_;
};

} // namespace downhill
