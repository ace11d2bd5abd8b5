#include "core/scene/rows_json.h"

#include "core/data/bundled.h"
#include "core/data/generators.h"
#include "core/data/pixel_bytes.h"
#include "core/explain/numbers.h"
#include "core/scene/pixel_packing.h"
#include "core/support/give_way.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"

namespace downhill {
namespace {

struct RowsText {
    Q_DECLARE_TR_FUNCTIONS(RowsText)
};

/// Each is named after its key.
enum class RowsForm { Numbers, Drawn, Packed, Bundled, Same };
constexpr std::array rowsFormKeys{"inputs", "drawn", "packed", "bundled", "same_rows"};

/// What stands for −1, 0 and 1 in a drawn picture.
constexpr QStringView inkMarks = u"-.#";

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
        giveWay(100.0 * width);
    }
    return matrix;
}

template <class Values>
json::Text rowsText(const Values& matrix) {
    QByteArrayList rows;
    std::vector<double> values(matrix.rows());
    for (int row = 0; row < matrix.cols(); ++row) {
        for (int k = 0; k < matrix.rows(); ++k)
            values[k] = matrix(k, row);
        rows << json::of(values);
        giveWay(200.0 * static_cast<double>(values.size()));
    }
    return json::list(rows);
}

bool canBeDrawn(const Inputs& pictures) {
    const auto pixels = pictures.middleCols(0, pictures.cols()).array().eval();
    return (pixels == 0 || pixels.abs() == 1).all();
}

RowsForm formOfRows(const Examples& examples, const Examples* shared) {
    constexpr int mostPixelsToRead = 50'000;
    if (bundleOf(examples))
        return RowsForm::Bundled;
    if (shared && hasManyRows(examples) && haveTheSameRows(examples, *shared))
        return RowsForm::Same;
    if (examples.picture && examples.inputs.size() <= mostPixelsToRead)
        return canBeDrawn(examples.inputs) ? RowsForm::Drawn : RowsForm::Numbers;
    return examples.picture && asBytesIfTheyFit(examples.inputs).areBytes() ? RowsForm::Packed
                                                                            : RowsForm::Numbers;
}

Matrix readDrawn(const JsonField& field, PictureSize size) {
    const int count = field.count(1, limits::rows);
    std::vector<double> values;
    for (int picture = 0; picture < count; ++picture) {
        for (const JsonField& line : field.at(picture).items(size.height, size.height)) {
            const QString marks = line.text();
            if (marks.size() != size.width ||
                !std::ranges::all_of(marks, [](QChar mark) { return inkMarks.contains(mark); }))
                line.expected(RowsText::tr("a line of length %1, with # for 1, a point for 0 and - for −1")
                                  .arg(size.width));
            for (const QChar mark : marks)
                values.push_back(static_cast<double>(inkMarks.indexOf(mark) - 1));
        }
        refuseTooManyValues(field, std::ssize(values), 1);
        giveWay(100.0 * size.height);
    }
    return Matrix::Map(values.data(), count, Eigen::Index{size.width} * size.height).transpose();
}

json::Text drawnText(const Examples& examples) {
    QByteArrayList pictures;
    for (int picture = 0; picture < examples.count(); ++picture) {
        QString lines = "[\"";
        for (int k = 0; k < examples.inputs.rows(); ++k) {
            if (k > 0 && k % examples.picture->width == 0)
                lines += "\",\n \"";
            lines += inkMarks[static_cast<int>(examples.inputs(k, picture)) + 1];
        }
        pictures << lines.toUtf8() + "\"]";
    }
    return json::list(pictures);
}

