#include "core/lesson/page_checks.h"

#include "core/explain/numbers.h"
#include "core/lesson/page_trial.h"
#include "core/lesson/step_values.h"
#include "core/notation/markup_faults.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct PageCheckText {
    Q_DECLARE_TR_FUNCTIONS(PageCheckText)
};

QString lackInDraft(const QString& draft, const QString& ifEmpty) {
    return draft.trimmed().isEmpty() ? ifEmpty
                                     : PageCheckText::tr("“%1” is not a number.").arg(draft.left(30));
}

QString lackInChoices(const Question& question) {
    for (int index = 0; index < std::ssize(question.choices); ++index)
        if (question.choices[index].text.trimmed().isEmpty())
            return PageCheckText::tr("Choice %1 has no words yet.").arg(index + 1);
    if (question.choices.size() == 1)
        return PageCheckText::tr("Add a second choice.");
    return lacksRightChoice(question) ? PageCheckText::tr("Tick the choice that is right.") : QString();
}

QString lackInNumbers(const Question& question) {
    if (question.draft)
        return lackInDraft(*question.draft, PageCheckText::tr("The question has no answer yet."));
    for (const Question::Miss& miss : question.misses) {
        if (miss.draft)
            return lackInDraft(*miss.draft, PageCheckText::tr("A wrong answer has no number yet."));
        if (question.accepts(miss.answer))
            return PageCheckText::tr("The wrong answer %1 would be taken as right.")
                .arg(shortText(miss.answer));
        if (miss.say.trimmed().isEmpty())
            return PageCheckText::tr("The wrong answer %1 has no reply yet.").arg(shortText(miss.answer));
    }
    return {};
}

QStringList textsOf(const Page& page) {
    QStringList texts{page.text, page.notes};
    if (page.question) {
        texts << page.question->text << page.question->say;
        for (const Question::Choice& choice : page.question->choices)
            texts << choice.text << choice.say;
        for (const Question::Miss& miss : page.question->misses)
            texts << miss.say;
    }
    if (page.task)
        texts << page.task->text << page.task->praise;
    return texts;
}

} // namespace

QString lackIn(const Question& question) {
    if (question.text.trimmed().isEmpty())
        return PageCheckText::tr("The question has no words yet.");
    return question.choices.empty() ? lackInNumbers(question) : lackInChoices(question);
}

QString lackIn(const Task& task) {
    if (task.goal.empty())
        return PageCheckText::tr("Choose a goal that suits this page's scene.");
    return task.text.trimmed().isEmpty() ? PageCheckText::tr("The task has no words yet.") : QString();
}

QString lackIn(const Page& page) {
    QString lack = page.question ? lackIn(*page.question) : QString();
    if (lack.isEmpty() && page.task)
        lack = lackIn(*page.task);
    for (const QString& text : textsOf(page))
        if (lack.isEmpty())
            lack = faultInMarkup(text);
    return lack;
}

QStringList unfinishedPages(const Lesson& lesson) {
    QStringList numbers;
    for (std::size_t index = 0; index < lesson.pages.size(); ++index)
        if (!lackIn(lesson.pages[index]).isEmpty())
            numbers << QString::number(index + 1);
    return numbers;
}

QString doubtAboutQuestion(const Page& page, const PageTrial& trial) {
    if (!trial.frame || !page.question || page.question->asks.isEmpty())
        return {};
    const auto value = stepValue(page.question->asks, page.scene, *trial.frame);
    if (!value)
        return PageCheckText::tr("The run takes no step from here, so it has no such value.");
    if (page.question->answer && !page.question->accepts(value->value))
        return PageCheckText::tr("The step gives %1, which would be marked wrong.").arg(value->label);
    if (page.scene.plan.problem.hasNetwork() && !page.scene.shows(ViewId::Network) &&
        !page.scene.shows(ViewId::Gates))
        return PageCheckText::tr(
            "This page has no Network view, so students may not see the numbers to work from.");
    return {};
}

QString doubtAboutTask(const Page& page, const PageTrial& trial) {
    if (!trial.frame || !page.task)
        return {};
    if (trial.goalMetAt == trial.frame->step())
        return PageCheckText::tr("The goal is already met when the page opens.");
    if (trial.solutionMisses)
        return PageCheckText::tr("The solution that is kept does not meet this goal.");
    return {};
}

} // namespace downhill
