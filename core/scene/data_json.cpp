#include "core/scene/data_json.h"

#include "core/data/generators.h"
#include "core/explain/numbers.h"
#include "core/support/limits.h"

#include <QRegularExpression>

namespace downhill {
namespace {

struct DataFileText {
    Q_DECLARE_TR_FUNCTIONS(DataFileText)
};

constexpr std::int64_t largestDataSeed = 0xFFFFFFFF;

void refuseTooManyValues(const JsonField& field, std::int64_t rows, std::int64_t columns) {
    if (rows * columns > limits::values)
        field.refuse(DataFileText::tr("rows times columns come to more than the limit of %1.")
                         .arg(countText(limits::values)));
}

Matrix readRows(const JsonField& field, int rows) {
    field.count(rows, rows);
    const int width = field.at(0).count(1, limits::columns);
    field.at(rows - 1).count(width, width); // before a long first row can claim a great deal of memory
    refuseTooManyValues(field, rows, width);
    Matrix matrix(width, rows);
    for (int row = 0; row < rows; ++row) {
        const std::vector<double> values = field.at(row).numbers(width);
        for (int k = 0; k < width; ++k)
            matrix(k, row) = std::abs(values[k]) <= limits::magnitude
                                 ? values[k]
                                 : field.at(row).at(k).number(-limits::magnitude, limits::magnitude);
    }
    return matrix;
}

json::Text rowsText(const Matrix& matrix) {
    QByteArrayList rows;
    std::vector<double> values(matrix.rows());
    for (int row = 0; row < matrix.cols(); ++row) {
        for (int k = 0; k < matrix.rows(); ++k)
            values[k] = matrix(k, row);
        rows << json::of(values);
    }
    return json::list(rows);
}

QStringList readLabels(const JsonField& field, int count) {
    QStringList names;
    for (const JsonField& item : field.items(count, count))
        names << item.text();
    return names;
}

Recipe readRecipe(const JsonField& field) {
    Recipe recipe =
        usualRecipe(field.withKeys({"shape", "count", "noise", "seed", "separation", "flipped"})["shape"]
                        .choice<Shape>());
    field["count"].read(recipe.count, 1, Recipe::mostRows);
    field["noise"].read(recipe.noise, 0, 1);
    field["seed"].read(recipe.seed, 0, largestDataSeed);
    field["separation"].read(recipe.separation, 0, 2);
    field["flipped"].read(recipe.flipped, 0, 0.5);
    return recipe;
}

json::Text recipeText(const Recipe& recipe) {
    return json::Object()
        .add("shape", recipe.shape)
        .add("count", recipe.count)
        .add("noise", recipe.noise)
        .add("seed", recipe.seed)
        .addUnless("separation", recipe.separation, 1.0)
        .addUnless("flipped", recipe.flipped, 0.0)
        .text();
}

/// Rows that are given count for more than the recipe, which another system's sine might round differently.
Examples readExamples(const JsonField& field) {
    const std::optional<Recipe> recipe =
        field["generated"].exists() ? std::optional(readRecipe(field["generated"])) : std::nullopt;
    if (recipe && !field["inputs"].exists() && !field["targets"].exists())
        return generate(*recipe);
    const int rows = field["inputs"].count(1, limits::rows);
    return {.inputs = readRows(field["inputs"], rows),
            .targets = readRows(field["targets"], rows),
            .recipe = recipe};
}

Derived readDerived(const JsonField& field, int inputs) {
    static const QRegularExpression pattern(
        R"(^(?|x(\d{1,4})\^2|x(\d{1,4})\*x(\d{1,4})|sin\(x(\d{1,4})\))$)");
    const QString text = field.text().toLower().remove(' ');
    const auto match = pattern.match(text);
    const int first = match.captured(1).toInt() - 1;
    const int second = match.captured(2).isEmpty() ? first : match.captured(2).toInt() - 1;
    if (std::min(first, second) < 0 || std::max(first, second) >= inputs)
        field.expected(DataFileText::tr("x1^2, x1*x2 or sin(x1), with inputs from x1 to x%1").arg(inputs));
    return {text.startsWith("sin") ? Derived::Sine : Derived::Product, std::min(first, second),
            std::max(first, second)};
}

} // namespace

QString nameOf(const Derived& derived) {
    const QString first = 'x' + QString::number(derived.first + 1);
    if (derived.kind == Derived::Sine)
        return "sin(" + first + ')';
    return first + (derived.first == derived.second ? "^2" : "*x" + QString::number(derived.second + 1));
}

DatasetPtr readData(const JsonField& field) {
    constexpr int mostDerived = 32;
    field.withKeys({"name", "input_names", "target_names", "class_names", "generated", "scaling", "derived",
                    "test_share", "split_seed", "inputs", "targets"});
    Examples examples = readExamples(field);
    field["name"].read(examples.name);
    const auto readNames = [&](const char* key, QStringList& names, int count) {
        names = field[key].exists() ? readLabels(field[key], count) : names;
    };
    readNames("input_names", examples.inputNames, examples.inputs.rows());
    readNames("target_names", examples.targetNames, examples.targets.rows());
    readNames("class_names", examples.classNames, std::max<int>(2, examples.targets.rows()));

    Preparation preparation;
    field["scaling"].read(preparation.scaling);
    field["test_share"].read(preparation.testShare, 0, 0.9);
    field["split_seed"].read(preparation.splitSeed, 0, largestDataSeed);
    if (field["derived"].exists())
        for (const JsonField& item : field["derived"].items(0, mostDerived))
            preparation.derived.push_back(readDerived(item, examples.inputs.rows()));
    refuseTooManyValues(field, examples.count(),
                        examples.inputs.rows() + std::ssize(preparation.derived) + examples.targets.rows());
    return std::make_shared<const Dataset>(std::move(examples), std::move(preparation));
}

json::Text dataText(const Dataset& data) {
    const Examples& examples = data.examples();
    const Preparation& preparation = data.preparation();
    QStringList derived;
    for (const Derived& input : preparation.derived)
        derived << nameOf(input);
    json::Object object;
    object.addUnless("name", examples.name, {})
        .addUnless("input_names", examples.inputNames, {})
        .addUnless("target_names", examples.targetNames, {})
        .addUnless("class_names", examples.classNames, {});
    if (examples.recipe)
        object.put("generated", recipeText(*examples.recipe));
    return object.addUnless("scaling", preparation.scaling, Scaling::None)
        .addUnless("derived", derived, {})
        .addUnless("test_share", preparation.testShare, 0.0)
        .addUnless("split_seed", preparation.splitSeed, 1U)
        .put("inputs", rowsText(examples.inputs))
        .put("targets", rowsText(examples.targets))
        .text();
}

} // namespace downhill
