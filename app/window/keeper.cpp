#include "app/window/keeper.h"

#include "app/files/examples.h"
#include "app/files/unsaved_copies.h"
#include "app/window/main_window.h"
#include "core/lesson/built_in.h"
#include "core/lesson/lesson_file.h"
#include "core/scene/scene_file.h"
#include "core/support/input_error.h"
#include "widgets/controls/notice.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace downhill {
namespace {

/// Numbers in a table that is too large to write again merely because the step has changed.
constexpr std::int64_t largeTable = 100'000;

QString keptFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

/// Null if it is no longer there.
LessonPtr lessonFrom(const QString& source) {
    try {
        return source.isEmpty()               ? nullptr
               : QDir::isAbsolutePath(source) ? openSource(source).lesson
                                              : builtInLesson(source);
    } catch (const InputError&) {
        return nullptr;
    }
}

Origin lastLessonPage() {
    const QSettings settings;
    const LessonPtr lesson = lessonFrom(settings.value("course/lesson").toString());
    return {.lesson = lesson,
            .page = lesson ? std::clamp(settings.value("course/page").toInt(), 0,
                                        static_cast<int>(lesson->pages.size()) - 1)
                           : 0};
}

} // namespace

Keeper::Keeper() : lock_(keptFolder() + "/window.lock") {
    QDir().mkpath(unsavedFolder());
    lock_.setStaleLockTime(0);           // it is stale only once its process has gone
    isFirstWindow_ = lock_.tryLock(500); // one that was killed may take a moment to go
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(1000);
    delay_.callOnTimeout(this, &Keeper::keep);
}

Keeper::~Keeper() {
    writer_.waitForDone();
}

std::optional<Keeper::Place> Keeper::lastPlace() const {
    const QSettings settings;
    const QString file = settings.value("last/scene").toString();
    if (!isFirstWindow_ || file.isEmpty())
        return std::nullopt;
    try {
        Origin origin = settings.value("last/inLesson").toBool()
                            ? lastLessonPage()
                            : Origin{settings.value("last/example").toString()};
        // A page begins afresh, since the answers to its question are not kept.
        if (origin.lesson)
            return Place{origin.lesson->sceneOf(origin.page), {}, origin, {}};
        return Place{loadScene(file), settings.value("last/path").toString(), std::move(origin),
                     isUnsavedCopy(file) ? file : QString()};
    } catch (const InputError&) { // the file has been moved or spoilt since
        return std::nullopt;
    }
}

void Keeper::watch(MainWindow& window, const QString& unsavedCopy) {
    window_ = &window;
    window.setKeeper(this);
    sceneCopy_ = unsavedCopy;
    Document& document = window.session().document();
    if (!unsavedCopy.isEmpty())
        document.history().resetClean();
    recall();

    const auto soon = [this] {
        if (!delay_.isActive())
            delay_.start();
    };
    connect(&document, &Document::edited, this, [this, soon] {
        edited_ = true;
        soon();
    });
    connect(&document.history(), &QUndoStack::cleanChanged, this, [this, soon] {
        edited_ = true;
        soon();
    });
    connect(&window.session(), &Session::momentChanged, this, [this, soon](const Moment& moment) {
        if (!moment.playing && moment.scene != keptScene_)
            soon();
    });
    connect(&document, &Document::aboutToOpen, this, [this] { // its copy stays in the folder
        keepScene();
        sceneCopy_.clear();
    });
    connect(&window.course(), &Tutor::guidanceChanged, this, soon);
    connect(&window.desk(), &LectureDesk::changed, this, soon);
    soon();
}

void Keeper::recall() {
    const QSettings settings;
    PagesDone done;
    const QVariantHash stored = settings.value("course/done").toHash();
    for (auto lesson = stored.begin(); lesson != stored.end(); ++lesson)
        for (const QVariant& page : lesson->toList())
            done[lesson.key()].insert(page.toInt());
    Tutor& course = window_->course();
    course.recall(done, course.lastPage().lesson ? course.lastPage() : lastLessonPage());
    if (!isFirstWindow_)
        return;

    if (const QString copy = settings.value("last/scene").toString();
        isUnsavedCopy(copy) && QFile::exists(copy))
        window_->notice().tell(copy == sceneCopy_
                                   ? tr("This scene has unsaved changes from last time.")
                                   : tr("Last time's unsaved changes are under Menu ▸ Unsaved scenes."));
    if (const LessonPtr lecture = lessonFrom(settings.value("last/lecture").toString())) {
        lectureCopy_ = lecture->source;
        Lesson unsaved = *lecture;
        unsaved.source.clear();
        window_->desk().recover(std::make_shared<const Lesson>(std::move(unsaved)));
    }
}

