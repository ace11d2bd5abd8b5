#pragma once

#include "app/files/question.h"
#include "app/session/worker.h"
#include "widgets/course/editor/lecture_editor.h"

namespace downhill {

class FileCommands;
class Notice;
class Session;
class Tutor;

/// The lecture that an instructor is putting together. It stays while scenes come and go.
class LectureDesk : public QObject, public LectureIntents {
    Q_OBJECT

public:
    LectureDesk(Session& session, Tutor& course, FileCommands& files, Notice& notice);

    const LessonPtr& lecture() const { return lecture_; }
    bool isOpen() const { return open_; }
    bool canUndo() const { return !past_.empty(); }
    bool isModified() const { return lecture_ != saved_ && !lecture_->pages.empty(); }
    /// The lesson that is open, or the lecture that is being built if that is meant; none if there is
    /// neither.
    LessonPtr lessonInHand() const;
    /// Which of the lecture's pages is on screen, if any.
    std::optional<int> pageOnShow() const;

    void open();
    void recover(LessonPtr lecture);
    /// Before presenting: opens the lecture that is being built, unless some other lesson is open.
    void showLatest();
    /// It asks nothing. False if the lecture was not saved after all.
    bool saveTo(const QString& path);
    /// Asks what to do with unsaved pages, and goes on with `then` unless the user would rather stay.
    void settleUp(const Then& then);

    void edit(const std::function<void(Lesson&)>& change, const QString& typing = {}) override;
    void undo() override;
    Page capture() override;
    void retake(int page) override;
    void keepSolution(int page) override;
    const PageTrial& trial(int page) override;
    void tryOut(int page) override;
    void startAfresh() override;
    void takeOpenLesson() override;
    void save() override { saveWork(false, {}); }
    void saveAs() override { saveWork(true, {}); }
    void printHandout() override { Q_EMIT handoutWanted(lecture_); }
    void close() override;

Q_SIGNALS:
    void changed();
    void handoutWanted(const LessonPtr& lecture);

private:
    void publish();
    void showInPlace(int page);
    void adoptWhatIsShown(bool byHistory);
    void showLikestPage();
    void saveWork(bool anew, const Then& then);
    void replace(const LessonPtr& lecture, const LessonPtr& onShow);
    /// None while the screen lags behind its scene.
    const Frame* frameOnShow() const;

    Session& session_;
    Tutor& course_;
    FileCommands& files_;
    Notice& notice_;
    LessonPtr lecture_ = std::make_shared<const Lesson>();
    LessonPtr saved_;
    std::vector<LessonPtr> past_;
    QString typing_;
    bool open_ = false;
    LessonPtr onShow_; ///< the lecture as it was last on screen, or the lesson that it was taken from
    std::optional<Page> tried_;
    PageTrial trial_;
    Worker trials_;
};

} // namespace downhill
