#include "core/scene/column_edits.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/scene/edits.h"
#include "core/support/limits.h"

#include <QCoreApplication>

#include <numeric>

namespace downhill {
namespace {

struct ColumnText {
    Q_DECLARE_TR_FUNCTIONS(ColumnText)
};

bool hasOutputPerClass(const Dataset& data) {
    return data.isOneHot() && !data.examples().classNames.isEmpty();
}

int columnCount(const Problem& problem, ColumnGroup kind) {
    if (!problem.data())
        return 0;
    const Dataset& data = *problem.data();
    if (kind == ColumnGroup::Input)
        return data.ownInputCount();
    if (kind == ColumnGroup::Output)
        return hasOutputPerClass(data) ? 0 : data.targetCount();
    return hasOutputPerClass(data) || data.targetCount() == 1 ? data.classCount() : 0;
}

/// Where each of `count` columns is once one of them, or none, has gone.
std::vector<int> placesWithout(int count, int removed) {
    std::vector<int> places(count);
    for (int index = 0; index < count; ++index)
        places[index] = index == removed ? -1 : index - (removed >= 0 && index > removed ? 1 : 0);
    return places;
}

void appendValues(Matrix& values, QStringList& names, double value) {
    values.conservativeResize(values.rows() + 1, Eigen::NoChange);
    values.bottomRows(1).setConstant(value);
    if (!names.isEmpty())
        names << QString();
}

void dropValues(Matrix& values, QStringList& names, int index) {
    std::vector<int> kept(values.rows());
    std::iota(kept.begin(), kept.end(), 0);
    std::erase(kept, index);
    values = Matrix(values(kept, Eigen::all));
    if (!names.isEmpty())
        names.removeAt(index);
}

void useColumns(Scene& scene, Examples examples, int removedInput,
                const std::vector<int>& outputPlaces = {}) {
    const DatasetPtr old = scene.plan.problem.data();
    std::vector<int> inputPlaces = placesWithout(old->ownInputCount(), removedInput);
    Preparation preparation = old->preparation();
    preparation.derived =
        carriedOver(preparation.derived, static_cast<int>(examples.inputs.rows()), inputPlaces);
    examples.noteEdited();
    setData(scene, std::make_shared<const Dataset>(std::move(examples), std::move(preparation)), inputPlaces,
            outputPlaces);
}

QString newClassName(const QStringList& taken) {
    for (auto number = taken.size() + 1;; ++number)
        if (QString name = ColumnText::tr("class %1").arg(number); !taken.contains(name))
            return name;
}

/// The one output of two classes goes on as that of the second, and the first gets its opposite.
void giveEachClassAnOutput(Scene& scene) {
    const Problem old = scene.plan.problem;
    Examples examples = old.data()->examples();
    Matrix targets(2, examples.count());
    targets << (old.classes().from + 1 - examples.targets.array()).matrix(), examples.targets;
    examples.targets = std::move(targets);
    examples.classColumn = examples.targetNames.value(0);
    examples.targetNames = examples.classNames = columnLabels(old, ColumnGroup::Class);
    useColumns(scene, std::move(examples), -1, {1});
    const Network& network = scene.plan.problem.network();
    Vector& theta = scene.plan.start;
    for (int input = Place::bias; input < network.width(network.depth() - 1); ++input)
        if (const Place first{network.depth(), 0, input}; network.has(first))
            theta[network.indexOf(first)] = 0 - theta[network.indexOf({network.depth(), 1, input})];
}

QString whyInputsAreFixed(const Problem& problem, ColumnGroup kind) {
    return kind == ColumnGroup::Input && problem.hasPictures()
               ? ColumnText::tr("The inputs are the pixels of a picture, so their number is fixed.")
               : QString();
}

/// What the classes are called says nothing of other outputs.
void forgetClasses(Examples& examples) {
    examples.classNames.clear();
    examples.classColumn.clear();
}

} // namespace

QStringList columnLabels(const Problem& problem, ColumnGroup kind) {
    const auto labelOf =
        kind == ColumnGroup::Input ? inputLabel : (kind == ColumnGroup::Output ? targetLabel : classLabel);
    QStringList labels;
    for (int index = 0; index < columnCount(problem, kind); ++index)
        labels << labelOf(problem, index);
    return labels;
}

QString whyNotAdd(const Problem& problem, ColumnGroup kind) {
    if (QString why = whyInputsAreFixed(problem, kind); !why.isEmpty())
        return why;
    const int count = columnCount(problem, kind);
    if (const int most = kind == ColumnGroup::Input ? limits::columns : limits::neuronsPerLayer;
        count >= most)
        return ColumnText::tr("There can be no more than %1.").arg(most);
    const Dataset& data = *problem.data();
    const std::int64_t added = kind == ColumnGroup::Class && data.targetCount() == 1 ? 2 : 1;
    if ((data.inputCount() + data.targetCount() + added) * data.examples().count() > limits::values)
        return ColumnText::tr("The table would have more than the limit of %1 values.")
            .arg(countText(limits::values));
    return {};
}

QString whyNotRemove(const Problem& problem, ColumnGroup kind, int index) {
    if (QString why = whyInputsAreFixed(problem, kind); !why.isEmpty())
        return why;
    const int count = columnCount(problem, kind);
    if (kind != ColumnGroup::Class)
        return count > 1 ? QString() : ColumnText::tr("A network needs at least one input and one output.");
    if (count <= 2)
        return ColumnText::tr("There must be at least two classes to tell apart.");
    if ((problem.data()->examples().targets.row(index).array() == 1).all())
        return ColumnText::tr("Every row is of this class, so none would be left.");
    return {};
}

QString whyNotRename(const Problem& problem, ColumnGroup kind, int index, const QString& name) {
    const QString wanted = name.simplified();
    if (kind == ColumnGroup::Class && wanted.isEmpty())
        return ColumnText::tr("A class needs a name.");
    QStringList others = columnLabels(problem, kind);
    others.removeAt(index);
    if (kind != ColumnGroup::Class) // they head the columns of one table
        others +=
            columnLabels(problem, kind == ColumnGroup::Input ? ColumnGroup::Output : ColumnGroup::Input);
    return others.contains(wanted) ? ColumnText::tr("The name “%1” is taken.").arg(wanted.left(40))
                                   : QString();
}

void addColumn(Scene& scene, ColumnGroup kind) {
    const Problem& problem = scene.plan.problem;
    if (columnCount(problem, kind) == 0 || !whyNotAdd(problem, kind).isEmpty())
        return;
    if (kind == ColumnGroup::Class && problem.data()->targetCount() == 1)
        giveEachClassAnOutput(scene);
    Examples examples = problem.data()->examples();
    if (kind == ColumnGroup::Input)
        appendValues(examples.inputs.edit(), examples.inputNames, 0);
    else
        appendValues(examples.targets, examples.targetNames,
                     problem.isClassifier() ? problem.classes().from : 0);
    if (kind == ColumnGroup::Output)
        forgetClasses(examples);
    if (kind == ColumnGroup::Class) {
        examples.classNames << newClassName(examples.classNames);
        if (!examples.targetNames.isEmpty())
            examples.targetNames.back() = examples.classNames.back();
    }
    useColumns(scene, std::move(examples), -1);
}

void removeColumn(Scene& scene, ColumnGroup kind, int index) {
    const Problem& problem = scene.plan.problem;
    if (index < 0 || index >= columnCount(problem, kind) || !whyNotRemove(problem, kind, index).isEmpty())
        return;
    Examples examples = problem.data()->examples();
    if (kind == ColumnGroup::Input) {
        dropValues(examples.inputs.edit(), examples.inputNames, index);
        return useColumns(scene, std::move(examples), index);
    }
    if (kind == ColumnGroup::Class) {
        std::vector<int> rows(examples.count());
        std::iota(rows.begin(), rows.end(), 0);
        std::erase_if(rows, [&](int row) { return examples.targets(index, row) == 1; });
        examples.keepRows(rows);
        examples.classNames.removeAt(index);
    } else {
        forgetClasses(examples);
    }
    dropValues(examples.targets, examples.targetNames, index);
    useColumns(scene, std::move(examples), -1, placesWithout(problem.data()->targetCount(), index));
}

void renameColumn(Scene& scene, ColumnGroup kind, int index, const QString& name) {
    const Problem& problem = scene.plan.problem;
    const QStringList labels = columnLabels(problem, kind);
    if (index < 0 || index >= labels.size())
        return;
    const QString& old = labels[index];
    QString wanted = name.simplified();
    // A column of two labels has the one that 1 stands for in its name, as in “pool = yes”.
    const bool hasTwoLabels = kind != ColumnGroup::Class && old.contains(labelJoint) &&
                              problem.data()->examples().zeroLabels.contains(old);
    if (hasTwoLabels && !wanted.isEmpty() && !wanted.contains(labelJoint))
        wanted += old.mid(old.indexOf(labelJoint));
    if (old == wanted || !whyNotRename(problem, kind, index, wanted).isEmpty())
        return;
    Examples examples = problem.data()->examples();
    if (hasTwoLabels) {
        const QString zeroLabel = examples.zeroLabels.take(old);
        if (!wanted.isEmpty())
            examples.zeroLabels[wanted] = zeroLabel;
    }
    if (kind == ColumnGroup::Class) {
        examples.classNames = labels;
        examples.classNames[index] = wanted;
        if (examples.targetNames == labels)
            examples.targetNames = examples.classNames;
    } else {
        QStringList& names = kind == ColumnGroup::Input ? examples.inputNames : examples.targetNames;
        names.resize(labels.size());
        names[index] = wanted;
        if (std::ranges::all_of(names, &QString::isEmpty))
            names.clear();
    }
    setNames(scene, std::move(examples));
}

} // namespace downhill
