#pragma once

#include "core/lesson/page_trial.h"
#include "widgets/course/editor/page_fields.h"

namespace downhill {

class QuestionForm;
class TaskForm;

/// The words of one page: for the students, and then for the speaker.
class PageForm : public QWidget {
    Q_OBJECT

public:
    PageForm(const PageEditing& editing, const std::function<void()>& keepSolution);

    void present(const Page& page, const PageTrial& trial);
    /// Another page has been chosen, or this one has another scene.
    void startOver();
    /// What is typed next replaces the title.
    void beginTitle();

private:
    QLineEdit* title_;
    MarkupField* text_;
    QuestionForm* question_;
    TaskForm* task_;
    MarkupField* notes_;
    TypedNumber* clicks_;
};

/// For a title, which has no markup.
QLineEdit* titleField(const QString& id, const QString& name,
                      const std::function<void(const QString&)>& onTyped);

} // namespace downhill
