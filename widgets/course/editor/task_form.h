#pragma once

#include "core/lesson/common_goals.h"
#include "core/lesson/page_trial.h"
#include "widgets/course/editor/page_fields.h"

#include <map>

class QPushButton;

namespace downhill {

class Choice;
class ParameterChoice;
class Prose;

/// A page's task, with one of the common goals or the one that its file gave it.
class TaskForm : public QWidget {
    Q_OBJECT

public:
    TaskForm(const PageEditing& editing, const std::function<void()>& keepSolution);

    void present(const Page& page, const PageTrial& trial);
    /// Another page has been chosen.
    void startOver();

private:
    void pick(int item);
    void editGoal(const QString& typing, const std::function<void(CommonGoal&)>& change);
    void presentGoal(const Page& page, const std::optional<CommonGoal>& goal);

    PageEditing editing_;
    PageEditing ofTask_;
    // What this page had, so that a look through the goals loses nothing.
    Task aside_;
    std::map<int, Condition> tried_; ///< by the items of `kind_`
    FramePtr frame_;

    Choice* kind_;
    ParameterChoice* parameter_;
    TypedNumber* amount_;
    QWidget* amountRow_;
    TypedNumber* within_;
    QWidget* withinRow_;
    TypedNumber* lastStep_;
    QWidget* lastStepRow_;
    QLabel* remark_;
    Prose* warning_;
    MarkupField* text_;
    MarkupField* praise_;
    QPushButton* solution_;
};

} // namespace downhill