bool Keeper::keepNow() {
    keep();
    writer_.waitForDone();
    return !sceneFailed_;
}

void Keeper::discard() {
    delay_.stop();
    remove(lectureCopy_);
    if (!window_->session().document().history().isClean() &&
        !window_->session().document().path().isEmpty()) {
        remove(sceneCopy_);
        if (isFirstWindow_)
            writer_.start(
                [path = window_->session().document().path()] { QSettings().setValue("last/scene", path); });
    }
    writer_.waitForDone();
}

void Keeper::keep() {
    noteProgress();
    keepScene();
    keepLecture();
}

void Keeper::keepScene() {
    Session& session = window_->session();
    Document& document = session.document();
    const bool wasEdited = std::exchange(edited_, false) || sceneFailed_;
    const bool wasMoved = std::exchange(keptScene_, document.scene()) != document.scene();
    const DatasetPtr& data = session.scene().plan.problem.data;
    const bool isLarge = data && std::int64_t{data->rows()} * data->inputCount() > largeTable;
    if (!wasEdited && (!wasMoved || (isLarge && !sceneCopy_.isEmpty())))
        return;

    const bool unsaved = document.hasUnsavedWork();
    if (!unsaved)
        remove(sceneCopy_);
    else if (sceneCopy_.isEmpty())
        sceneCopy_ = newUnsavedCopy(session.scene().title);
    // A file that is as it was saved is read again from where it is, in case it changes meanwhile.
    const bool needsCopy = unsaved || (document.path().isEmpty() && !isLarge && isFirstWindow_);
    const QString file =
        unsaved ? sceneCopy_ : (needsCopy ? keptFolder() + "/last.downhill" : document.path());
    const QVariantHash place{
        {"last/scene", file.isEmpty() ? file : QFileInfo(file).absoluteFilePath()},
        {"last/path", document.path().isEmpty() ? QString() : QFileInfo(document.path()).absoluteFilePath()},
        {"last/example", document.origin().example},
        {"last/inLesson", document.origin().lesson != nullptr}};
    write(sceneFailed_, [=, this, scene = session.isPlaying() ? session.scene() : session.sceneToSave()] {
        if (needsCopy)
            saveScene(scene, file);
        QSettings settings;
        for (auto entry = place.begin(); isFirstWindow_ && entry != place.end(); ++entry)
            settings.setValue(entry.key(), *entry);
    });
}

void Keeper::keepLecture() {
    const LectureDesk& desk = window_->desk();
    if (std::exchange(keptLecture_, desk.lecture()) == desk.lecture() && !lectureFailed_)
        return;
    if (!desk.isModified())
        return remove(lectureCopy_);
    if (lectureCopy_.isEmpty())
        lectureCopy_ = newUnsavedCopy(desk.lecture()->title);
    write(lectureFailed_, [lecture = keptLecture_, file = lectureCopy_] {
        saveLesson(*lecture, file);
        QSettings().setValue("last/lecture", file);
    });
}

void Keeper::noteProgress() {
    const Tutor& course = window_->course();
    QSettings settings;
    QVariantHash stored = settings.value("course/done").toHash(); // another window may have added to it
    for (auto lesson = course.guidance().done.begin(); lesson != course.guidance().done.end(); ++lesson) {
        QVariantList pages = stored.value(lesson.key()).toList();
        for (const int page : *lesson)
            if (!pages.contains(page))
                pages << page;
        stored.insert(lesson.key(), pages);
    }
    stored.remove({}); // lectures without a file cannot be told apart
    settings.setValue("course/done", stored);
    if (const Origin& last = course.lastPage(); last.lesson) {
        settings.setValue("course/lesson", last.lesson->source);
        settings.setValue("course/page", last.page);
    }
}

void Keeper::write(std::atomic<bool>& failed, const std::function<void()>& save) {
    writer_.start([this, &failed, save] {
        try {
            save();
            failed = false;
        } catch (const InputError& error) {
            if (!failed.exchange(true))
                QMetaObject::invokeMethod(this, [this, why = error.message()] {
                    window_->notice().tell(tr("No spare copy of your work could be kept. %1").arg(why), true);
                });
        }
    });
}

void Keeper::remove(QString& copy) {
    if (!copy.isEmpty())
        writer_.start([file = std::exchange(copy, {})] { QFile::remove(file); });
}

} // namespace downhill
