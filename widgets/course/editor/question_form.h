#pragma once

#include "core/lesson/page_trial.h"
#include "widgets/course/editor/page_fields.h"

namespace downhill {

class Choice;
class Prose;
class ReplyRows;

/// A page's question: open, with choices, or with a number that is checked.
class QuestionForm : public QWidget {
    Q_OBJECT

public:
    explicit QuestionForm(const PageEditing& editing);

    void present(const Page& page, const PageTrial& trial);
    /// Another page has been chosen.
    void startOver() { aside_ = {}; }

private:
    enum Kind { None, Open, Choices, Number };

    static Kind kindOf(const std::optional<Question>& question);
    QWidget* makeNumberPart();
    void switchTo(Kind kind);
    void listValues(const Page& page);

    PageEditing editing_;
    PageEditing ofQuestion_;
    /// What other kinds of question had on this page, so that a look through the kinds loses nothing.
    Question aside_;
    FramePtr frame_;
    FramePtr listedFor_;
    QStringList valueNames_; ///< by the items of `value_`

    Choice* kind_;
    MarkupField* text_;
    Choice* value_;
    ReplyRows* choices_;
    TypedNumber* answer_;
    TypedNumber* within_;
    QLabel* accepted_;
    ReplyRows* misses_;
    QWidget* numberPart_;
    MarkupField* say_;
    Prose* warning_;
};

} // namespace downhill
