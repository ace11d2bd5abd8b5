#include "core/scene/data_json.h"

#include "core/data/generators.h"
#include "core/scene/rows_json.h"
#include "core/support/limits.h"

#include <QRegularExpression>

namespace downhill {
namespace {

struct DataFileText {
    Q_DECLARE_TR_FUNCTIONS(DataFileText)
};

constexpr std::int64_t largestDataSeed = 0xFFFFFFFF;

Keys<Recipe> recipeKeys() {
    return {Key<Recipe>{
                "shape",
                [](const JsonField& field, Recipe& recipe) { recipe = usualRecipe(field.choice<Shape>()); },
                [](const Recipe& recipe) { return json::of(recipe.shape); }}
                .needed(),
            key("count", &Recipe::count, 1, Recipe::mostRows).always(),
            key("noise", &Recipe::noise, 0, 1).always(),
            key("seed", &Recipe::seed, 0, largestDataSeed).always(),
            key("separation", &Recipe::separation, 0, 2),
            key("flipped", &Recipe::flipped, 0, 0.5)};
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

struct DataEntry {
    Examples examples;
    Preparation preparation;
};

template <class Count>
Key<Examples> namesKey(const char* name, QStringList Examples::*names, Count count) {
    return {name,
            [=](const JsonField& field, Examples& examples) {
                const auto wanted = static_cast<int>(count(examples));
                examples.*names = readTexts(field, wanted, wanted);
            },
            [=](const Examples& examples) {
                return (examples.*names).isEmpty() ? json::Text() : json::of(examples.*names);
            }};
}

Key<Examples> zeroLabelsKey() {
    const auto read = [](const JsonField& field, Examples& examples) {
        for (const QString& name : field.keys())
            examples.zeroLabels[name] = field[name].text();
    };
    const auto text = [](const Examples& examples) {
        json::Object labels;
        for (const QString& name : examples.zeroLabels.keys())
            labels.add(name, examples.zeroLabels[name]);
        return labels.isEmpty() ? json::Text() : labels.text();
    };
    return {"zero_labels", read, text};
}

Keys<PictureSize> pictureSizeKeys() {
    const auto readHeight = [](const JsonField& field, PictureSize& size) {
        field.need(size.height, 1, limits::columns / size.width);
    };
    return {key("width", &PictureSize::width, 1, limits::columns).needed(),
            key("height", &PictureSize::height, 1, limits::columns).readBy(readHeight).needed()};
}

/// At least one row is left to train on.
Key<Examples> testSetKey() {
    const auto read = [](const JsonField& field, Examples& examples) {
        TestSet& set = examples.testSet;
        field.withKeys({"first", "count"})["count"].need(set.count, 1, std::max(1, examples.count() - 1));
        field["first"].need(set.first, 0, examples.count() - set.count);
        if (examples.count() == 1)
            field.refuse(DataFileText::tr("no row is left to train on."));
    };
    const auto text = [](const Examples& examples) {
        const auto [first, count] = examples.testSet;
        return count == 0 ? json::Text() : json::Object().add("first", first).add("count", count).text();
    };
    return {"test_set", read, text};
}

Keys<Examples> descriptionKeys() {
    return {key("name", &Examples::name),
            namesKey("input_names", &Examples::inputNames,
                     [](const Examples& read) { return read.inputs.rows(); }),
            namesKey("target_names", &Examples::targetNames,
                     [](const Examples& read) { return read.targets.rows(); }),
            namesKey("class_names", &Examples::classNames,
                     [](const Examples& read) { return std::max<int>(2, read.targets.rows()); }),
            key("class_column", &Examples::classColumn),
            zeroLabelsKey(),
            objectKey("picture", &Examples::picture, pictureSizeKeys()).early(),
            testSetKey(),
            objectKey("generated", &Examples::recipe, recipeKeys()).early()};
}

void readDerivedInputs(const JsonField& field, DataEntry& data) {
    constexpr int mostDerived = 32;
    if (data.examples.picture && field.count(0, mostDerived) > 0)
        field.refuse(DataFileText::tr("pictures take no derived inputs."));
    for (const JsonField& item : field.items(0, mostDerived))
        data.preparation.derived.push_back(readDerived(item, data.examples.inputs.rows()));
}

json::Text derivedInputsText(const DataEntry& data) {
    QStringList names;
    for (const Derived& input : data.preparation.derived)
        names << nameOf(input);
    return names.isEmpty() ? json::Text() : json::of(names);
}

Keys<DataEntry> dataKeys(const JsonField& field, const DatasetPtr& shared) {
    Keys<DataEntry> keys = keysWithin(&DataEntry::examples, descriptionKeys());
    keys += keysWithin(&DataEntry::preparation, {key("scaling", &Preparation::scaling)});
    keys.append({"derived", readDerivedInputs, derivedInputsText});
    keys +=
        keysWithin(&DataEntry::preparation, {key("test_share", &Preparation::testShare, 0, 0.9),
                                             key("split_seed", &Preparation::splitSeed, 0, largestDataSeed)});
    return keys + keysWithin(&DataEntry::examples, rowKeys(field, shared ? &shared->examples() : nullptr));
}

} // namespace

QString nameOf(const Derived& derived) {
    const QString first = 'x' + QString::number(derived.first + 1);
    if (derived.kind == Derived::Sine)
        return "sin(" + first + ')';
    return first + (derived.first == derived.second ? "^2" : "*x" + QString::number(derived.second + 1));
}

DatasetPtr readData(const JsonField& field, const DatasetPtr& shared) {
    auto [examples, preparation] = readKeys(field, dataKeys(field, shared));
    if (!examples.inputs.areBytes())
        refuseTooManyValues(field, examples.count(),
                            examples.inputs.rows() + std::ssize(preparation.derived) +
                                examples.targets.rows());
    return std::make_shared<const Dataset>(std::move(examples), std::move(preparation));
}

json::Text dataText(const Dataset& data, const DatasetPtr& shared) {
    return textOfKeys(dataKeys({}, shared), {data.examples(), data.preparation()});
}

} // namespace downhill
