#include "widgets/course/editor/page_form.h"

#include "widgets/controls/layouts.h"
#include "widgets/course/editor/question_form.h"
#include "widgets/course/editor/task_form.h"

namespace downhill {

QLineEdit* titleField(const QString& id, const QString& name,
                      const std::function<void(const QString&)>& onTyped) {
    auto* field = new QLineEdit;
    field->setObjectName(id);
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    field->setToolTip(name);
    field->setMaxLength(Lesson::longestText);
    QObject::connect(field, &QLineEdit::textEdited, field, onTyped);
    return field;
}

PageForm::PageForm(const PageEditing& editing, const std::function<void()>& keepSolution)
    : title_(titleField("lecturePageTitle", tr("Title of the page"),
                        [edit = editing.edit](const QString& text) {
                            edit("title", [&text](Page& page) { page.title = text; });
                        })),
      text_(new MarkupField("lectureNote", tr("Text, with **bold** and $w_1$"), editing,
                            [](Page& page) -> QString& { return page.text; })),
      question_(new QuestionForm(editing)),
      task_(new TaskForm(editing, keepSolution)),
      notes_(new MarkupField("lectureSpeakerNotes", tr("Notes for you alone"), editing,
                             [](Page& page) -> QString& { return page.notes; })),
      clicks_(new TypedNumber("lectureClicks", tr("Steps before the clicker turns the page"), {0, 1000},
                              false, [edit = editing.edit](std::optional<double> clicks) {
                                  edit("clicks",
                                       [clicks](Page& page) { page.clicks = static_cast<int>(*clicks); });
                              })) {
    column(this,
           {title_, text_, question_, task_, formHeading(tr("For the speaker"), nullptr), notes_,
            captioned(clicks_->accessibleName(), clicks_)},
           7);
}

void PageForm::startOver() {
    question_->startOver();
    task_->startOver();
}

void PageForm::beginTitle() {
    title_->setFocus();
    title_->selectAll();
}

void PageForm::present(const Page& page, const PageTrial& trial) {
    showInField(*title_, page.title);
    text_->showText(page.text);
    question_->present(page, trial);
    task_->present(page, trial);
    notes_->showText(page.notes);
    clicks_->showNumber(page.clicks);
}

} // namespace downhill
