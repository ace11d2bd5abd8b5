#include "core/scene/plan_json.h"

#include "core/explain/numbers.h"
#include "core/scene/data_json.h"
#include "core/scene/problem_json.h"
#include "core/support/limits.h"

#include <QCryptographicHash>

#include <set>

namespace downhill {
namespace {

struct PlanText {
    Q_DECLARE_TR_FUNCTIONS(PlanText)
};

constexpr std::int64_t largestSeed = 0xFFFFFFFF;
constexpr double largestBeta = 0.999999;

QStringList trainingKeys() {
    return {"rule", "rate", "batch",   "shuffle",  "seed",   "beta1", "beta2",
            "nu1",  "nu2",  "epsilon", "schedule", "period", "decay"};
}

/// Whatever `field` leaves out stays as it is in `training`.
void readTraining(const JsonField& field, Training& training) {
    if (field["rule"].exists()) {
        training.rule = field["rule"].choice<Rule>();
        training.tuning = Tuning::defaultsFor(training.rule);
    }
    if (field["rate"].exists())
        training.rate = field["rate"].positive();
    if (const JsonField batch = field["batch"]; batch.isText()) {
        if (batch.text().trimmed().toLower() != "all")
            batch.expected(PlanText::tr("“all” or a number of rows"));
        training.batch = Training::allRows;
    } else {
        batch.read(training.batch, 1, limits::rows);
    }
    field["shuffle"].read(training.shuffle);
    field["seed"].read(training.seed, 0, largestSeed);
    field["beta1"].read(training.tuning.beta1, 0, largestBeta);
    field["beta2"].read(training.tuning.beta2, 0, largestBeta);
    field["nu1"].read(training.tuning.nu1, 0, 1);
    field["nu2"].read(training.tuning.nu2, 0, 1);
    if (field["epsilon"].exists())
        training.tuning.epsilon = field["epsilon"].positive();
    field["schedule"].read(training.schedule);
    field["period"].read(training.period, 1, limits::steps);
    field["decay"].read(training.decay, 0, 1);
}

/// Only what differs from `before`, unless the main settings are wanted in any case.
void writeTraining(json::Object& object, const Training& training, const Training& before,
                   bool mainSettings) {
    const bool withRule = mainSettings || training.rule != before.rule;
    if (withRule)
        object.add("rule", training.rule);
    if (mainSettings || training.rate != before.rate)
        object.add("rate", training.rate);
    if (mainSettings || training.batch != before.batch)
        object.put("batch",
                   training.batch == Training::allRows ? json::of(QString("all")) : json::of(training.batch));
    const Tuning usual = withRule ? Tuning::defaultsFor(training.rule) : before.tuning;
    object.addUnless("shuffle", training.shuffle, before.shuffle)
        .addUnless("seed", training.seed, before.seed)
        .addUnless("beta1", training.tuning.beta1, usual.beta1)
        .addUnless("beta2", training.tuning.beta2, usual.beta2)
        .addUnless("nu1", training.tuning.nu1, usual.nu1)
        .addUnless("nu2", training.tuning.nu2, usual.nu2)
        .addUnless("epsilon", training.tuning.epsilon, usual.epsilon)
        .addUnless("schedule", training.schedule, before.schedule)
        .addUnless("period", training.period, before.period)
        .addUnless("decay", training.decay, before.decay);
}

void readFrozen(const JsonField& field, const Problem& problem, Training& training) {
    if (!field.exists())
        return;
    std::set<int> frozen;
    for (const JsonField& item : field.items(0, limits::parameters))
        frozen.insert(readParameterName(item, item.text(), problem));
    training.frozen.assign(frozen.begin(), frozen.end());
}

void writeFrozen(json::Object& object, const Problem& problem, const Training& training,
                 const Training& before) {
    if (training.frozen == before.frozen)
        return;
    QStringList names;
    for (const int index : training.frozen)
        names << problem.parameterName(index);
    object.add("frozen", names);
}

void readChanges(const JsonField& field, Plan& plan) {
    const QStringList keys = QStringList{"step", "frozen", "parameters"} + trainingKeys();
    StepCount last = 0;
    std::int64_t frozenInAll = 0; // each change holds its own list
    for (const JsonField& item : field.items(0, limits::changes)) {
        last = item.withKeys(keys)["step"].whole(last + 1, limits::steps);
        Change change{last, plan.trainingAt(last), {}};
        readTraining(item, change.training);
        readFrozen(item["frozen"], plan.problem, change.training);
        frozenInAll += std::ssize(change.training.frozen);
        if (frozenInAll > limits::values)
            field.refuse(PlanText::tr("changes times frozen parameters come to more than the limit of %1.")
                             .arg(countText(limits::values)));
        if (const JsonField values = item["parameters"]; values.exists())
            for (const QString& name : values.keys())
                change.parameters[readParameterName(values, name, plan.problem)] = values[name].number();
        plan.changes.push_back(std::move(change));
    }
}

json::Text changesText(const Plan& plan) {
    QByteArrayList items;
    for (const Change& change : plan.changes) {
        json::Object object;
        const Training& before = plan.trainingAt(change.step - 1);
        writeTraining(object.add("step", change.step), change.training, before, false);
        writeFrozen(object, plan.problem, change.training, before);
        json::Object values;
        for (const auto& [index, value] : change.parameters)
            values.add(plan.problem.parameterName(index), value);
        if (!values.isEmpty())
            object.put("parameters", values.text());
        items << object.text();
    }
    return json::list(items);
}

void writeCourse(json::Object& holder, const Plan& plan, const DatasetPtr& sharedData) {
    writeProblem(holder, plan.problem, plan.start, plan.initial, sharedData);
    writeFrozen(holder, plan.problem, plan.training, {});
    json::Object training;
    writeTraining(training, plan.training, {}, true);
    training.addUnless("l1", plan.problem.penalty.l1, 0.0).addUnless("l2", plan.problem.penalty.l2, 0.0);
    holder.put("training", training.text());
    if (!plan.changes.empty())
        holder.put("changes", changesText(plan));
}

/// Ties a saved state to the run that led to it. Once the file is edited by hand the two no longer match, and
/// the state is worked out afresh.
QString fingerprintOf(const Plan& plan) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    if (const DatasetPtr& data = plan.problem.data) {
        const Preparation& preparation = data->preparation();
        hash.addData(json::of(preparation.scaling) + json::of(preparation.testShare) +
                     json::of(preparation.splitSeed));
        for (const Derived& derived : preparation.derived)
            hash.addData(json::of(nameOf(derived)));
        for (const Matrix* matrix : {&data->examples().inputs, &data->examples().targets})
            for (int k = 0; k < matrix->rows(); ++k)
                hash.addData(json::of(spanOfRow(*matrix, k)));
    }
    json::Object course;
    writeCourse(course, plan, plan.problem.data);
    hash.addData(course.text());
    return hash.result().toHex().left(16);
}

void readState(const JsonField& field, Plan& plan) {
    field.withKeys({"step", "fingerprint", "parameters", "momentum", "squares", "updates"});
    if (field["fingerprint"].text() != fingerprintOf(plan))
        return;
    const int count = plan.problem.parameterCount();
    SavedState state{field["step"].whole(1, limits::steps), vectorOf(field["parameters"].numbers(count)), {}};
    if (field["updates"].exists()) {
        // The file counts the rule's updates. Which of them each parameter missed follows from the plan.
        const StepCount updates = field["updates"].whole(1, state.step);
        state.memory = {vectorOf(field["momentum"].numbers(count)), vectorOf(field["squares"].numbers(count)),
                        updates, plan.stepsFrozen(state.step - updates, state.step)};
    }
    plan.saved = std::move(state);
}

json::Text stateText(const Plan& plan) {
    const SavedState& state = *plan.saved;
    json::Object object;
    object.add("step", state.step)
        .add("fingerprint", fingerprintOf(plan))
        .add("parameters", state.parameters);
    if (state.memory.updates > 0)
        object.add("momentum", state.memory.momentum)
            .add("squares", state.memory.squares)
            .add("updates", state.memory.updates);
    return object.text();
}

} // namespace

