#include "app/course/lecture_desk.h"

#include "app/course/tutor.h"
#include "app/files/file_commands.h"
#include "core/lesson/asked_value.h"
#include "core/lesson/lesson_file.h"
#include "core/lesson/page_checks.h"
#include "core/lesson/step_values.h"
#include "core/practice/class_homework.h"
#include "core/scene/homework_terms.h"
#include "core/support/input_error.h"
#include "core/support/save_file.h"
#include "widgets/controls/notice.h"

#include <QDir>

namespace downhill {

LectureDesk::LectureDesk(Session& session, Tutor& course, FileCommands& files, Notice& notice)
    : session_(session), course_(course), files_(files), notice_(notice) {
    connect(&session.document(), &Document::opened, this, &LectureDesk::adoptWhatIsShown,
            Qt::QueuedConnection);
}

/// A lecture from a file that is open is the one most likely meant.
void LectureDesk::open() {
    const LessonPtr& shown = course_.guidance().lesson;
    if (lecture_->pages.empty() && shown && QDir::isAbsolutePath(shown->source))
        lecture_ = saved_ = onShow_ = shown;
    open_ = true;
    Q_EMIT changed();
}

void LectureDesk::close() {
    open_ = false;
    Q_EMIT changed();
}

void LectureDesk::recover(LessonPtr lecture) {
    lecture_ = std::move(lecture);
    open();
}

void LectureDesk::edit(const std::function<void(Lesson&)>& change, const QString& typing) {
    Lesson next = *lecture_;
    change(next);
    if (next == *lecture_)
        return;
    if (std::exchange(typing_, typing) != typing || typing.isEmpty())
        past_.push_back(lecture_);
    lecture_ = std::make_shared<const Lesson>(std::move(next));
    publish();
}

/// If the lecture is on screen, it changes there too.
void LectureDesk::publish() {
    Q_EMIT changed();
    const std::optional<int> shown = pageOnShow();
    if (!shown)
        return;
    if (const std::optional<int> page = placeAfterEdit(*shown, *onShow_, *lecture_))
        showInPlace(*page);
    else if (lecture_->pages.empty())
        course_.leave();
    else
        tryOut(std::min(*shown, static_cast<int>(lecture_->pages.size()) - 1));
}

/// What has been done on screen stays, unless the page now has another scene.
void LectureDesk::showInPlace(int page) {
    if (lecture_->pages[page].scene != course_.guidance().page()->scene)
        return tryOut(page);
    onShow_ = lecture_;
    course_.revise({.lesson = lecture_, .page = page});
}

/// Opening the lecture's file brings another copy of it, and Undo in the window an earlier state.
void LectureDesk::adoptWhatIsShown(bool byHistory) {
    const LessonPtr shown = course_.guidance().lesson;
    if (!shown || shown == onShow_ || lecture_->pages.empty())
        return;
    const bool isOfOurFile =
        !shown->source.isEmpty() && shown->source == lecture_->source && shown->version == lecture_->version;
    if (!byHistory && isOfOurFile && !isModified()) {
        lecture_ = saved_ = onShow_ = shown;
        Q_EMIT changed();
    } else if (byHistory && open_ && (isOfOurFile || shown->source.isEmpty())) {
        showLikestPage();
    }
}

void LectureDesk::showLikestPage() {
    const Page& seen = *course_.guidance().page();
    const auto unlikeness = [&](const Page& page) {
        return std::tuple(page.scene != seen.scene, page.title != seen.title,
                          std::abs(&page - lecture_->pages.data() - course_.guidance().pageIndex));
    };
    const auto likest = std::ranges::min_element(lecture_->pages, {}, unlikeness);
    if (likest->scene == seen.scene)
        showInPlace(static_cast<int>(likest - lecture_->pages.begin()));
    else // the scene is no page's now
        course_.leave();
}

void LectureDesk::undo() {
    if (past_.empty())
        return;
    Lesson earlier = *past_.back();
    earlier.source = lecture_->source; // Save must not go back to an earlier file
    earlier.version = lecture_->version;
    lecture_ = saved_ && earlier == *saved_ ? saved_ : std::make_shared<const Lesson>(std::move(earlier));
    past_.pop_back();
    typing_.clear();
    publish();
}

Page LectureDesk::capture() {
    session_.setPlaying(false);
    Scene scene = session_.sceneToSave();
    if (termsOf(scene)) // without a student's name and numbers
        scene = asSet(std::move(scene));
    if (currentLettering() != Lettering()) // which the page's words will be written in
        scene.lettering = currentLettering();
    const Page* shown = course_.guidance().page();
    Page page = shown
                    ? *shown
                    : Page{scene.title.left(Lesson::longestText), scene.notes.left(Lesson::longestText), {}};
    if (shown && !course_.guidance().progress.hasPredicted(*shown))
        scene.display.pathAhead = shown->scene.display.pathAhead;
    restage(page, std::move(scene));
    return page;
}

const Frame* LectureDesk::frameOnShow() const {
    const FramePtr& frame = session_.moment().frame;
    return frame && isFrameOf(session_.scene(), *frame) ? frame.get() : nullptr;
}

void LectureDesk::retake(int page) {
    Scene scene = capture().scene;
    edit([&](Lesson& lecture) { retakePage(lecture.pages[page], std::move(scene), frameOnShow()); });
}

void LectureDesk::keepSolution(int page) {
    Scene scene = capture().scene;
    const Frame* frame = frameOnShow();
    if (!frame || !holds(lecture_->pages[page].task->goal, scene, *frame))
        return notice_.tell(
            tr("The screen does not meet the goal. Do the task first, and stop where it is met."), true);
    edit([&](Lesson& lecture) {
        lecture.pages[page].task->solution = solutionEndingAt(std::move(scene), lecture.pages[page]);
    });
}

const PageTrial& LectureDesk::trial(int page) {
    const Page& wanted = lecture_->pages[page];
    if (!open_ || (tried_ && haveSameTrial(*tried_, wanted)))
        return trial_;
    trial_ = {tried_ && isSameStep(tried_->scene, wanted.scene) ? trial_.frame : nullptr};
    tried_ = wanted;
    trials_.cancel();
    if (isWorthATrial(wanted))
        trials_.submit([this, wanted](const Cancel& cancel) -> Worker::Result {
            return [this, cancel, trial = trialOf(wanted, cancel)] {
                if (cancel.requested())
                    return;
                trial_ = trial;
                Q_EMIT changed();
            };
        });
    return trial_;
}

void LectureDesk::tryOut(int page) {
    if (page >= 0 && page < std::ssize(lecture_->pages))
        course_.openAfresh(onShow_ = lecture_, page);
}

LessonPtr LectureDesk::lessonInHand() const {
    const LessonPtr& shown = course_.guidance().lesson;
    return !lecture_->pages.empty() && (!shown || shown == onShow_) ? lecture_ : shown;
}

std::optional<int> LectureDesk::pageOnShow() const {
    const Guidance& guidance = course_.guidance();
    return guidance.lesson && guidance.lesson == onShow_ ? std::optional(guidance.pageIndex) : std::nullopt;
}

void LectureDesk::showLatest() {
    if (!course_.guidance().lesson && open_)
        tryOut(0);
    else if (const std::optional<int> shown = pageOnShow(); shown && onShow_->pages != lecture_->pages)
        tryOut(std::min(*shown, static_cast<int>(lecture_->pages.size()) - 1));
}

void LectureDesk::startAfresh() {
    replace(std::make_shared<const Lesson>(), nullptr);
}

void LectureDesk::takeOpenLesson() {
    const LessonPtr& shown = course_.guidance().lesson;
    if (!shown)
        return notice_.tell(tr("Open a lesson or a lecture first."), true);
    Lesson own = *shown;
    if (!QDir::isAbsolutePath(own.source)) // or it would be taken for the built-in lesson
        own.source.clear();
    replace(std::make_shared<const Lesson>(std::move(own)), shown);
}

void LectureDesk::replace(const LessonPtr& lecture, const LessonPtr& onShow) {
    settleUp([this, lecture, onShow] {
        onShow_ = onShow;
        past_.clear();
        typing_.clear();
        lecture_ = saved_ = lecture;
        Q_EMIT changed();
    });
}

void LectureDesk::saveWork(bool anew, const Then& then) {
    const KnownFile own{lecture_->source, lecture_->version};
    files_.chooser().toSaveWork(own, anew,
                                {tr("Save the lecture"), "downhill", tr("lecture"),
                                 own.path.isEmpty() ? fileStemFrom(lecture_->title) : own.path},
                                [this, then](const QString& path) {
                                    if (saveTo(path) && then)
                                        then();
                                });
}

bool LectureDesk::saveTo(const QString& path) {
    try {
        if (lecture_->pages.empty())
            throw InputError(tr("The lecture has no pages yet."));
        saveLesson(*lecture_, path);
    } catch (const InputError& error) {
        notice_.tell(error.message(), true);
        return false;
    }
    Lesson named = *lecture_;
    named.source = QFileInfo(path).absoluteFilePath();
    named.version = versionOf(path);
    lecture_ = saved_ = std::make_shared<const Lesson>(std::move(named));
    QStringList told{tr("The lecture is saved in %1. Students open it like any scene.")
                         .arg(QDir::toNativeSeparators(path))};
    if (const QStringList unfinished = unfinishedPages(*lecture_); !unfinished.isEmpty())
        told << tr("Pages still to finish: %1.").arg(unfinished.join(", "));
    if (std::ranges::any_of(lecture_->pages, [](const Page& page) { return !page.notes.isEmpty(); }))
        told << tr("The file holds your notes; Menu ▸ Share makes a copy without them.");
    notice_.tell(told.join(' '));
    publish();
    return true;
}

void LectureDesk::settleUp(const Then& then) {
    if (!isModified())
        return then();
    files_.askToSave(
        tr("Save the changes to your lecture?"), [this](const Then& saved) { saveWork(false, saved); }, then);
}

} // namespace downhill
