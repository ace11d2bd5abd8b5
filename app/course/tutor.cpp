#include "app/course/tutor.h"

#include "app/files/file_commands.h"
#include "core/lesson/built_in.h"

namespace downhill {

Tutor::Tutor(Session& session, FileCommands& files) : session_(session), files_(files) {
    connect(&session.document(), &Document::originChanged, this, &Tutor::followOrigin);
    connect(&session, &Session::momentChanged, this, &Tutor::observe);
}

void Tutor::recall(const PagesDone& done, const Origin& lastPage) {
    guidance_.done = done;
    last_ = lastPage;
    publish();
}

void Tutor::open(const LessonPtr& lesson, int page) {
    const Page& wanted = lesson->pages[page];
    const Scene& scene = session_.scene();
    if (const Page* left = guidance_.page()) {
        std::erase_if(exercises_, [left](const auto& begun) { return begun.first == *left; });
        // To turn to the same page is to begin it again.
        if (*left != wanted && scene.practice && !scene.practice->work.empty())
            exercises_.emplace_back(*left, scene);
    }
    const auto begun = std::ranges::find(exercises_, wanted, &std::pair<Page, Scene>::first);
    files_.openBuiltIn(begun == exercises_.end() ? lesson->sceneOf(page) : begun->second,
                       {.lesson = lesson, .page = page});
}

void Tutor::reword(const Origin& origin) {
    const PageProgress before = guidance_.progress;
    const bool allControls = guidance_.allControls;
    session_.document().setOrigin(origin);
    if (before.answered)
        revealAnswer();
    guidance_.progress.taskDone = before.taskDone;
    showAllControls(allControls);
}

/// It opens at the first page that is still to do.
void Tutor::openLesson(const QString& id) {
    const LessonPtr lesson = builtInLesson(id);
    int page = 0;
    while (guidance_.done.value(id).contains(page))
        ++page;
    open(lesson, page < std::ssize(lesson->pages) ? page : 0);
}

void Tutor::turnTo(int page) {
    const LessonPtr lesson = guidance_.lesson;
    if (!lesson || page < 0)
        return;
    if (page < std::ssize(lesson->pages))
        return open(lesson, page);
    if (const QString next = lessonAfter(*lesson); !next.isEmpty())
        return open(builtInLesson(next), 0);
    leave();
}

void Tutor::leave() {
    session_.document().setOrigin({});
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
        return guidance_.done.value(entry.id).size() < entry.pages;
    });
    openLesson((unfinished == entries.end() ? entries.front() : *unfinished).id);
}

void Tutor::showAllControls(bool all) {
    guidance_.allControls = all;
    publish();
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
    const bool isFirst = !guidance_.progress.predicted;
    if (!guidance_.progress.answered)
        reply(guidance_.progress, *page->question);
    if (isFirst)
        session_.changeDisplay(
            [page](Display& display) { display.pathAhead = page->scene.display.pathAhead; });
    publish();
}

void Tutor::showSolution() {
    const Page* page = guidance_.page();
    if (!page || !page->task || !page->task->solution)
        return;
    const Solution& solution = *page->task->solution;
    session_.setPlaying(false);
    session_.edit(tr("Show me how"), [&solution](Scene& scene) { scene = solution.scene; });
    session_.setPlaying(solution.plays);
}

void Tutor::followOrigin() {
    const Origin& origin = session_.document().origin();
    guidance_.lesson = origin.lesson;
    guidance_.pageIndex = origin.page;
    guidance_.progress = {};
    guidance_.allControls = false;
    if (origin.lesson)
        last_ = origin;
    // Before any frame is asked for, so that not even a glimpse gives the answer away.
    if (origin.lesson && guidance_.page()->question)
        session_.document().adjust([](Scene& scene) { scene.display.pathAhead = false; });
    publish();
}

void Tutor::observe(const Moment& moment) {
    const Page* page = guidance_.page();
    if (!page)
        return;
    if (!guidance_.progress.hasPredicted(*page) && moment.display().pathAhead)
        return session_.changeDisplay([](Display& display) { display.pathAhead = false; });
    // The frame may still be that of the scene before an edit.
    if (!page->task || moment.step() != moment.scene->position.step ||
        *moment.frame->plan != moment.scene->plan)
        return;
    const PageProgress before = guidance_.progress;
    guidance_.progress.observe(*page->task, *moment.scene, *moment.frame);
    if (guidance_.progress != before)
        publish();
}

void Tutor::publish() {
    if (guidance_.lesson && guidance_.progress.completes(*guidance_.page()))
        guidance_.done[guidance_.lesson->source].insert(guidance_.pageIndex);
    guidance_.lastTitle = last_.lesson ? numberedTitleOf(*last_.lesson) : QString();
    Q_EMIT guidanceChanged(guidance_);
}

} // namespace downhill
