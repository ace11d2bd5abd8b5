#include "core/scene/problem_json.h"

#include "core/explain/numbers.h"
#include "core/model/classes.h"
#include "core/scene/data_json.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"

namespace downhill {
namespace {

struct ProblemText {
    Q_DECLARE_TR_FUNCTIONS(ProblemText)
};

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
    const std::vector<JsonField> items =
        field.withKeys({"layers", "start"})["layers"].items(1, limits::layers);
    std::vector<Layer> layers;
    std::transform(items.begin(), items.end(), std::back_inserter(layers), readLayerShape);
    const Network network(data->inputCount(), layers);
    if (layers.back().neurons != data->targetCount())
        items.back().refuse(
            ProblemText::tr("the last layer needs one neuron for each target (%1), but has %2.")
                .arg(data->targetCount())
                .arg(layers.back().neurons));
    if (const QString excess = Problem{data, network}.excess(); !excess.isEmpty())
        field.refuse(excess);

    for (int l = 1; l <= network.depth(); ++l)
        if (network.layer(l).activation == Activation::Softmax &&
            (l < network.depth() || network.width(l) < 2))
            items[l - 1]["activation"].refuse(
                ProblemText::tr("softmax is for a last layer of at least two neurons."));

    Initial initial = Initial::Xavier;
    field["start"].read(initial);
    Vector start = network.randomParameters(seed, initial);
    for (int l = 1; l <= network.depth(); ++l) {
        const JsonField weights = items[l - 1]["weights"];
        const JsonField biases = items[l - 1]["biases"];
        for (int j = 0; weights.exists() && j < network.width(l); ++j)
            network.weights(l, start).row(j) = vectorOf(weights.at(j).numbers(network.width(l - 1)));
        if (biases.exists())
            network.biases(l, start) = vectorOf(biases.numbers(network.width(l)));
    }
    return {{data, network, {}, {}}, start, initial};
}

json::Text networkText(const Network& network, const Vector& start, Initial initial) {
    QByteArrayList layers;
    for (int l = 1; l <= network.depth(); ++l) {
        QByteArrayList weights;
        for (int j = 0; j < network.width(l); ++j)
            weights << json::of(Vector(network.weights(l, start).row(j)));
        const Vector biases = network.biases(l, start);
        layers << json::Object()
                      .add("activation", network.layer(l).activation)
                      .put("weights", json::list(weights))
                      .addUnless("biases", biases, {})
                      .text();
    }
    return json::Object()
        .addUnless("start", initial, Initial::Xavier)
        .put("layers", json::list(layers))
        .text();
}

ProblemAndStart readFormula(const JsonField& field) {
    const QString expression = field.withKeys({"expression", "start"})["expression"].text();
    const QStringList declared = field["start"].exists() ? field["start"].keys() : QStringList();
    ProblemAndStart result;
    try {
        result.problem.formula = parseFormula(expression, declared);
    } catch (const InputError& error) {
        field["expression"].refuse(error.message());
    }
    const QStringList& variables = result.problem.formula->variables;
    result.start.setOnes(variables.size());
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
    ProblemAndStart read =
        readNetwork(holder["network"], holder["data"].exists() ? readData(holder["data"]) : sharedData, seed);
    if (read.problem.data->examples().recipe)
        read.problem.data = withClassesOf(read.problem.network.output(), read.problem.data);
    holder["loss"].read(read.problem.loss);
    if (!definitionOf(read.problem.loss).suits(read.problem.network.output()))
        holder["loss"].refuse(ProblemText::tr("cross-entropy needs a last layer of sigmoid or softmax."));
    return read;
}

void writeProblem(json::Object& holder, const Problem& problem, const Vector& start, Initial initial,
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
    holder.put("network", networkText(problem.network, start, initial)).add("loss", problem.loss);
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
