#pragma once

#include "widgets/course/editor/page_fields.h"

class QCheckBox;
class QPushButton;

namespace downhill {

/// The answers that a question foresees, each with its reply: its choices, or the wrong numbers whose cause
/// is known.
class ReplyRows : public QWidget {
    Q_OBJECT

public:
    enum Kind { Choices, Misses };

    /// `editing` reaches only a page with a question.
    ReplyRows(Kind kind, PageEditing editing);

    void present(const Question& question);

private:
    /// A choice has `right` and `words`, and a miss has `number`.
    struct Row {
        QWidget* whole = nullptr;
        QCheckBox* right = nullptr;
        MarkupField* words = nullptr;
        TypedNumber* number = nullptr;
        MarkupField* reply = nullptr;
        QWidget* remove = nullptr;
    };

    int countIn(const Question& question) const;
    Row makeRow(int index);
    void addAnswer();

    Kind kind_;
    PageEditing editing_;
    std::vector<Row> rows_; ///< those past `shown_` are hidden
    int shown_ = 0;
    QPushButton* add_;
};

} // namespace downhill
