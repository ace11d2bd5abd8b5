#pragma once

#include "core/data/inputs.h"
#include "core/support/names.h"

#include <QMap>

#include <array>
#include <cstdint>

namespace downhill {

enum class Shape {
    Line,
    Sine,
    Plane,
    Bumps,
    Blobs,
    Fruit,
    And,
    Or,
    Xor,
    Quadrants,
    Circle,
    Moons,
    Spiral,
    ThreeClasses
};
template <>
struct Names<Shape> {
    static constexpr auto all =
        std::to_array({"line", "sine", "plane", "bumps", "blobs", "fruit", "and", "or", "xor", "quadrants",
                       "circle", "moons", "spiral", "three-classes"});
};

/// How generated examples were made.
struct Recipe {
    static constexpr int mostRows = 1'000'000;

    Shape shape = Shape::Fruit;
    int count = 200;
    double noise = 0.1;
    std::uint32_t seed = 1;
    double separation = 1; ///< of the classes; 1 is their usual distance
    double flipped = 0;    ///< the share of rows with a wrong label

    bool operator==(const Recipe&) const = default;
};

/// Of a picture, whose inputs go row by row from the top left.
struct PictureSize {
    int width = 0;
    int height = 0;

    int pixels() const { return width * height; }
    bool operator==(const PictureSize&) const = default;
};

/// Examples that come with the data to be held out, and stand together.
struct TestSet {
    int first = 0;
    int count = 0;

    bool contains(int example) const { return example >= first && example < first + count; }
    bool operator==(const TestSet&) const = default;
};

/// Rows as the user knows them, in their own units.
struct Examples {
    QString name;
    Inputs inputs;                     ///< a matrix row per input, a column per example
    Matrix targets;                    ///< likewise
    QStringList inputNames;            ///< one each, or none at all
    QStringList targetNames;           ///< one each, or none at all
    QStringList classNames;            ///< what the targets stand for, if known
    std::optional<Recipe> recipe = {}; ///< none once a row has been changed by hand
    QString classColumn = {};          ///< the table's column of classes, if each has become a target
    /// A column of two labels becomes one value, named after the second. These are the first, by that name.
    QMap<QString, QString> zeroLabels = {};
    std::optional<PictureSize> picture = {};
    TestSet testSet = {}; ///< if it has any rows, they take the place of a held-out share
    QString bundled = {}; ///< the name of a data set that comes with Downhill, until a row is changed

    int count() const { return inputs.cols(); }

    /// Replaces a row, or with `row` = count() adds one. `values` has its inputs and then its targets.
    void setRow(int row, const std::vector<double>& values);
    void removeRow(int row);
    /// These are given in order.
    void keepRows(std::span<const int> rows);
    std::vector<double> row(int row) const;
    /// They are no longer what a recipe or a bundled name stands for.
    void noteEdited();
};

/// Whatever they are called.
bool haveTheSameRows(const Examples& a, const Examples& b);

/// Stands between a column's name and a label in the name of a value that is 1 for that label and else 0.
constexpr QStringView labelJoint = u" = ";

} // namespace downhill
