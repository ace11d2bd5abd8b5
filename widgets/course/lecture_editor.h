#pragma once

#include "core/lesson/lesson.h"

#include <QFrame>

class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace downhill {

class NumberField;

/// What the lecture editor may ask for.
class LectureIntents {
public:
    virtual ~LectureIntents() = default;

    /// Edits in a row under one `typing` key, such as the letters of a note, are undone as one.
    virtual void edit(const std::function<void(Lesson&)>& change, const QString& typing = {}) = 0;
    virtual void undo() = 0;
    /// What is on screen, as a page.
    virtual Page capture() = 0;
    /// Opens the lecture as a student will see it.
    virtual void tryOut(int page) = 0;
    virtual void startAfresh() = 0;
    virtual void takeOpenLesson() = 0;
    virtual void save() = 0;
    virtual void saveAs() = 0;
    virtual void close() = 0;
};

/// The pages of an instructor's own lecture, and the words of the chosen one.
class LectureEditor : public QFrame {
    Q_OBJECT

public:
    explicit LectureEditor(LectureIntents& desk);

    void present(const LessonPtr& lecture, bool canUndo, bool modified);

protected:
    bool event(QEvent* event) override;

private:
    QWidget* makeHeader();
    QWidget* makePageTools();
    QWidget* makePageForm();
    void addPage();
    void movePage(int by);
    void editPage(const QString& typing, const std::function<void(Page&)>& change);
    void editQuestion();
    void showPage();

    LectureIntents& desk_;
    LessonPtr lecture_;
    QLineEdit* title_;
    QListWidget* pages_;
    QLineEdit* pageTitle_;
    QPlainTextEdit* note_;
    QLineEdit* question_;
    QLineEdit* answer_;
    NumberField* clicks_;
    QWidget* pageTools_;
    QWidget* pageForm_;
    QPushButton* add_;
    QPushButton* undo_;
    QPushButton* save_;
};

} // namespace downhill
