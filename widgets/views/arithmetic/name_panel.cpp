#include "widgets/views/arithmetic/name_panel.h"

#include "core/explain/numbers.h"
#include "core/practice/class_homework.h"
#include "widgets/controls/layouts.h"
#include "widgets/theme.h"
#include "widgets/typesetting/passage_box.h"

#include <QLineEdit>
#include <QPushButton>

namespace downhill {

NamePanel::NamePanel(Intents& intents)
    : Panel(intents),
      words_(new PassageBox("namePrompt", tr("Why your name is asked for"), intents)),
      field_(new QLineEdit),
      accept_(pushButton("takeName", {}, [this] { sign(field_->text()); })),
      keep_(pushButton("keepName", tr("Cancel"), [this] {
          if (const HomeworkTerms* terms = termsOf(*moment().scene))
              sign(terms->dealtTo);
      })) {
    field_->setObjectName("student");
    field_->setAccessibleName(tr("Your name or number"));
    field_->setPlaceholderText(field_->accessibleName());
    field_->setMaxLength(HomeworkTerms::longestName);
    field_->setMaximumWidth(320);
    connect(field_, &QLineEdit::returnPressed, accept_, &QPushButton::click);
    connect(field_, &QLineEdit::textChanged, this, [this] { refresh(moment()); });
    QWidget* typing = rowOf({field_, accept_, keep_, nullptr}, 6);
    static_cast<QBoxLayout*>(typing->layout())->setStretchFactor(field_, 8);
    column(this, {words_, typing}, 2)->setStretch(0, 1);
}

void NamePanel::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    if (const HomeworkTerms* terms = moment().scene ? termsOf(*moment().scene) : nullptr;
        terms && !event->spontaneous()) {
        field_->setText(terms->dealtTo);
        field_->setFocus();
    }
}

void NamePanel::refresh(const Moment& before) {
    const HomeworkTerms* terms = moment().scene ? termsOf(*moment().scene) : nullptr;
    if (!terms)
        return;
    const Practice& practice = *moment().scene->practice;
    const bool isFirst = terms->dealtTo.isEmpty();
    QString prompt = tr("Type your full name or your number, as your instructor asks.");
    QString remarks =
        tr("Points: %1. Attempts at each value: %2.").arg(shortText(terms->points)).arg(terms->attempts);
    if (!practice.work.empty() && isBegun(practice.work.front())) {
        prompt = tr("Under another name you begin again.");
        remarks =
            tr("Your answers so far come back with the old name. Wrong attempts and shown answers count "
               "under both.");
    } else if (terms->seed) {
        remarks.prepend(tr("Your name gives you numbers of your own, in place of those on screen.") + ' ');
    }
    words_->setPassage({{Paragraph{Text(prompt), textFont(15, true)}, remark(remarks)}});
    field_->setAccessibleDescription(words_->text());
    accept_->setText(isFirst ? tr("Begin") : tr("Change"));
    accept_->setEnabled(!field_->text().trimmed().isEmpty());
    setRole(*accept_, accept_->isEnabled() ? "primary" : "");
    keep_->setVisible(!isFirst);
    if (before.frame && moment().attention.heldBack > before.attention.heldBack)
        field_->setFocus();
}

void NamePanel::sign(const QString& name) {
    intents().practise([&name](Scene& scene) {
        if (awaitsName(scene))
            scene.practice->student = name.simplified();
    });
}

} // namespace downhill
