#include "app/course/tutor.h"

#include "app/course/rewording.h"
#include "app/files/file_commands.h"
#include "core/lesson/built_in.h"
#include "core/lesson/step_values.h"
#include "core/support/second_language.h"

#include <QScopedValueRollback>

namespace downhill {
namespace {

bool hasEdits(const Scene& scene, const Scene& set) {
    return scene.plan != set.plan || scene.stop != set.stop || scene.pinned != set.pinned ||
           scene.practice != set.practice || (!scene.surface.fitted && scene.surface != set.surface);
}

/// Hiding what lies ahead is the page's doing, and not the student's.
bool hasMoved(const Scene& scene, const Scene& set) {
    Display display = scene.display;
    display.pathAhead = set.display.pathAhead;
    return scene.position != set.position || display != set.display;
}

void bringIntoCurrentLanguage(PageWork& work, const Origin& origin) {
    if (work.language == currentLanguage() || !isBuiltIn(*origin.lesson))
        return;
    Scene before;
    SecondLanguage(work.language).speak([&] {
        before = builtInLesson(origin.lesson->source)->sceneOf(origin.page);
    });
    reword(work.scene, before, origin.lesson->sceneOf(origin.page));
}

} // namespace

Tutor::Tutor(Session& session, FileCommands& files)
    : session_(session), document_(session.document()), files_(files) {
    connect(&document_, &Document::aboutToOpen, this, &Tutor::noteWork);
    connect(&document_, &Document::opened, this, &Tutor::arriveOnPage);
    connect(&document_, &Document::originChanged, this, &Tutor::followOrigin);
    connect(&session, &Session::momentChanged, this, &Tutor::observe);
    connect(&session, &Session::goalPassed, this, [this] {
        PageProgress progress = document_.progress();
        progress.taskDone = true;
        progress.warning.clear();
        record(progress);
    });
}

void Tutor::recall(const PagesDone& done, const Origin& lastPage) {
    guidance_.done = done;
    last_ = lastPage;
    publish();
}

void Tutor::open(const LessonPtr& lesson, int page) {
    files_.openBuiltIn(lesson->sceneOf(page), {.lesson = lesson, .page = page});
}

void Tutor::openAfresh(const LessonPtr& lesson, int page) {
    const QScopedValueRollback afresh(afresh_, true);
    open(lesson, page);
}

void Tutor::reword(const Origin& origin) {
    PageProgress progress = document_.progress();
    if (origin.lesson && origin.lesson->pages[origin.page].question)
        progress.restate(*origin.lesson->pages[origin.page].question);
    document_.setOrigin(origin, progress);
}

void Tutor::revise(const Origin& origin) {
    const auto choicesOf = [](const Page& page) {
        return page.question ? std::ssize(page.question->choices) : -1;
    };
    const Page& page = origin.lesson->pages[origin.page];
    if (choicesOf(page) == choicesOf(*document_.page()) && page.task == document_.page()->task)
        reword(origin);
    else
        document_.setOrigin(origin);
}

void Tutor::setPresenting(bool presenting) {
    if (presenting == hall_.has_value())
        return;
    noteWork();
    hall_.reset();
    if (presenting) {
        hall_.emplace(false).keepWith(writer_);
        noted_ = {};
    } else if (document_.page()) {
        notebook_.turnLeaf(document_.origin());
    }
}

void Tutor::keepWith(SpareWriter& writer) {
    writer_ = &writer;
    notebook_.keepWith(writer_);
    if (hall_)
        hall_->keepWith(writer_);
}

void Tutor::noteWork() {
    const Page* page = document_.page();
    const PageProgress& progress = document_.progress();
    if (!page || (noted_ == std::pair(document_.scene(), progress) && !hasFailedToKeep()))
        return;
    noted_ = {document_.scene(), progress};
    const Origin origin = document_.origin();
    const bool isEdited = hasEdits(session_.scene(), page->scene);
    if (isEdited || progress.predicted || progress.taskDone || hasMoved(session_.scene(), page->scene) ||
        notebook().has(origin))
        notebook().note(origin, {session_.sceneToKeep(), progress}, isEdited);
}

void Tutor::arriveOnPage(bool byHistory) {
    if (!document_.page())
        return;
    if (byHistory) // to an earlier visit, which must not be written over a later one
        notebook().turnLeaf(document_.origin());
    else if (afresh_)
        notebook().forget(document_.origin());
    else
        restoreWork();
}

bool Tutor::restoreWork() {
    std::optional<PageWork> work = document_.page() ? notebook().find(document_.origin()) : std::nullopt;
    if (!work)
        return false;
    bringIntoCurrentLanguage(*work, document_.origin());
    if (const auto& question = document_.page()->question)
        work->progress.restate(*question);
    document_.restate(std::move(work->scene));
    document_.recordProgress(work->progress);
    noted_ = {document_.scene(), document_.progress()};
    return true;
}

void Tutor::takeUpWork() {
    if (!restoreWork())
        return;
    publish();
    session_.refresh();
}

/// It opens at the first page that is still to do.
void Tutor::openLesson(const QString& id) {
    const LessonPtr lesson = builtInLesson(id);
    int page = 0;
    const int count = static_cast<int>(lesson->pages.size());
    while (page < count && guidance_.done.value(id).contains(keyOfPage(*lesson, page)))
        ++page;
    open(lesson, page < count ? page : 0);
}

void Tutor::turnTo(int page) {
    const LessonPtr lesson = guidance_.lesson;
    if (!lesson || page < 0 || page == guidance_.pageIndex)
        return;
    if (page < std::ssize(lesson->pages))
        return open(lesson, page);
    if (const QString next = lessonAfter(*lesson); !next.isEmpty())
        return open(builtInLesson(next), 0);
    leave();
}

void Tutor::restartPage() {
    if (const LessonPtr lesson = guidance_.lesson)
        openAfresh(lesson, guidance_.pageIndex);
}

void Tutor::leave() {
    noteWork();
    document_.setOrigin({});
    session_.changeDisplay([](Display& display) {
        display.views.clear();
        display.pathAhead = true;
    });
}

void Tutor::resume() {
    if (last_.lesson)
        return open(inCurrentLanguage(last_.lesson), last_.page);
    const std::vector<LessonEntry> entries = builtInLessons();
    const auto unfinished = std::ranges::find_if(entries, [this](const LessonEntry& entry) {
        return !entry.isFinished(guidance_.done.value(entry.id));
    });
    openLesson((unfinished == entries.end() ? entries.front() : *unfinished).id);
}

void Tutor::showAllControls(bool all) {
    if (all == document_.showsAll())
        return;
    document_.showAll(all);
    publish();
    session_.refresh();
}

void Tutor::choose(int choice) {
    respond(
        [choice](PageProgress& progress, const Question& question) { progress.choose(question, choice); });
}

void Tutor::answer(double typed) {
    respond([typed](PageProgress& progress, const Question& question) { progress.answer(question, typed); });
}

void Tutor::revealAnswer() {
    respond(&PageProgress::reveal);
}

void Tutor::respond(const std::function<void(PageProgress&, const Question&)>& reply) {
    const Page* page = guidance_.page();
    if (!page || !page->question)
        return;
    PageProgress progress = document_.progress();
    const bool wasHidden = !progress.hasPredicted(*page);
    if (!progress.answered)
        reply(progress, *page->question);
    record(progress);
    if (wasHidden)
        session_.changeDisplay(
            [page](Display& display) { display.pathAhead = page->scene.display.pathAhead; });
}

void Tutor::showOutcome() {
    const Page* page = guidance_.page();
    PageProgress progress = document_.progress();
    if (!page || !progress.awaitsOutcome(*page))
        return;
    progress.sawOutcome = true;
    record(progress);
    demonstrate(tr("See it happen"), *page->question->outcome);
}

void Tutor::showSolution() {
    if (const Page* page = guidance_.page(); page && page->task && page->task->solution)
        demonstrate(tr("Show me how"), *page->task->solution);
}

void Tutor::demonstrate(const QString& label, const Solution& solution) {
    session_.setPlaying(false);
    session_.edit(label, [&solution](Scene& scene) {
        const QString title = std::exchange(scene, solution.scene).title;
        if (scene.title.isEmpty()) // the copy of the page's work is named after it
            scene.title = title;
    });
    session_.setPlaying(solution.plays);
}

void Tutor::followOrigin() {
    const Origin& origin = document_.origin();
    guidance_.lesson = origin.lesson;
    guidance_.pageIndex = origin.page;
    if (origin.lesson)
        last_ = origin;
    publish();
}

void Tutor::observe(const Moment& moment) {
    const Page* page = document_.page();
    const bool wasHeldBack = std::exchange(heldBack_, moment.attention.heldBack) < moment.attention.heldBack;
    if (!page)
        return;
    PageProgress progress = document_.progress();
    if (wasHeldBack && moment.isPredicting && !moment.isAsking())
        progress.reply = tr("Answer first, and the step will go on.");
    if (progress.awaitsOutcome(*page) && moment.scene->position.step > page->scene.position.step)
        progress.sawOutcome = true; // by the student's own Next or Play
    if (page->task && isFrameOf(*moment.scene, *moment.frame))
        progress.observe(*page->task, *moment.scene, *moment.frame);
    if (progress != document_.progress())
        record(progress);
}

void Tutor::record(const PageProgress& progress) {
    document_.recordProgress(progress);
    publish();
}

void Tutor::publish() {
    guidance_.progress = document_.progress();
    guidance_.allControls = document_.showsAll();
    if (guidance_.lesson && guidance_.progress.completes(*guidance_.page()))
        guidance_.done[guidance_.lesson->source].insert(keyOfPage(*guidance_.lesson, guidance_.pageIndex));
    guidance_.lastTitle = last_.lesson ? numberedTitleOf(*last_.lesson) : QString();
    Q_EMIT guidanceChanged(guidance_);
}

} // namespace downhill
