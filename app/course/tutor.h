#pragma once

#include "app/course/notebook.h"
#include "app/session/session.h"
#include "widgets/course/guidance.h"

namespace downhill {

class FileCommands;

/// Takes a student through lessons. The document says which page is open, so Undo turns pages back too.
class Tutor : public QObject, public CourseIntents {
    Q_OBJECT

public:
    Tutor(Session& session, FileCommands& files);

    const Guidance& guidance() const { return guidance_; }
    /// The page to come back to; it has no lesson before the first is opened.
    const Origin& lastPage() const { return last_; }
    void recall(const PagesDone& done, const Origin& lastPage);

    /// The page as it was left.
    void open(const LessonPtr& lesson, int page);
    void openAfresh(const LessonPtr& lesson, int page);
    /// Takes the open page in another language, and keeps what has been done on it.
    void reword(const Origin& origin);
    /// Takes the open page as its author has just changed it, and leaves the scene alone.
    void revise(const Origin& origin);
    /// Each presentation has a notebook of its own, so that a class sees no answer from the rehearsal.
    void setPresenting(bool presenting);

    /// From now on what is done on a page outlives the program.
    void keepWith(SpareWriter& writer);
    /// Brings back what was done earlier on the page that is open.
    void takeUpWork();
    /// Leaving a page does this too.
    void noteWork();
    bool hasFailedToKeep() const { return notebook_.hasFailed() || (hall_ && hall_->hasFailed()); }

    void openLesson(const QString& id) override;
    void turnTo(int page) override;
    void restartPage() override;
    void leave() override;
    void resume() override;
    void showAllControls(bool all) override;
    void choose(int choice) override;
    void answer(double typed) override;
    void revealAnswer() override;
    void showOutcome() override;
    void showSolution() override;

Q_SIGNALS:
    void guidanceChanged(const Guidance& guidance);

private:
    Notebook& notebook() { return hall_ ? *hall_ : notebook_; }
    void arriveOnPage(bool byHistory);
    bool restoreWork();
    void followOrigin();
    void observe(const Moment& moment);
    void respond(const std::function<void(PageProgress&, const Question&)>& reply);
    void demonstrate(const QString& label, const Solution& solution);
    void record(const PageProgress& progress);
    void publish();

    Session& session_;
    Document& document_;
    FileCommands& files_;
    Guidance guidance_;
    Origin last_;

    SpareWriter* writer_ = nullptr;
    Notebook notebook_{true};
    std::optional<Notebook> hall_;
    int heldBack_ = 0;
    bool afresh_ = false; ///< the page that is being opened
    std::pair<ScenePtr, PageProgress> noted_;
};

} // namespace downhill
