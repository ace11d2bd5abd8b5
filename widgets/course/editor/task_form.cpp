#include "widgets/course/editor/task_form.h"

#include "core/explain/numbers.h"
#include "core/lesson/page_checks.h"
#include "core/support/limits.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/parameter_choice.h"
#include "widgets/course/editor/formula_preview.h"
#include "widgets/course/prose.h"

#include <QLabel>
#include <QPushButton>

namespace downhill {
namespace {

// The list has these around the common goals.
constexpr int noTaskItem = 0;
constexpr int writtenGoalItem = CommonGoal::kinds + 1;
constexpr int noGoalItem = CommonGoal::kinds + 2;

QStringList goalItems() {
    QStringList items{TaskForm::tr("none")};
    for (int kind = 0; kind < CommonGoal::kinds; ++kind)
        items << titleOf(static_cast<CommonGoal::Kind>(kind));
    return items << TaskForm::tr("As in the file") << TaskForm::tr("Choose a goal…");
}

int goalItemOf(const Page& page) {
    if (!page.task)
        return noTaskItem;
    if (const auto goal = commonGoalIn(page.task->goal, page.scene.plan.problem))
        return goal->kind + 1;
    return page.task->goal.empty() ? noGoalItem : writtenGoalItem;
}

QString amountCaption(CommonGoal::Kind kind) {
    if (kind == CommonGoal::Accuracy || kind == CommonGoal::TestAccuracy)
        return TaskForm::tr("Per cent, at least");
    if (kind == CommonGoal::Steps)
        return TaskForm::tr("Up to step");
    return kind == CommonGoal::Parameter ? TaskForm::tr("To the value") : TaskForm::tr("Error, at most");
}

} // namespace

TaskForm::TaskForm(const PageEditing& editing, const std::function<void()>& keepSolution)
    : editing_(editing),
      ofTask_(editing.where([](const Page& page) { return page.task.has_value(); })),
      kind_(new Choice("lectureGoal", tr("Goal of the task"), goalItems(), [this](int item) { pick(item); })),
      parameter_(new ParameterChoice(
          "goalParameter", tr("The parameter to move"),
          [this](int index) { editGoal({}, [index](CommonGoal& goal) { goal.parameter = index; }); })),
      amount_(new TypedNumber("goalAmount", amountCaption(CommonGoal::Error), {-1e150, 1e150}, false,
                              [this](std::optional<double> amount) {
                                  editGoal("amount", [amount](CommonGoal& goal) { goal.amount = *amount; });
                              })),
      amountRow_(captioned(amount_->accessibleName(), amount_)),
      within_(new TypedNumber("goalWithin", tr("Give or take"), {0, 1e150}, false,
                              [this](std::optional<double> within) {
                                  editGoal("margin", [within](CommonGoal& goal) { goal.within = *within; });
                              })),
      withinRow_(captioned(within_->accessibleName(), within_)),
      lastStep_(new TypedNumber("goalLastStep", tr("By step"), {0, limits::steps}, true,
                                [this](std::optional<double> step) {
                                    editGoal("lastStep", [step](CommonGoal& goal) {
                                        goal.lastStep = step ? std::optional(std::floor(*step)) : step;
                                    });
                                })),
      lastStepRow_(captioned(lastStep_->accessibleName(), lastStep_)),
      remark_(wrappingCaption("goalRemark")),
      warning_(warningProse("taskWarning")),
      text_(new MarkupField("lectureTask", tr("What students are to do"), ofTask_,
                            [](Page& page) -> QString& { return page.task->text; })),
      praise_(new MarkupField("lecturePraise", tr("Shown when it is done"), ofTask_,
                              [](Page& page) -> QString& { return page.task->praise; })),
      solution_(linkButton("keepSolution", {}, [this, keepSolution] {
          bool isWanted = false;
          ofTask_.edit({}, [&isWanted](Page& page) { isWanted = !std::exchange(page.task->solution, {}); });
          if (isWanted)
              keepSolution();
      })) {
    lastStep_->setPlaceholderText(tr("any"));
    solution_->setToolTip(tr("Students get it under “Show me how”, and a presenter's clicker shows it."));
    column(this,
           {formHeading(tr("Task"), kind_), parameter_, amountRow_, withinRow_, lastStepRow_, warning_,
            remark_, text_, praise_, solution_},
           6);
}

void TaskForm::startOver() {
    aside_ = {};
    tried_.clear();
}

void TaskForm::pick(int item) {
    editing_.edit({}, [&](Page& page) {
        const Problem& problem = page.scene.plan.problem;
        if (item == goalItemOf(page) || (item > CommonGoal::kinds && !tried_.contains(item)))
            return;
        if (page.task) {
            aside_ = *page.task;
            tried_[goalItemOf(page)] = aside_.goal;
        }
        page.task = item == noTaskItem ? std::nullopt : std::optional(aside_);
        if (item == noTaskItem)
            return;
        if (!tried_.contains(item))
            return setGoal(*page.task,
                           usualGoal(static_cast<CommonGoal::Kind>(item - 1), page.scene, frame_.get()),
                           problem);
        if (const auto goal = commonGoalIn(tried_[item], problem))
            setGoal(*page.task, *goal, problem);
        page.task->goal = tried_[item];
    });
}

void TaskForm::editGoal(const QString& typing, const std::function<void(CommonGoal&)>& change) {
    ofTask_.edit(typing, [&change](Page& page) {
        const Problem& problem = page.scene.plan.problem;
        if (auto goal = commonGoalIn(page.task->goal, problem)) {
            change(*goal);
            setGoal(*page.task, *goal, problem);
        }
    });
}

void TaskForm::presentGoal(const Page& page, const std::optional<CommonGoal>& goal) {
    const int item = goalItemOf(page);
    for (int kind = 0; kind < CommonGoal::kinds; ++kind)
        kind_->setOffered(kind + 1, item == kind + 1 || tried_.contains(kind + 1) ||
                                        suits(static_cast<CommonGoal::Kind>(kind), page.scene));
    kind_->setOffered(writtenGoalItem, item == writtenGoalItem || tried_.contains(writtenGoalItem));
    kind_->setOffered(noGoalItem, item == noGoalItem);
    kind_->setCurrentIndex(item);
    const bool movesParameter = goal && goal->kind == CommonGoal::Parameter;
    parameter_->setVisible(movesParameter);
    withinRow_->setVisible(movesParameter);
    amountRow_->setVisible(goal && goal->hasAmount());
    lastStepRow_->setVisible(goal && goal->mayHaveLastStep());
    if (!goal)
        return;
    if (movesParameter)
        parameter_->showParameter(page.scene.plan.problem, goal->parameter);
    amount_->setAccessibleName(amountCaption(goal->kind));
    amount_->setToolTip(amount_->accessibleName());
    amountRow_->findChild<QLabel*>()->setText(amount_->accessibleName());
    amount_->showNumber(goal->amount);
    within_->showNumber(goal->within);
    lastStep_->showNumber(goal->lastStep);
}

void TaskForm::present(const Page& page, const PageTrial& trial) {
    frame_ = trial.frame;
    const auto goal = page.task ? commonGoalIn(page.task->goal, page.scene.plan.problem) : std::nullopt;
    presentGoal(page, goal);
    for (QWidget* part : std::initializer_list<QWidget*>{text_, praise_, solution_})
        part->setVisible(page.task.has_value());
    QStringList remarks;
    QString warning;
    if (page.task) {
        text_->showText(page.task->text);
        praise_->showText(page.task->praise);
        solution_->setText(page.task->solution ? tr("Drop the solution that is kept")
                                               : tr("Keep the screen as its solution"));
        if (!goal && !page.task->goal.empty())
            remarks << summaryOf(page.task->goal);
        if (trial.goalMetAt && *trial.goalMetAt > trial.frame->step())
            remarks << tr("Play alone meets the goal, at step %1.").arg(countText(*trial.goalMetAt));
        if (const auto slips = static_cast<int>(page.task->slips.size()); slips > 0)
            remarks << tr("It keeps %n remark(s) on wrong tries from its file.", nullptr, slips);
        warning = lackIn(*page.task).isEmpty() ? doubtAboutTask(page, trial) : lackIn(*page.task);
    }
    remark_->setText(remarks.join('\n'));
    remark_->setVisible(!remarks.isEmpty());
    showWarning(*warning_, warning);
}

} // namespace downhill
