#include "core/export/script.h"

#include "core/export/script_numpy.h"
#include "core/export/script_rules.h"
#include "core/export/script_torch.h"
#include "core/scene/json_text.h"

namespace downhill {
namespace {

/// The problem with each kind of penalty that is in force at any time up to `last`.
Problem withEveryPenalty(const Plan& plan, StepCount last) {
    Problem problem = plan.problem;
    for (const Change& change : plan.changes)
        if (change.step <= last && change.penalty.any()) {
            Penalty& all = problem.fitting().penalty;
            all = {std::max(all.l1, change.penalty.l1), std::max(all.l2, change.penalty.l2)};
        }
    return problem;
}

/// A setting is a variable, and a change on the way assigns to it. What never changes is written in place.
class ScriptWriter {
public:
    ScriptWriter(const Scene& scene, StepCount steps, Library library)
        : scene_(scene),
          plan_(scene.plan),
          problem_(withEveryPenalty(plan_, steps)),
          steps_(steps),
          library_(library),
          arrays_(arraysOf(problem_, library)) {
        stages_.push_back({0, plan_.training, {}, plan_.problem.penalty()});
        std::ranges::copy_if(plan_.changes, std::back_inserter(stages_),
                             [steps](const Change& change) { return change.step < steps; });
        for (const Change& stage : stages_) {
            const Training& training = stage.training;
            addOnce(rules_, training.rule);
            addOnce(schedules_, training.schedule);
            masked_ = masked_ || !training.frozen.empty();
            inBatches_ = inBatches_ || training.isInBatches(problem_.rows());
        }
        for (const Change& stage : stages_)
            addOnce(shuffles_, inBatches_ && stage.training.shuffle);
        usesOptimizer_ = isTorch() && !torchOptimizer(plan_.training).isEmpty() &&
                         std::ranges::all_of(
                             stages_, [this](const Change& stage) { return suitsOptimizer(stage.training); });
    }

    QStringList write(const ShareDone& report) {
        QStringList lines = preamble() + functions();
        if (!scene_.title.isEmpty())
            lines << "title = " + QString::fromUtf8(json::of(scene_.title)) << "";
        if (problem_.data())
            lines << dataStatements(*problem_.data(), library_, report);
        lines << startStatements(plan_, library_) << firstSettings() << "";
        return lines << loop() << "" << results();
    }

private:
    template <class T>
    static void addOnce(std::vector<T>& list, T value) {
        if (std::ranges::count(list, value) == 0)
            list.push_back(value);
    }

    bool isTorch() const { return library_ == Library::Torch; }

    /// An optimiser's memory cannot be held still for one weight and then go on, nor outlast its constants.
    bool suitsOptimizer(const Training& training) const {
        const Training& first = plan_.training;
        return training.rule == first.rule && (!hasMemory(first.rule) || (training.tuning == first.tuning &&
                                                                          training.frozen == first.frozen));
    }

    bool shuffles() const { return std::ranges::count(shuffles_, true) > 0; }

    QStringList preamble() const {
        QStringList lines{pythonComment(
            isTorch() ? ScriptText::tr("A run from Downhill, taken again with PyTorch.")
                      : ScriptText::tr("A run from Downhill, taken again step by step with NumPy."))};
        if (isTorch() && std::ranges::count(schedules_, Schedule::Cosine) > 0)
            lines << "import math";
        if (shuffles())
            lines << "from functools import lru_cache";
        if (lines.size() > 1)
            lines << "";
        return lines << (isTorch() ? torchImports() : numpyImports(problem_)) << "";
    }

    QStringList functions() const {
        QStringList lines = problem_.data() ? preparationFunction(*problem_.data(), library_) : QStringList();
        const bool withGradients = !usesOptimizer_ && !std::ranges::all_of(rules_, goesRowByRow);
        lines << (isTorch() ? torchFunctions : numpyFunctions)(problem_, withGradients);
        for (const Rule rule : usesOptimizer_ ? std::vector<Rule>() : rules_)
            lines << ruleFunction(problem_, rule, masked_, library_);
        if (schedules_.size() > 1)
            for (const Schedule schedule : schedules_)
                lines << pythonFunction(nameOf(schedule) + "_rate(step)", {},
                                        {"return " + scheduleCode(schedule, library_)});
        return shuffles() ? lines + shuffleFunctions(library_) : lines;
    }

