#include "core/pictures/letters.h"

#include "core/data/pixel_bytes.h"
#include "core/explain/symbols.h"
#include "core/pictures/ink.h"
#include "core/scene/edits.h"
#include "core/support/random.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct LettersText {
    Q_DECLARE_TR_FUNCTIONS(LettersText)
};

QStringList classNamesOf(const Problem& problem) {
    QStringList names;
    for (int index = 0; index < problem.data()->classCount(); ++index)
        names << classLabel(problem, index);
    return names;
}

/// Classes keep their places as far as they can: a new one takes the place of one that has gone.
QStringList classesAfter(QStringList classes, const Alphabet& alphabet) {
    const auto isUnused = [&alphabet](const QString& name) {
        return std::ranges::count(alphabet.letters, name, &Alphabet::Letter::name) == 0;
    };
    for (const Alphabet::Letter& letter : alphabet.letters) {
        if (classes.contains(letter.name))
            continue;
        if (const auto vacant = std::ranges::find_if(classes, isUnused); vacant != classes.end())
            *vacant = letter.name;
        else
            classes << letter.name;
    }
    for (auto index = classes.size() - 1; index >= 0 && classes.size() > 2; --index)
        if (isUnused(classes[index]))
            classes.removeAt(index);
    return classes;
}

Examples examplesOfAlphabet(const Alphabet& alphabet, const QStringList& classes, int outputs,
                            double lowTarget) {
    const auto count = static_cast<int>(alphabet.letters.size());

    Matrix inputs(alphabet.size.pixels(), count);
    Matrix targets = Matrix::Constant(outputs, count, lowTarget);
    for (int i = 0; i < count; ++i) {
        const Alphabet::Letter& letter = alphabet.letters[i];
        for (int k = 0; k < inputs.rows(); ++k)
            inputs(k, i) = letter.cells[k] ? 1 : (alphabet.bipolar ? -1 : 0);
        if (const auto output = classes.indexOf(letter.name) - (outputs == 1 ? 1 : 0); output >= 0)
            targets(output, i) = 1;
    }
    Examples examples;
    examples.inputs = asBytesIfTheyFit(std::move(inputs));
    examples.targets = std::move(targets);
    examples.classNames = classes;
    examples.picture = alphabet.size;
    return examples;
}

} // namespace

void Alphabet::resize(const PictureSize& wanted) {
    // The middle of each new cell looks up the old one, the same way from either edge, to keep symmetry.
    const auto source = [](int place, int count, int oldCount) {
        const int near = (2 * std::min(place, count - 1 - place) + 1) * oldCount / (2 * count);
        return 2 * place < count ? near : oldCount - 1 - near;
    };
    for (Letter& letter : letters) {
        std::vector<bool> cells;
        for (int y = 0; y < wanted.height; ++y)
            for (int x = 0; x < wanted.width; ++x)
                cells.push_back(letter.cells[source(y, wanted.height, size.height) * size.width +
                                             source(x, wanted.width, size.width)]);
        letter.cells = std::move(cells);
    }
    size = wanted;
}

void Alphabet::addBlank() {
    const QString usual = LettersText::tr("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    for (int index = 0;; ++index) {
        const QString name = index < usual.size() ? usual.mid(index, 1) : QString::number(index + 1);
        if (std::ranges::count(letters, name, &Letter::name) == 0)
            return letters.push_back(
                {std::vector<bool>(static_cast<std::size_t>(size.width) * size.height), name});
    }
}

void Alphabet::addNoisyCopy(int index) {
    const int cells = size.pixels();
    const Letter& original = letters[index];
    Random random(letters.size(), index);
    Letter copy = original;
    for (int attempt = 0; attempt < 50 && std::ranges::count(letters, copy.cells, &Letter::cells) > 0;
         ++attempt) {
        copy = original;
        for (int flipped = 0; flipped < std::max(1, (cells + 6) / 12);)
            if (const int cell = random.below(cells); copy.cells[cell] == original.cells[cell]) {
                copy.cells[cell].flip();
                ++flipped;
            }
    }
    letters.insert(letters.begin() + index + 1, std::move(copy));
}

std::optional<Alphabet> alphabetOf(const Problem& problem) {
    if (!problem.hasPictures())
        return std::nullopt;
    const Dataset& data = *problem.data();
    if (data.classCount() == 0 || data.examples().count() > Alphabet::mostLetters || !isGrid(data))
        return std::nullopt;
    const Ink ink = inkOf(data);
    Alphabet alphabet{*data.examples().picture, {}, ink.blank < 0};
    for (int example = 0; example < data.examples().count(); ++example) {
        Alphabet::Letter& letter = alphabet.letters.emplace_back();
        letter.name = classLabel(problem, *classOfExample(data, example));
        for (const double pixel : pixelsOf(data, example))
            letter.cells.push_back(ink.shareOf(pixel) > 0.5);
    }
    return alphabet;
}

void setAlphabet(Scene& scene, const Alphabet& alphabet) {
    const Problem old = scene.plan.problem;
    const QStringList before = classNamesOf(old);
    const QStringList classes = classesAfter(before, alphabet);
    if (alphabet.letters.empty() || classes.size() > Alphabet::mostClasses)
        return;
    const bool sharesOutput = classes.size() == 2 && old.data()->targetCount() != 2;
    Examples examples = examplesOfAlphabet(
        alphabet, classes, sharesOutput ? 1 : static_cast<int>(classes.size()), old.classes().from);
    examples.name = old.data()->examples().name;

    Preparation preparation = old.data()->preparation();
    std::vector<int> inputPlaces;
    if (alphabet.size != *old.data()->examples().picture) {
        inputPlaces.assign(old.data()->inputCount(), -1);
        preparation.derived.clear();
        scene.display.sketch.reset();
    }
    std::vector<int> outputPlaces;
    for (int j = 0; j < old.data()->targetCount() && classes.size() != before.size(); ++j)
        outputPlaces.push_back(classes.size() == 2 ? -1
                                                   : static_cast<int>(classes.indexOf(
                                                         before[old.data()->targetCount() == 1 ? 1 : j])));
    const bool startsAtZero = scene.plan.start.isZero(0);
    setData(scene, std::make_shared<const Dataset>(std::move(examples), std::move(preparation)), inputPlaces,
            outputPlaces);
    if (startsAtZero)
        scene.plan.start.setZero();
}

Scene lettersScene() {
    Alphabet alphabet;
    alphabet.addBlank();
    alphabet.addBlank();
    Scene scene;
    scene.title = LettersText::tr("My letters");
    scene.notes =
        LettersText::tr("Draw each letter by clicking its cells, and name its class. Add more letters, "
                        "or copies with a few cells flipped. Then press Play.");
    const auto data = std::make_shared<const Dataset>(
        examplesOfAlphabet(alphabet, {alphabet.letters[0].name, alphabet.letters[1].name}, 1, 0));
    Plan& plan = scene.plan;
    plan.problem = Fitting{data, Network(data->inputCount(), {{1, Activation::Step, true}})};
    plan.initial = Initial::Zeros;
    plan.start.setZero(plan.problem.parameterCount());
    setRule(plan.training, Rule::Perceptron);
    plan.training.rate = 1;
    scene.stop.steps = 5000;
    scene.surface = SurfaceAxes::defaultFor(plan);
    scene.display.views = {ViewId::Letters, ViewId::Pictures};
    return scene;
}

} // namespace downhill
