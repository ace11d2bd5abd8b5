#include "widgets/course/editor/reply_rows.h"

#include "core/explain/numbers.h"
#include "core/lesson/page_checks.h"
#include "widgets/controls/layouts.h"
#include "widgets/theme.h"

#include <QAction>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace downhill {

ReplyRows::ReplyRows(Kind kind, PageEditing editing)
    : kind_(kind),
      editing_(std::move(editing)),
      add_(kind == Choices ? linkButton("addChoice", tr("Add a choice"), [this] { addAnswer(); })
                           : linkButton("addMiss", tr("Reply to a wrong answer"), [this] { addAnswer(); })) {
    column(this, {add_}, 8);
    for (int index = 0; index < mostAlternatives; ++index) {
        rows_.push_back(makeRow(index));
        static_cast<QBoxLayout*>(layout())->insertWidget(index, rows_.back().whole);
        rows_.back().whole->hide();
    }
}

int ReplyRows::countIn(const Question& question) const {
    return static_cast<int>(kind_ == Choices ? question.choices.size() : question.misses.size());
}

ReplyRows::Row ReplyRows::makeRow(int index) {
    const QString id = (kind_ == Choices ? "lectureChoice" : "lectureMiss") + QString::number(index + 1);
    const PageEditing ofRow =
        editing_.where([this, index](const Page& page) { return index < countIn(*page.question); });
    Row made{new QWidget};
    QList<QWidget*> head;
    if (kind_ == Choices) {
        made.right = checkBox(id + "Right", {}, [ofRow, index](bool right) {
            ofRow.edit({}, [=](Page& page) { page.question->choices[index].right = right; });
        });
        made.right->setAccessibleName(tr("Choice %1 is right").arg(index + 1));
        made.right->setToolTip(made.right->accessibleName());
        made.right->setFixedWidth(20);
        made.words =
            new MarkupField(id, tr("Choice %1").arg(index + 1), ofRow,
                            [index](Page& page) -> QString& { return page.question->choices[index].text; });
        head = {made.right, made.words};
    } else {
        made.number = new TypedNumber(id, tr("A wrong answer"), [ofRow, id, index](const QString& typed) {
            ofRow.edit(id, [&](Page& page) {
                const auto number = parseAnswer(typed);
                page.question->misses[index].answer = number.value_or(0);
                page.question->misses[index].draft = number ? std::nullopt : std::optional(typed);
            });
        });
        made.number->setPlaceholderText(made.number->accessibleName());
        head = {captionLabel(tr("If they type") + ' '), made.number};
    }
    auto* remove = new QAction(themedIcon("x-lg", &Theme::muted), tr("Remove this answer"), made.whole);
    remove->setObjectName(id + "Remove");
    connect(remove, &QAction::triggered, this, [this, ofRow, index] {
        ofRow.edit({}, [this, index](Page& page) {
            if (kind_ == Choices)
                page.question->choices.erase(page.question->choices.begin() + index);
            else
                page.question->misses.erase(page.question->misses.begin() + index);
        });
    });
    QToolButton* button = buttonFor(remove, "quiet");
    button->setIconSize({10, 10});
    made.remove = button;
    made.reply =
        new MarkupField(id + "Reply", tr("Your reply to it"), ofRow, [this, index](Page& page) -> QString& {
            return kind_ == Choices ? page.question->choices[index].say : page.question->misses[index].say;
        });
    QWidget* reply = rowOf({made.reply}, 0);
    reply->layout()->setContentsMargins(kind_ == Choices ? 36 : 14, 0, 0, 0);
    auto* grid = new QGridLayout(made.whole);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(rowOf(head, 2), 0, 0);
    grid->addWidget(reply, 1, 0, 1, 2);
    grid->addWidget(button, 0, 1); // last, so that Tab leads from an answer to its reply
    return made;
}

void ReplyRows::addAnswer() {
    editing_.edit({}, [this](Page& page) {
        if (kind_ == Choices)
            page.question->choices.emplace_back();
        else
            page.question->misses.push_back({.say = {}, .draft = QString()});
    });
    const Row& last = rows_[std::max(0, shown_ - 1)];
    (last.words ? static_cast<QWidget*>(last.words) : last.number)->setFocus();
}

void ReplyRows::present(const Question& question) {
    shown_ = countIn(question);
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const Row& line = rows_[index];
        line.whole->setVisible(index < shown_);
        if (index >= shown_)
            continue;
        if (kind_ == Choices) {
            const Question::Choice& choice = question.choices[index];
            line.right->setChecked(choice.right);
            line.words->showText(choice.text);
            line.reply->showText(choice.say);
            line.remove->setVisible(shown_ > 2);
        } else {
            const Question::Miss& miss = question.misses[index];
            line.number->showNumber(miss.draft ? std::nullopt : std::optional(miss.answer),
                                    miss.draft.value_or(QString()));
            line.reply->showText(miss.say);
        }
    }
    add_->setVisible(shown_ < mostAlternatives);
}

} // namespace downhill