QStringList planKeys() {
    return {"data", "network", "loss", "formula", "frozen", "training", "changes", "state"};
}

Plan readPlan(const JsonField& holder, const DatasetPtr& sharedData, std::optional<std::uint32_t> seed) {
    Plan plan;
    const JsonField training = holder["training"];
    if (training.exists())
        readTraining(training.withKeys(trainingKeys() + QStringList{"l1", "l2"}), plan.training);
    plan.training.seed = seed.value_or(plan.training.seed);
    auto [problem, start, initial] = readProblem(holder, sharedData, plan.training.seed);
    plan.problem = std::move(problem);
    plan.start = std::move(start);
    plan.initial = initial;
    training["l1"].read(plan.problem.penalty.l1, 0);
    training["l2"].read(plan.problem.penalty.l2, 0);
    if (plan.problem.formula && plan.problem.penalty.any())
        training.refuse(
            PlanText::tr("l1 and l2 apply to a network's weights; add the penalty to the formula itself."));
    readFrozen(holder["frozen"], plan.problem, plan.training);
    if (holder["changes"].exists())
        readChanges(holder["changes"], plan);
    if (holder["state"].exists())
        readState(holder["state"], plan);
    return plan;
}

void writePlan(json::Object& holder, const Plan& plan, const DatasetPtr& sharedData) {
    writeCourse(holder, plan, sharedData);
    if (plan.saved)
        holder.put("state", stateText(plan));
}

} // namespace downhill
