#pragma once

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

    void open(const LessonPtr& lesson, int page);
    /// Takes the open page in another language, and keeps what has been done on it.
    void reword(const Origin& origin);

    void openLesson(const QString& id) override;
    void turnTo(int page) override;
    void leave() override;
    void resume() override;
    void showAllControls(bool all) override;
    void choose(int choice) override;
    void answer(double typed) override;
    void revealAnswer() override;
    void showSolution() override;

Q_SIGNALS:
    void guidanceChanged(const Guidance& guidance);

private:
    void followOrigin();
    void observe(const Moment& moment);
    void respond(const std::function<void(PageProgress&, const Question&)>& reply);
    void publish();

    Session& session_;
    FileCommands& files_;
    Guidance guidance_;
    Origin last_;
    /// Pages that were left with answers on them, and their scenes.
    std::vector<std::pair<Page, Scene>> exercises_;
};

} // namespace downhill
