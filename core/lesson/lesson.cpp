#include "core/lesson/lesson.h"

namespace downhill {
namespace {

bool isWithin(double typed, double wanted, double within) {
    return std::abs(typed - wanted) <= within + 1e-9 * std::abs(wanted);
}

} // namespace

bool Question::accepts(double typed) const {
    return answer && isWithin(typed, *answer, within);
}

const Question::Miss* Question::missFor(double typed) const {
    const auto miss = std::ranges::find_if(
        misses, [&](const Miss& known) { return !known.draft && isWithin(typed, known.answer, within); });
    return miss == misses.end() ? nullptr : &*miss;
}

const Task::Slip* Task::slipIn(const Scene& scene, const Frame& frame) const {
    const auto slip =
        std::ranges::find_if(slips, [&](const Slip& known) { return holds(known.when, scene, frame); });
    return slip == slips.end() ? nullptr : &*slip;
}

Scene Lesson::sceneOf(int page) const {
    Scene scene = pages[page].scene;
    if (scene.title.isEmpty())
        scene.title = pages[page].title;
    return scene;
}

std::optional<int> placeAfterEdit(int page, const Lesson& before, const Lesson& after) {
    const auto changed = std::ranges::mismatch(before.pages, after.pages).in1 - before.pages.begin();
    const auto added = static_cast<int>(std::ssize(after.pages) - std::ssize(before.pages));
    if (page < changed)
        return page;
    if (added != 0)
        return page + added < changed ? std::nullopt : std::optional(page + added);
    const int neighbour = page == changed ? page + 1 : page - 1;
    const bool isSwapped = page <= changed + 1 && neighbour < std::ssize(after.pages) &&
                           after.pages[neighbour] == before.pages[page] &&
                           after.pages[page] == before.pages[neighbour];
    return isSwapped ? neighbour : page;
}

QStringList controlIds() {
    static const QStringList all =
        QString("rate units randomStart shape count noise scaling testShare formula hiddenActivation "
                "activationChoice loss initial biases parameters rule beta1 batch shuffle l2 stepLimit "
                "lossChange lossBelow patience overlay lantern arrowField batchSurface pinThisRun "
                "raceRates raceBatches raceOptimisers")
            .split(' ');
    return all;
}

QStringList extraIds() {
    static const QStringList all =
        QString("transport error phases best forecast views layers value frozen axes explainGradient "
                "output target deltas vector slope secant gateStepper addLayer editNetwork neuronMaps "
                "nudgeValues otherSide squares editPoints gradient cut logHeight logError allActivations "
                "matrixForm nextPath startAsking fewerDigits moreDigits toBestStep wrongRows addRow "
                "removeRow answerRows pin scoreTraining plotX line hiddenLayer hiddenX trainingPictures "
                "picturesSurface misreadTraining allMisread")
            .split(' ');
    return all;
}

} // namespace downhill
