#pragma once

#include "widgets/course/lecture_editor.h"

namespace downhill {

class MainWindow;

/// The lecture that an instructor is putting together. It stays while scenes come and go.
class LectureDesk : public QObject, public LectureIntents {
    Q_OBJECT

public:
    explicit LectureDesk(MainWindow& window) : window_(window) {}

    const LessonPtr& lecture() const { return lecture_; }
    bool isOpen() const { return open_; }
    bool canUndo() const { return !past_.empty(); }
    bool isModified() const { return lecture_ != saved_ && !lecture_->pages.empty(); }

    void open();
    void recover(LessonPtr lecture);
    bool saveTo(const QString& path);
    /// Asks what to do with unsaved pages; false if the user would rather stay.
    bool mayClose();

    void edit(const std::function<void(Lesson&)>& change, const QString& typing = {}) override;
    void undo() override;
    Page capture() override;
    void tryOut(int page) override;
    void startAfresh() override;
    void takeOpenLesson() override;
    bool save() override;
    bool saveAs() override;
    void close() override;

Q_SIGNALS:
    void changed();

private:
    void replace(LessonPtr lecture);

    MainWindow& window_;
    LessonPtr lecture_ = std::make_shared<const Lesson>();
    LessonPtr saved_;
    std::vector<LessonPtr> past_;
    QString typing_;
    bool open_ = false;
};

} // namespace downhill
