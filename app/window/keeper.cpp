#include "app/window/keeper.h"

#include "app/course/lecture_desk.h"
#include "app/course/tutor.h"
#include "core/lesson/built_in.h"
#include "core/lesson/lesson_file.h"
#include "core/link.h"
#include "core/scene/rows_json.h"
#include "core/scene/scene_file.h"
#include "core/source.h"
#include "core/support/input_error.h"
#include "core/support/save_file.h"
#include "widgets/controls/notice.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace downhill {
namespace {

QString keptFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

void store(const QString& seat, const QVariantHash& entries) {
    QSettings settings;
    settings.beginGroup(seat);
    for (auto entry = entries.begin(); entry != entries.end(); ++entry)
        settings.setValue(entry.key(), *entry);
}

/// Null if it is no longer there.
LessonPtr lessonFrom(const QString& source) {
    try {
        if (source.startsWith('#'))
            return readLink(source).opened.value_or(Opened()).lesson;
        return source.isEmpty()               ? nullptr
               : QDir::isAbsolutePath(source) ? openSource(source).lesson
                                              : builtInLesson(source);
    } catch (const InputError&) {
        return nullptr;
    }
}

/// The page that is noted in this group of the settings.
Origin lessonPageIn(const QString& group) {
    const QSettings settings;
    const LessonPtr lesson = lessonFrom(settings.value(group + "/lesson").toString());
    return {.lesson = lesson,
            .page = lesson ? std::clamp(settings.value(group + "/page").toInt(), 0,
                                        static_cast<int>(lesson->pages.size()) - 1)
                           : 0};
}

} // namespace

Keeper::Keeper() : seat_(takeSeat(keptFolder())) {
    delay_.setSingleShot(true);
    delay_.setInterval(1000);
    delay_.callOnTimeout(this, &Keeper::keep);
}

QVariant Keeper::recalled(const QString& key) const {
    return QSettings().value(seat_.name + '/' + key);
}

std::optional<Keeper::Place> Keeper::lastPlace() const {
    if (seat_.name.isEmpty())
        return std::nullopt;
    const Origin origin =
        recalled("inLesson").toBool() ? lessonPageIn(seat_.name) : Origin{recalled("example").toString()};
    const QString kept = recalled("scene").toString();
    if (origin.lesson && !isUnsavedCopy(kept)) // the tutor has what was done there
        return Place{origin.lesson->sceneOf(origin.page), {}, origin};
    if (kept.isEmpty())
        return std::nullopt;
    try {
        Opened opened = isUnsavedCopy(kept) ? openUnsavedCopy(kept) : openSource(kept);
        if (opened.lesson)
            return std::nullopt;
        const KnownFile read{kept, opened.version};
        const KnownFile own{recalled("path").toString(), recalled("version").toByteArray()};
        return Place{std::move(opened.scene), own.path == kept ? read : own, origin,
                     isUnsavedCopy(kept) ? read : KnownFile{}};
    } catch (const InputError&) { // the file has been moved or spoilt since
        return std::nullopt;
    }
}

void Keeper::watch(Session& session, Tutor& course, LectureDesk& desk, Notice& notice,
                   const KnownFile& unsavedCopy) {
    session_ = &session;
    course_ = &course;
    desk_ = &desk;
    notice_ = &notice;
    Document& document = session.document();
    if (!unsavedCopy.path.isEmpty()) {
        sceneCopy_.emplace(unsavedCopy);
        document.history().resetClean();
    }
    course.keepWith(writer_);
    recall(unsavedCopy.path);

    const auto soon = [this] {
        if (!delay_.isActive())
            delay_.start();
    };
    const auto onEdit = [this, soon] {
        edited_ = true;
        soon();
    };
    connect(&document, &Document::edited, this, onEdit);
    connect(&document.history(), &QUndoStack::cleanChanged, this, onEdit);
    connect(&session, &Session::momentChanged, this, [this, soon](const Moment& moment) {
        if (!moment.playing && moment.scene != keptScene_)
            soon();
    });
    connect(&document, &Document::aboutToOpen, this, [this] { // its copy stays in the folder
        keepScene();
        sceneCopy_.reset();
    });
    connect(&course, &Tutor::guidanceChanged, this, soon);
    connect(&desk, &LectureDesk::changed, this, soon);
    connect(&writer_, &SpareWriter::failed, &notice, [&notice](const QString& why) {
        notice.tell(tr("No spare copy of your work could be kept. %1").arg(why), true);
    });
    soon();
}

