#include "core/scene/problem_json.h"

#include "core/explain/numbers.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"

namespace downhill {
namespace {

struct ProblemText {
    Q_DECLARE_TR_FUNCTIONS(ProblemText)
};

Matrix readRows(const JsonField& field, int rows) {
    field.count(rows, rows);
    const int width = field.at(0).count(1, limits::columns);
    field.at(rows - 1).count(width, width); // before a long first row can claim a great deal of memory
    if (static_cast<std::int64_t>(width) * rows > limits::fileBytes / 2)
        field.refuse(ProblemText::tr("the rows differ in length."));
    Matrix matrix(width, rows);
    for (int row = 0; row < rows; ++row) {
        const Vector values = field.at(row).numbers(width);
        for (int k = 0; k < width; ++k)
            matrix(k, row) = values[k];
    }
    return matrix;
}

json::Text rowsText(const Matrix& matrix) {
    QByteArrayList rows;
    Vector values(matrix.rows());
    for (int row = 0; row < matrix.columns(); ++row) {
        for (int k = 0; k < matrix.rows(); ++k)
            values[k] = matrix(k, row);
        rows << json::of(values);
    }
    return json::list(rows);
}

QStringList readLabels(const JsonField& field, int count) {
    QStringList names;
    if (field.exists())
        for (const JsonField& item : field.items(count, count))
            names << item.text();
    return names;
}

DatasetPtr readData(const JsonField& field) {
    field.withKeys({"name", "input_names", "target_names", "class_names", "scaling", "inputs", "targets"});
    Examples examples;
    const int rows = field["inputs"].count(1, limits::rows);
    examples.inputs = readRows(field["inputs"], rows);
    examples.targets = readRows(field["targets"], rows);
    field["name"].read(examples.name);
    examples.inputNames = readLabels(field["input_names"], examples.inputs.rows());
    examples.targetNames = readLabels(field["target_names"], examples.targets.rows());
    examples.classNames = readLabels(field["class_names"], std::max(2, examples.targets.rows()));
    Scaling scaling = Scaling::None;
    field["scaling"].read(scaling);
    return std::make_shared<const Dataset>(std::move(examples), scaling);
}

json::Text dataText(const Dataset& data) {
    const Examples& examples = data.examples();
    return json::Object()
        .addUnless("name", examples.name, {})
        .addUnless("input_names", examples.inputNames, {})
        .addUnless("target_names", examples.targetNames, {})
        .addUnless("class_names", examples.classNames, {})
        .addUnless("scaling", data.scaling(), Scaling::None)
        .put("inputs", rowsText(examples.inputs))
        .put("targets", rowsText(examples.targets))
        .text();
}

Layer readLayerShape(const JsonField& field) {
    field.withKeys({"activation", "weights", "biases", "neurons"});
    Layer layer{1, field["activation"].choice<Activation>(), field["biases"].exists()};
    if (field["neurons"].exists() && !field["weights"].exists()) {
        field["neurons"].read(layer.neurons, 1, limits::neuronsPerLayer);
        layer.hasBias = true;
    } else {
        layer.neurons = field["weights"].count(1, limits::neuronsPerLayer);
        field["neurons"].read(layer.neurons, layer.neurons, layer.neurons);
    }
    return layer;
}

ProblemAndStart readNetwork(const JsonField& field, const DatasetPtr& data, std::uint32_t seed) {
    const std::vector<JsonField> items = field.withKeys({"layers"})["layers"].items(1, limits::layers);
    std::vector<Layer> layers;
    std::transform(items.begin(), items.end(), std::back_inserter(layers), readLayerShape);
    const Network network(data->inputCount(), layers);
    if (layers.back().neurons != data->targetCount())
        items.back().refuse(
            ProblemText::tr("the last layer needs one neuron for each target (%1), but has %2.")
                .arg(data->targetCount())
                .arg(layers.back().neurons));
    if (network.parameterCount() > limits::parameters)
        field.refuse(
            ProblemText::tr("more weights than the limit of %1.").arg(countText(limits::parameters)));

    Vector start = network.randomParameters(seed);
    for (int l = 1; l <= network.depth(); ++l) {
        const auto block = network.block(l, start.data());
        const JsonField weights = items[l - 1]["weights"];
        const JsonField biases = items[l - 1]["biases"];
        for (int j = 0; weights.exists() && j < block.neurons; ++j)
            std::ranges::copy(weights.at(j).numbers(block.inputs), &block.weight(j, 0));
        const Vector values = biases.exists() ? biases.numbers(block.neurons) : Vector();
        for (std::size_t j = 0; j < values.size(); ++j)
            block.bias(static_cast<int>(j)) = values[j];
    }
    return {{data, network, {}, {}}, start};
}

json::Text networkText(const Network& network, const Vector& start) {
    QByteArrayList layers;
    for (int l = 1; l <= network.depth(); ++l) {
        const auto block = network.block(l, start.data());
        QByteArrayList weights;
        Vector biases;
        for (int j = 0; j < block.neurons; ++j) {
            weights << json::of(std::span(&block.weight(j, 0), block.inputs));
            if (block.hasBias)
                biases.push_back(block.bias(j));
        }
        layers << json::Object()
                      .add("activation", network.layer(l).activation)
                      .put("weights", json::list(weights))
                      .addUnless("biases", biases, {})
                      .text();
    }
    return json::Object().put("layers", json::list(layers)).text();
}

ProblemAndStart readFormula(const JsonField& field) {
    const QString expression = field.withKeys({"expression", "start"})["expression"].text();
    ProblemAndStart result;
    try {
        result.problem.formula = parseFormula(expression);
    } catch (const InputError& error) {
        field["expression"].refuse(error.message());
    }
    const QStringList& variables = result.problem.formula->variables;
    result.start.assign(variables.size(), 1);
    if (field["start"].exists())
        for (int i = 0; i < variables.size(); ++i)
            result.start[i] = field["start"].withKeys(variables)[variables[i]].number();
    return result;
}

} // namespace

ProblemAndStart readProblem(const JsonField& holder, const DatasetPtr& sharedData, std::uint32_t seed) {
    if (holder["formula"].exists()) {
        for (const char* key : {"data", "network", "loss"})
            if (holder[key].exists())
                holder[key].refuse(
                    ProblemText::tr("“formula” stands in place of this key; give one or the other."));
        return readFormula(holder["formula"]);
    }
    if (!holder["data"].exists() && !sharedData)
        holder["data"].expected(ProblemText::tr("“data” and “network”, or else “formula”"));
    if (const JsonField loss = holder["loss"];
        loss.exists() && loss.text().trimmed().toLower() != "quadratic")
        loss.expected("quadratic");
    return readNetwork(holder["network"], holder["data"].exists() ? readData(holder["data"]) : sharedData,
                       seed);
}

void writeProblem(json::Object& holder, const Problem& problem, const Vector& start,
                  const DatasetPtr& sharedData) {
    if (problem.formula) {
        json::Object point;
        for (int i = 0; i < problem.parameterCount(); ++i)
            point.add(problem.parameterName(i), start[i]);
        holder.put(
            "formula",
            json::Object().add("expression", problem.formula->expression).put("start", point.text()).text());
        return;
    }
    if (problem.data != sharedData)
        holder.put("data", dataText(*problem.data));
    holder.put("network", networkText(problem.network, start)).add("loss", QString("quadratic"));
}

int readParameterName(const JsonField& place, const QString& name, const Problem& problem) {
    const auto index = problem.parameterNamed(name);
    if (!index)
        place.refuse(ProblemText::tr("there is no parameter “%1”; expected a name from %2 to %3.")
                         .arg(name.left(40), problem.parameterName(0),
                              problem.parameterName(problem.parameterCount() - 1)));
    return *index;
}

} // namespace downhill
