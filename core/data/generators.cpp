#include "core/data/generators.h"

#include "core/support/random.h"

#include <QCoreApplication>

#include <cmath>
#include <numbers>

namespace downhill {
namespace {

struct DataText {
    Q_DECLARE_TR_FUNCTIONS(DataText)
};

using std::numbers::pi;

struct GeneratedRow {
    double x1;
    double x2;
    double target; ///< an amount, or the number of a class
};

GeneratedRow amountRow(const Recipe& recipe, Random& random) {
    const double x1 = random.uniform(-2, 2);
    const double x2 = random.uniform(-2, 2);
    const double noise = recipe.noise * random.bell();
    const auto bump = [&](double atX, double atY) {
        return std::exp(-1.5 * (std::pow(x1 - atX, 2) + std::pow(x2 - atY, 2)));
    };
    switch (recipe.shape) {
    case Shape::Line: return {x1, 0, 0.8 * x1 + 0.5 + 2 * noise};
    case Shape::Sine: return {x1, 0, std::sin(pi * x1 * 0.75) + noise};
    case Shape::Plane: return {x1, x2, 0.5 * x1 - 0.3 * x2 + noise};
    default: return {x1, x2, bump(-1, -1) + bump(1, 1) - bump(-1, 1) - bump(1, -1) + noise};
    }
}

/// Where a row lies before any noise. Rows take the classes in turn.
GeneratedRow classRow(const Recipe& recipe, int row, Random& random) {
    const double kind = row % 2;
    const double side = 2 * kind - 1;
    const double apart = recipe.separation;
    const auto polar = [](double radius, double angle, double target) {
        return GeneratedRow{radius * std::cos(angle), radius * std::sin(angle), target};
    };
    switch (recipe.shape) {
    case Shape::Blobs: return {side * apart, side * apart, kind};
    // Measured from the average fruit, so that a line through the origin tells the kinds apart.
    case Shape::Fruit: return {0.8 * side * apart, -0.6 * side * apart, kind};
    case Shape::Quadrants: {
        const double half = row % 4 < 2 ? 1 : -1;
        const double gap = 0.15 * apart;
        const double x1 = half * random.uniform(gap, 2);
        return {x1, half * side * random.uniform(gap, 2), kind};
    }
    case Shape::Circle: {
        const double radius = kind == 1 ? std::sqrt(random.uniform()) : random.uniform(1, 1.6) + 0.4 * apart;
        return polar(radius, random.uniform(0, 2 * pi), kind);
    }
    case Shape::Moons: {
        const GeneratedRow arc = polar(1.2, random.uniform(0, pi), kind);
        return {side * (0.6 - arc.x1), -side * (arc.x2 - 0.9 + 0.6 * apart), kind};
    }
    case Shape::Spiral: {
        const double along = 0.06 + 0.94 * (row - kind) / recipe.count;
        return polar(2 * along, 3.5 * pi * along + kind * pi * std::min(apart, 1.0), kind);
    }
    case Shape::ThreeClasses: return polar(1.2 * apart, pi / 2 + 2 * pi * (row % 3) / 3, row % 3);
    default: break;
    }
    const bool a = row % 4 >= 2;
    const bool b = row % 2 == 1;
    const bool truth = recipe.shape == Shape::And ? a && b : (recipe.shape == Shape::Or ? a || b : a != b);
    return {a ? apart : 0, b ? apart : 0, truth ? 1.0 : 0.0};
}

/// How far a noise of 1 scatters a shape's rows. Clouds are all noise; outlines can bear little.
double scatterOf(Shape shape) {
    const bool isCloud = shape == Shape::Blobs || shape == Shape::Fruit || shape == Shape::ThreeClasses;
    return isCloud ? 2 : shape == Shape::Spiral ? 0.4 : 0.8;
}

double measured(double value) {
    return std::round(value * 100) / 100 + 0.0;
}

} // namespace

Examples generate(const Recipe& recipe) {
    const Shape shape = recipe.shape;
    const int classes = shape == Shape::ThreeClasses ? 3 : 2;
    Examples examples{titleOf(shape), Matrix(shape <= Shape::Sine ? 1 : 2, recipe.count),
                      Matrix(classes == 3 ? 3 : 1, recipe.count)};
    examples.recipe = recipe;
    if (shape == Shape::Fruit) {
        examples.inputNames = {DataText::tr("yellowness"), DataText::tr("roundness")};
        examples.classNames = {DataText::tr("apple"), DataText::tr("pear")};
    } else if (classes == 3) {
        examples.classNames = {"A", "B", "C"};
    }
    Matrix& inputs = examples.inputs.edit();
    Random random(recipe.seed);
    Random lots(recipe.seed, 1); // apart, so that flipping labels moves no row
    for (int row = 0; row < recipe.count; ++row) {
        GeneratedRow made = hasClasses(shape) ? classRow(recipe, row, random) : amountRow(recipe, random);
        if (hasClasses(shape)) {
            made.x1 += scatterOf(shape) * recipe.noise * random.bell();
            made.x2 += scatterOf(shape) * recipe.noise * random.bell();
            const int shift = 1 + lots.below(classes - 1);
            made.target = lots.uniform() < recipe.flipped ? (static_cast<int>(made.target) + shift) % classes
                                                          : made.target;
        }
        for (int k = 0; k < inputs.rows(); ++k)
            inputs(k, row) = measured(k == 0 ? made.x1 : made.x2);
        if (classes == 3)
            examples.targets(static_cast<int>(made.target), row) = 1;
        else
            examples.targets(0, row) = measured(made.target);
    }
    return examples;
}

Recipe usualRecipe(Shape shape) {
    switch (shape) {
    case Shape::Line: return {shape, 20, 0.15};
    case Shape::Sine: return {shape, 60, 0.1};
    case Shape::Blobs:
    case Shape::ThreeClasses: return {shape, 150, 0.25};
    // The kinds overlap: only then does a sigmoid neuron's error have a true minimum.
    case Shape::Fruit: return {shape, 80, 0.5, 72};
    case Shape::And:
    case Shape::Or:
    case Shape::Xor: return {shape, 4, 0};
    default: return {shape, 250, 0.1};
    }
}

QString titleOf(Shape shape) {
    const QString titles[] = {DataText::tr("Line"),
                              DataText::tr("Sine"),
                              DataText::tr("Plane"),
                              DataText::tr("Bumps"),
                              DataText::tr("Two blobs"),
                              DataText::tr("Apples and pears"),
                              "AND",
                              "OR",
                              "XOR",
                              DataText::tr("Quadrants"),
                              DataText::tr("Circle"),
                              DataText::tr("Moons"),
                              DataText::tr("Spiral"),
                              DataText::tr("Three classes")};
    static_assert(std::size(titles) == Names<Shape>::all.size());
    return titles[static_cast<int>(shape)];
}

} // namespace downhill