void Keeper::recall(const QString& restoredCopy) {
    const QSettings settings;
    PagesDone done;
    const QVariantHash stored = settings.value("course/done").toHash();
    for (auto lesson = stored.begin(); lesson != stored.end(); ++lesson)
        for (const QVariant& page : lesson->toList())
            done[lesson.key()].insert(page.toInt());
    course_->recall(done, course_->lastPage().lesson ? course_->lastPage() : lessonPageIn("course"));
    if (seat_.name.isEmpty())
        return;

    if (const QString copy = recalled("scene").toString(); isUnsavedCopy(copy) && QFile::exists(copy))
        notice_->tell(copy == restoredCopy
                          ? tr("This scene has unsaved changes from last time.")
                          : tr("Last time's unsaved changes are under Menu ▸ Unsaved scenes."));
    if (const LessonPtr lecture = lessonFrom(recalled("lecture").toString())) {
        lectureCopy_.emplace(KnownFile{lecture->source, lecture->version});
        Lesson unsaved = *lecture;
        unsaved.source = recalled("lecturePath").toString();
        unsaved.version = recalled("lectureVersion").toByteArray();
        desk_->recover(std::make_shared<const Lesson>(std::move(unsaved)));
    }
}

bool Keeper::keepNow() {
    keep();
    writer_.finish();
    return !(sceneCopy_ && sceneCopy_->hasFailed()) && !course_->hasFailedToKeep();
}

void Keeper::discard() {
    delay_.stop();
    drop(lectureCopy_);
    if (const Document& document = session_->document();
        document.hasUnsavedWork() && !document.path().isEmpty()) {
        drop(sceneCopy_);
        if (!seat_.name.isEmpty())
            writer_.post([seat = seat_.name, path = QFileInfo(document.path()).absoluteFilePath()] {
                store(seat, {{"scene", path}});
            });
    }
    writer_.finish();
}

void Keeper::keep() {
    noteProgress();
    course_->noteWork();
    keepScene();
    keepLecture();
}

void Keeper::keepScene() {
    const Document& document = session_->document();
    const bool wasEdited = std::exchange(edited_, false) || (sceneCopy_ && sceneCopy_->hasFailed());
    const bool wasMoved = std::exchange(keptScene_, document.scene()) != document.scene();
    const DatasetPtr& data = session_->scene().plan.problem.data();
    const bool isLarge = data && hasManyRows(data->examples());
    // Only a copy of unsaved work can be brought up to date without its rows.
    const bool hasPlace = !sceneCopy_ && data == keptData_ && document.path().isEmpty();
    if (!wasEdited && (!wasMoved || (isLarge && hasPlace)))
        return;
    keptData_ = data;

    const QString own = document.path().isEmpty() ? QString() : QFileInfo(document.path()).absoluteFilePath();
    const auto notePlace =
        [seat = seat_.name,
         place = QVariantHash{{"path", own},
                              {"version", QString(document.file().version)},
                              {"example", document.origin().example},
                              {"inLesson", document.page() != nullptr},
                              {"lesson", document.page() ? document.origin().lesson->source : QString()},
                              {"page", document.origin().page}}](const QString& kept) {
            if (!seat.isEmpty()) {
                store(seat, place);
                store(seat, {{"scene", kept}});
            }
        };
    const Scene scene = session_->sceneToKeep();
    if (document.hasUnsavedWork())
        return writer_.writeScene(sceneCopy_ ? *sceneCopy_ : sceneCopy_.emplace(), unsavedFolder(), scene,
                                  notePlace);
    drop(sceneCopy_);
    // A file that is as it was saved is read again from where it is, in case it changes meanwhile.
    if (!own.isEmpty() || (isLarge && seat_.rereadsTables) || seat_.name.isEmpty())
        return writer_.post([notePlace, own] { notePlace(own); });
    writer_.post([scene, notePlace, path = keptFolder() + '/' + seat_.name + ".downhill"] {
        try {
            saveScene(scene, path);
            notePlace(path);
        } catch (const InputError&) { // it holds no work, only a place
            notePlace({});
        }
    });
}

void Keeper::keepLecture() {
    if (std::exchange(keptLecture_, desk_->lecture()) == desk_->lecture() &&
        !(lectureCopy_ && lectureCopy_->hasFailed()))
        return;
    if (!desk_->isModified())
        return drop(lectureCopy_);
    writer_.write(
        lectureCopy_ ? *lectureCopy_ : lectureCopy_.emplace(), unsavedFolder(), keptLecture_->title,
        [lecture = keptLecture_, seat = seat_.name.isEmpty() ? "last" : seat_.name](const QString& path) {
            saveLesson(*lecture, path);
            store(seat, {{"lecture", path},
                         {"lecturePath", lecture->source},
                         {"lectureVersion", QString(lecture->version)}});
        });
}

void Keeper::noteProgress() {
    const Tutor& course = *course_;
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

void Keeper::drop(std::optional<SpareCopy>& copy) {
    if (copy)
        writer_.remove(*std::exchange(copy, std::nullopt));
}

} // namespace downhill