    /// No line if the variable holds that value already.
    QStringList assign(const QString& name, const QString& value) {
        return std::exchange(assigned_[name], value) != value ? QStringList{name + " = " + value}
                                                              : QStringList();
    }

    QStringList strengths(const Penalty& penalty) {
        QStringList lines;
        for (const auto& [name, strength] : {std::pair{"l1", &Penalty::l1}, {"l2", &Penalty::l2}})
            if (problem_.penalty().*strength != 0)
                lines << assign(name, json::of(penalty.*strength));
        return lines;
    }

    QStringList settings(const Training& training) {
        QStringList lines;
        const auto set = [&](const QString& name, const QString& value) { lines << assign(name, value); };
        if (rules_.size() > 1)
            set("rule", functionNameOf(training.rule));
        set("rate", json::of(training.rate));
        for (const RuleConstant& constant : ruleConstants)
            if (definitionOf(training.rule).reads(constant.letter))
                set(constant.name, json::of(training.tuning.*constant.value));
        if (schedules_.size() > 1)
            set("schedule", nameOf(training.schedule) + "_rate");
        if (training.schedule != Schedule::Constant)
            set("period", json::of(training.period));
        if (training.schedule == Schedule::Step || training.schedule == Schedule::Exponential)
            set("decay", json::of(training.decay));
        if (inBatches_)
            set("batch", json::of(training.batchSize(problem_.rows())));
        if (shuffles_.size() > 1)
            set("shuffle", training.shuffle ? "True" : "False");
        if (shuffles() && training.shuffle)
            set("seed", json::of(training.seed));
        return lines;
    }

    static QString entryOf(const ParameterArray& array, qsizetype position) {
        if (array.columns == 0)
            return QString("%1[%2]").arg(array.name).arg(position);
        return QString("%1[%2, %3]")
            .arg(array.name)
            .arg(position / array.columns)
            .arg(position % array.columns);
    }

    /// Brings the masks from one set of frozen parameters to another, in as few lines as it can.
    QStringList freezing(const Training& before, const Training& after) const {
        QStringList lines;
        for (const ParameterArray& array : arrays_) {
            QStringList changed;
            std::array<QStringList, 2> afresh{QStringList{"free_" + array.name + "[:] = False"},
                                              QStringList{"free_" + array.name + "[:] = True"}};
            for (qsizetype i = 0; i < std::ssize(array.indices); ++i) {
                const bool frozen = after.isFrozen(array.indices[i]);
                const QString line = "free_" + entryOf(array, i) + (frozen ? " = False" : " = True");
                afresh[frozen ? 1 : 0] << line;
                if (before.isFrozen(array.indices[i]) != frozen)
                    changed << line;
            }
            lines << std::ranges::min({changed, afresh[0], afresh[1]}, {},
                                      [](const QStringList& way) { return way.size(); });
        }
        return lines;
    }

    QStringList setByHand(const Change& change) const {
        QStringList lines;
        for (const ParameterArray& array : arrays_)
            for (qsizetype i = 0; i < std::ssize(array.indices); ++i)
                if (const auto found = change.parameters.find(array.indices[i]);
                    found != change.parameters.end())
                    lines << entryOf(array, i) + " = " + json::of(found->second);
        return isTorch() && !lines.isEmpty() ? QStringList{"with torch.no_grad():"} + indented(lines) : lines;
    }

    QStringList firstSettings() {
        QStringList lines;
        if (masked_) {
            QStringList masks;
            lines << pythonComment(ScriptText::tr("False marks a frozen parameter."));
            for (const ParameterArray& array : arrays_) {
                masks << "free_" + array.name;
                lines << masks.back() + " = " + prefixOf(library_) + "full(" + array.name + ".shape, True)";
            }
            lines << freezing({}, plan_.training);
            if (!std::ranges::all_of(rules_, goesRowByRow))
                lines << "unfrozen = [" + masks.join(", ") + ']';
            lines << "";
        }
        lines << "steps = " + QString::number(steps_) << settings(plan_.training);
        lines << strengths(plan_.problem.penalty());
        return usesOptimizer_ ? lines << torchOptimizer(plan_.training)
                              : lines << memoryStatements(plan_.training.rule, library_);
    }