Inputs readPacked(const JsonField& field, PictureSize size) {
    QByteArrayList blocks;
    for (const JsonField& block : field.items(1, 100'000)) {
        blocks << block.text().toLatin1();
        giveWay();
    }
    try {
        return unpackedPictures(std::move(blocks), size);
    } catch (const InputError& error) {
        field.refuse(error.message());
    }
}

json::Text packedText(const Examples& examples) {
    QByteArrayList blocks = packedPictures(asBytesIfTheyFit(examples.inputs), *examples.picture);
    for (QByteArray& block : blocks)
        block = '"' + block + '"';
    return json::list(blocks);
}

/// A number for each picture is far shorter than a list of ten zeros and ones.
bool hasClassNumbers(const Examples& examples) {
    const auto targets = examples.targets.array();
    return examples.picture && examples.classNames.size() == targets.rows() &&
           (targets == 0 || targets == 1).all() && (targets.colwise().sum() == 1).all();
}

Matrix readClassNumbers(const JsonField& data, int rows) {
    const JsonField field = data["classes"];
    if (data["targets"].exists())
        field.refuse(RowsText::tr("“%1” stands in place of this key; give one or the other.").arg("targets"));
    const int classes = data["class_names"].count(2, limits::neuronsPerLayer);
    const std::vector<double> numbers = field.numbers(rows);
    refuseTooManyValues(field, rows, classes);
    Matrix targets(classes, rows);
    for (int row = 0; row < rows; ++row) {
        const bool isClass = fitsAByte(numbers[row]) && numbers[row] < classes;
        targets(isClass ? std::llround(numbers[row]) : field.at(row).whole(0, classes - 1), row) = 1;
    }
    return targets;
}

json::Text classNumbersText(const Examples& examples) {
    const Vector numbers =
        examples.targets.transpose() *
        Vector::LinSpaced(examples.targets.rows(), 0, static_cast<double>(examples.targets.rows() - 1));
    return json::of(numbers);
}

std::optional<RowsForm> formGiven(const JsonField& data) {
    std::optional<RowsForm> given;
    for (const char* const& name : rowsFormKeys) {
        if (!data[name].exists())
            continue;
        if (given)
            data[name].refuse(RowsText::tr("“%1” stands in place of this key; give one or the other.")
                                  .arg(rowsFormKeys.at(static_cast<std::size_t>(*given))));
        given = static_cast<RowsForm>(&name - rowsFormKeys.data());
    }
    return given;
}

Inputs readInputsIn(const JsonField& data, RowsForm form, const std::optional<PictureSize>& size) {
    if (form == RowsForm::Numbers)
        return readRows(data["inputs"], data["inputs"].count(1, limits::rows));
    if (!size)
        data["picture"].expected(RowsText::tr("the pictures’ “width” and “height”"));
    return form == RowsForm::Drawn ? Inputs(readDrawn(data["drawn"], *size))
                                   : readPacked(data["packed"], *size);
}

/// Rows that are given count for more than the recipe, which another system's sine might round differently.
void readAllRows(const JsonField& data, const Examples* shared, Examples& examples) {
    const std::optional<RowsForm> form = formGiven(data);
    const std::optional<PictureSize> size = examples.picture;
    if (form == RowsForm::Bundled || form == RowsForm::Same || (!form && examples.recipe)) {
        for (const char* name : {"targets", "classes"})
            if (data[name].exists())
                data[name].refuse(RowsText::tr("there are no “inputs” to go with them."));
        if (form == RowsForm::Same && !(data["same_rows"].flag() && shared))
            data["same_rows"].refuse(RowsText::tr("only a pinned run can have the rows of its scene."));
        if (form == RowsForm::Same)
            std::tie(examples.inputs, examples.targets) = std::tie(shared->inputs, shared->targets);
        else
            examples = form ? examplesOf(data["bundled"].choice<Bundle>()) : generate(*examples.recipe);
    } else {
        examples.inputs = readInputsIn(data, form.value_or(RowsForm::Numbers), size);
        examples.targets = data["classes"].exists() ? readClassNumbers(data, examples.count())
                                                    : readRows(data["targets"], examples.count());
    }
    if (!size)
        return;
    if (Eigen::Index{size->width} * size->height != examples.inputs.rows())
        data["picture"].refuse(
            RowsText::tr("width times height must be the number of inputs, %1.").arg(examples.inputs.rows()));
    examples.picture = size;
    examples.inputs = asBytesIfTheyFit(examples.inputs);
}

} // namespace

void refuseTooManyValues(const JsonField& field, std::int64_t rows, std::int64_t columns) {
    if (rows * columns > limits::values)
        field.refuse(RowsText::tr("rows times columns come to more than the limit of %1.")
                         .arg(countText(limits::values)));
}

bool hasManyRows(const Examples& examples) {
    return examples.inputs.size() + examples.targets.size() > 50'000 && !bundleOf(examples);
}

Keys<Examples> rowKeys(const JsonField& data, const Examples* shared) {
    const auto readWithTheRest = [](const JsonField&, Examples&) {};
    const auto inForm = [&](RowsForm form, json::Text (*text)(const Examples&)) {
        return Key<Examples>{rowsFormKeys.at(static_cast<std::size_t>(form)), readWithTheRest,
                             [=](const Examples& examples) {
                                 return formOfRows(examples, shared) == form ? text(examples) : json::Text();
                             }};
    };
    const auto targetsText = [shared](bool asClassNumbers) {
        return [=](const Examples& examples) {
            if (formOfRows(examples, shared) >= RowsForm::Bundled ||
                hasClassNumbers(examples) != asClassNumbers)
                return json::Text();
            return asClassNumbers ? classNumbersText(examples) : rowsText(examples.targets);
        };
    };
    return {inForm(RowsForm::Numbers, [](const Examples& examples) { return rowsText(examples.inputs); })
                .readBy([=](const JsonField&, Examples& examples) { readAllRows(data, shared, examples); })
                .needed()
                .early(),
            inForm(RowsForm::Drawn, drawnText),
            inForm(RowsForm::Packed, packedText),
            inForm(RowsForm::Bundled, [](const Examples& examples) { return json::of(examples.bundled); }),
            inForm(RowsForm::Same, [](const Examples&) { return json::of(true); }),
            {"targets", readWithTheRest, targetsText(false)},
            {"classes", readWithTheRest, targetsText(true)}};
}

} // namespace downhill
