#pragma once

#include "widgets/course/editor/lecture_intents.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QScrollArea;

namespace downhill {

class FormulaPreview;
class PageForm;

/// The pages of an instructor's own lecture, and the form of the chosen one.
class LectureEditor : public QFrame {
    Q_OBJECT

public:
    LectureEditor(LectureIntents& desk, QWidget* parent);

    void present(const LessonPtr& lecture, bool canUndo, bool modified);
    /// Turns to a page when the screen does, so that Retake and the form are about what is seen.
    void follow(std::optional<int> pageOnShow);

    QSize sizeHint() const override { return {290, 0}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    QWidget* makeHeader();
    QWidget* makePageTools();
    PageForm* makePageForm();
    int chosen() const;
    void choose(int page);
    void addPage();
    void movePage(int by);
    void tryPage();
    void undo();
    void listPages(const Lesson* before);
    void showPage();

    LectureIntents& desk_;
    LessonPtr lecture_;
    std::optional<int> followed_;
    FormulaPreview* preview_;
    QLineEdit* title_;
    QPushButton* add_;
    QLabel* hint_;
    QListWidget* pages_;
    QWidget* pageTools_;
    PageForm* pageForm_;
    QScrollArea* scroller_ = nullptr;
    QPushButton* undo_;
    QPushButton* save_;
};

} // namespace downhill
