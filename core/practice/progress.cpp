#include "core/practice/progress.h"

#include "core/practice/marking.h"
#include "core/practice/variants.h"
#include "core/scene/homework_terms.h"
#include "core/scene/terrain.h"

namespace downhill {
namespace {

/// While asking, a step that is already done is begun again.
std::optional<std::size_t> recordOf(const Practice& practice, const Exercise& exercise) {
    for (std::size_t index = practice.work.size(); index-- > 0;) {
        const Work& work = practice.work[index];
        if (isWorkOn(work, exercise) && (!practice.asking || work.count(Answer::Open) > 0))
            return index;
    }
    return std::nullopt;
}

void closeOpenAnswers(Work& work, Answer::State state) {
    for (Answer& answer : work.answers)
        if (answer.state == Answer::Open)
            answer.state = state;
}

/// Once the run is free it can show the answers of any exercise that was left, so none can be taken up again.
void endAsking(Practice& practice) {
    practice.asking = false;
    for (Work& work : practice.work)
        closeOpenAnswers(work, Answer::Skipped);
}

std::vector<AcceptedAnswer> acceptedIn(const Work& work, const Exercise& exercise) {
    std::vector<AcceptedAnswer> accepted;
    for (int index = 0, open = openQuestion(work); index < open; ++index)
        if (const Answer& answer = work.answers[index];
            answer.state == Answer::Right && !answer.attempts.empty())
            accepted.push_back({&exercise.questions[index], answer.attempts.back().value});
    return accepted;
}

void changeWork(Scene& scene, const Exercise& exercise,
                const std::function<void(Work&, Answer&, const Query&)>& change) {
    if (!isAsking(scene) || awaitsName(scene) || !isExerciseOf(scene, exercise))
        return;
    Practice& practice = *scene.practice;
    const auto record = recordOf(practice, exercise);
    Work& work = record ? practice.work[*record] : practice.work.emplace_back(*workOn(practice, exercise));
    work.decimals = record ? std::min(work.decimals, checkedDecimals(scene)) : checkedDecimals(scene);
    const int open = openQuestion(work);
    change(work, work.answers[open], exercise.questions[open]);
    if (work.count(Answer::Open) == 0) {
        scene.position.phase = exercise.questions.back().phase;
        endAsking(practice);
    }
}

} // namespace

bool isExerciseOf(const Scene& scene, const Exercise& exercise) {
    const Frame& frame = *exercise.frame;
    const bool isLeftBehind = !scene.pinned.empty() && frame.step() < scene.position.step; // in a race
    return scene.practice && exercise.topics == scene.practice->topics &&
           (frame.step() == scene.position.step || isLeftBehind) &&
           !frame.plan->firstDifference(scene.plan) &&
           frame.next->followed == std::min(scene.display.followed, frame.next->batchSize - 1);
}

bool isWorkOn(const Work& work, const Exercise& exercise) {
    return work.step == exercise.frame->step() && work.given.matches(exercise.given) &&
           std::ranges::equal(work.answers, exercise.questions, {}, &Answer::name, &Query::name);
}

std::optional<Work> workOn(const Practice& practice, const Exercise& exercise) {
    if (const auto record = recordOf(practice, exercise))
        return practice.work[*record];
    if (!practice.asking)
        return std::nullopt;
    Work work{exercise.frame->step(), exercise.given, {}};
    for (const Query& question : exercise.questions)
        work.answers.push_back({question.name});
    return work;
}

int openQuestion(const Work& work) {
    return static_cast<int>(std::ranges::find(work.answers, Answer::Open, &Answer::state) -
                            work.answers.begin());
}

const HomeworkTerms* termsInForce(const Scene& scene) {
    return isOpenHomework(scene) ? termsOf(scene) : nullptr;
}

int checkedDecimals(const Scene& scene) {
    const HomeworkTerms* terms = termsInForce(scene);
    return terms ? terms->decimals : scene.display.decimals;
}

std::optional<int> attemptsLeft(const Scene& scene, const Work& work) {
    const HomeworkTerms* terms = termsInForce(scene);
    if (!terms)
        return std::nullopt;
    const int open = openQuestion(work);
    return terms->attemptsAt(open) - static_cast<int>(work.answers[open].attempts.size());
}

Known earnedBy(const Work& work, const Exercise& exercise, int phase) {
    const int open = openQuestion(work);
    if (phase < exercise.questions[open].phase)
        return {exercise.phases, phase};
    std::vector<Symbol> found;
    for (const Answer& answer : std::span(work.answers).first(open))
        found.push_back(answer.name);
    return {exercise.phases, exercise.questions[open].phase, found};
}

void startAsking(Scene& scene) {
    if (!scene.practice)
        scene.practice.emplace();
    scene.practice->asking = true;
    scene.display.unit = Unit::Phase;
    scene.display.enlarged.reset();
}

void anotherExercise(Scene& scene, std::uint32_t seed) {
    scene = Variants(scene, seed).next();
    startAsking(scene);
}

void giveAnswer(Scene& scene, const Exercise& exercise, double value) {
    changeWork(scene, exercise, [&](Work& work, Answer& answer, const Query& question) {
        answer.attempts.push_back(
            markAnswer(*exercise.frame, question, value, checkedDecimals(scene), acceptedIn(work, exercise)));
        if (answer.attempts.back().slip == Slip::None)
            answer.state = Answer::Right;
        else if (attemptsLeft(scene, work).value_or(1) <= 0)
            answer.state = Answer::Shown;
    });
}

void takeHint(Scene& scene, const Exercise& exercise) {
    changeWork(scene, exercise,
               [&scene](Work&, Answer& answer, const Query&) { answer.hinted = scene.practice->hints; });
}

void showAnswer(Scene& scene, const Exercise& exercise) {
    changeWork(scene, exercise, [](Work&, Answer& answer, const Query&) { answer.state = Answer::Shown; });
}

void guessLanding(Scene& scene, const Exercise& exercise, const PlanePoint& point) {
    if (!isFitted(scene.surface))
        return;
    changeWork(scene, exercise, [&](Work& work, Answer&, const Query&) {
        const Frame& frame = *exercise.frame;
        const Terrain terrain = terrainOf(frame.problem(), scene.surface, frame.parameters());
        work.guess = {point, markGuess(frame, terrain.plane, terrain.region, point),
                      work.guess ? work.guess->tries + 1 : 1};
    });
}

void stopAsking(Scene& scene, const Exercise* exercise) {
    if (awaitsName(scene) || (exercise && !isExerciseOf(scene, *exercise)))
        return;
    const Position here = scene.position;
    if (exercise)
        changeWork(scene, *exercise,
                   [](Work& work, Answer&, const Query&) { closeOpenAnswers(work, Answer::Shown); });
    scene.position = here;
    if (scene.practice)
        endAsking(*scene.practice);
}

} // namespace downhill
