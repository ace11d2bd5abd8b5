#pragma once

#include "widgets/course/guidance.h"

#include <QWidget>

class QBoxLayout;
class QLineEdit;
class QPushButton;

namespace downhill {

class Prose;

/// A page's question and its task, with what there is to say of the student's attempts.
class PagePrompt : public QWidget {
    Q_OBJECT

public:
    /// For a hall, it shows one thing at a time, with the choices side by side and no buttons: the clicker
    /// moves on.
    PagePrompt(CourseIntents& course, bool forHall);

    void present(const Guidance& guidance);

private:
    void listChoices(const Page& page);
    void checkAnswer();
    void presentQuestion(const Page& page, const PageProgress& progress, bool shown);
    void presentTask(const Page& page, const PageProgress& progress, bool shown);

    CourseIntents& course_;
    bool forHall_;
    Guidance guidance_;
    Prose* question_;
    QBoxLayout* choiceList_;
    QList<QPushButton*> choices_;
    QLineEdit* typed_;
    QWidget* answerRow_;
    Prose* reply_;
    QPushButton* reveal_;
    Prose* task_;
    Prose* remark_;
    QPushButton* solve_;
};

} // namespace downhill