    QStringList changes() {
        QStringList lines;
        for (std::size_t i = 1; i < stages_.size(); ++i) {
            const Training& before = stages_[i - 1].training;
            const Training& after = stages_[i].training;
            QStringList body = settings(after) + strengths(stages_[i].penalty) + freezing(before, after) +
                               setByHand(stages_[i]);
            if (after.rule != before.rule)
                body << memoryStatements(after.rule, library_);
            if (!body.isEmpty())
                lines << QString("if step == %1:").arg(stages_[i].step) << indented(body);
        }
        if (!lines.isEmpty())
            lines.prepend(pythonComment(ScriptText::tr("What was changed on the way.")));
        return lines.isEmpty() ? lines : lines << "";
    }

    QStringList step() const {
        const QString rows = !inBatches_ ? "" : (isTorch() ? "[rows]" : "[:, rows]");
        const QString rate =
            schedules_.size() > 1 ? "schedule(step)" : scheduleCode(schedules_.front(), library_);
        if (!usesOptimizer_)
            return {(rules_.size() > 1 ? "rule" : functionNameOf(rules_.front())) + '(' +
                    (problem_.formula() ? QString() : QString("X%1, Y%1, ").arg(rows)) + rate + ')'};
        QStringList lines;
        const auto hasOtherRate = [this](const Change& stage) {
            return stage.training.rate != plan_.training.rate;
        };
        if (rate != "rate" || std::ranges::any_of(stages_, hasOtherRate))
            lines << R"(optimizer.param_groups[0]["lr"] = )" + rate;
        return lines << torchStep(problem_, 'X' + rows, 'Y' + rows, masked_);
    }

    QStringList loop() {
        QStringList body = changes();
        if (inBatches_) {
            const QString inOrder = "range(" + rowCountCode(library_) + ')';
            body << "order = " + (shuffles()
                                      ? "shuffled(seed, epoch)" +
                                            (shuffles_.size() > 1 ? " if shuffle else " + inOrder : QString())
                                      : inOrder)
                 << "rows = order[done:done + batch]";
        }
        body << step();
        QStringList lines;
        if (inBatches_) {
            lines << (shuffles() ? "epoch = done = 0  " : "done = 0  ") +
                         pythonComment(ScriptText::tr("examples seen in this epoch"));
            body << "done += len(rows)"
                 << "if done == " + rowCountCode(library_) + ':'
                 << (shuffles() ? "    epoch, done = epoch + 1, 0" : "    done = 0");
        }
        lines << "for step in range(steps):" << indented(body);
        const Change* last = plan_.changeAt(steps_);
        if (const QStringList set = last ? strengths(last->penalty) + setByHand(*last) : QStringList();
            !set.isEmpty())
            lines << "" << pythonComment(ScriptText::tr("Set by hand after the last step.")) << set;
        return lines;
    }

    QStringList results() const {
        QStringList lines;
        for (const ParameterArray& array : arrays_)
            lines << QString(problem_.formula() ? R"(print("%1 =", %1%2))"
                                                : R"(print("%1 =", %1%2, sep="\n"))")
                         .arg(array.name, isTorch() ? ".data" : "");
        QStringList losses;
        if (problem_.hasTestRows())
            losses << R"(print("Test loss:", float(error(X_test, Y_test))))";
        losses << R"(print("Final loss:", float()" + lossCode(problem_, "X", "Y") + "))";
        return isTorch() ? lines << "with torch.no_grad():" << indented(losses) : lines << losses;
    }

    const Scene& scene_;
    const Plan& plan_;
    Problem problem_;
    StepCount steps_;
    Library library_;
    std::vector<ParameterArray> arrays_;
    std::vector<Change> stages_; ///< the start, and the changes under which a step is taken

    // What the stages have between them.
    std::vector<Rule> rules_;
    std::vector<Schedule> schedules_;
    std::vector<bool> shuffles_;
    bool masked_ = false;
    bool inBatches_ = false;
    bool usesOptimizer_ = false; ///< one of torch.optim takes every step

    std::map<QString, QString> assigned_;
};

} // namespace

QByteArray pythonScript(const Scene& scene, StepCount steps, Library library, const ShareDone& report) {
    return ScriptWriter(scene, steps, library).write(report).join('\n').toUtf8() + '\n';
}

} // namespace downhill
