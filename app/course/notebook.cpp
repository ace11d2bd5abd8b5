#include "app/course/notebook.h"

#include "core/lesson/built_in.h"
#include "core/lesson/lesson_file.h"
#include "core/scene/edits.h"
#include "core/scene/scene_file.h"
#include "core/source.h"
#include "core/support/input_error.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace downhill {
namespace {

/// Of the built-in lessons. It goes up when their pages get other pictures.
constexpr int lessonsEdition = 2;

const Page& pageAt(const Origin& origin) {
    return origin.lesson->pages[origin.page];
}

QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

/// A lecture's page goes by its title, since pages may be added before it; a built-in one's title is
/// translated.
QString settingFor(const Origin& origin) {
    const Lesson& lesson = *origin.lesson;
    if (isBuiltIn(lesson))
        return QString("pages/%1-%2").arg(lesson.source).arg(keyOfPage(lesson, origin.page) + 1);
    const QString& title = pageAt(origin).title;
    const auto namesakes =
        std::ranges::count(std::span(lesson.pages).first(origin.page), title, &Page::title);
    return "pages/" +
           digestOf(QStringList{lesson.source, title, QString::number(namesakes)}.join('\n').toUtf8());
}

/// Tells whether a lecture's page still sets the same scene, question and task.
QString substanceOf(const Origin& origin, bool withNotes = false) {
    if (isBuiltIn(*origin.lesson))
        return {};
    Lesson alone;
    alone.pages = {pageAt(origin)};
    alone.pages.front().text.clear();
    if (!withNotes)
        alone.pages.front().notes.clear();
    return digestOf(lessonText(alone).simplified().replace(' ', ""));
}

bool isSamePage(const Origin& a, const Origin& b) {
    return pageAt(a) == pageAt(b) || substanceOf(a) == substanceOf(b);
}

QVariantHash entryFor(const PageProgress& progress) {
    QVariantHash entry{{"predicted", progress.predicted},
                       {"answered", progress.answered},
                       {"sawOutcome", progress.sawOutcome},
                       {"chosen", progress.chosen},
                       {"taskDone", progress.taskDone}};
    if (progress.typed)
        entry.insert("typed", *progress.typed);
    return entry;
}

PageProgress progressIn(const QVariantHash& entry) {
    PageProgress progress;
    progress.predicted = entry["predicted"].toBool();
    progress.answered = entry["answered"].toBool();
    progress.sawOutcome = entry["sawOutcome"].toBool();
    progress.chosen = entry.value("chosen", -1).toInt();
    progress.taskDone = entry["taskDone"].toBool();
    if (entry.contains("typed"))
        progress.typed = entry["typed"].toDouble();
    return progress;
}

/// Work from an earlier edition, in the picture that today's text speaks of.
void showAsPageDoes(Scene& work, const Page& page, const PageProgress& progress) {
    const Display own = std::exchange(work.display, page.scene.display);
    for (const auto setting :
         {&Display::speed, &Display::secant, &Display::activationWeight, &Display::activationBias})
        work.display.*setting = own.*setting;
    work.display.camera = own.camera;
    work.display.hiddenActivations = own.hiddenActivations;
    if (work.display.selected >= work.plan.problem.parameterCount())
        work.display.selected = 0;
    if (work.display.unit != Unit::Phase)
        work.position.phase = 0;
    else if (page.question && !progress.answered)
        work.position = page.scene.position;
    const DatasetPtr data = work.plan.problem.data();
    const DatasetPtr& named = page.scene.plan.problem.data();
    if (data && named && data->examples().inputNames.isEmpty() &&
        named->examples().inputNames.size() == data->ownInputCount()) {
        Examples examples = data->examples();
        examples.inputNames = named->examples().inputNames;
        setNames(work, std::move(examples));
    }
}

} // namespace

bool Notebook::hasFailed() const {
    return std::ranges::any_of(leaves_, [](const auto& leaf) { return leaf.second.copy.hasFailed(); });
}

/// Lectures without a file cannot be told apart in another run.
bool Notebook::isFiled(const Origin& page) const {
    return lasting_ && writer_ && !page.lesson->source.isEmpty();
}

std::optional<Notebook::Leaf> Notebook::read(const Origin& page) const {
    const QVariantHash entry = isFiled(page) ? QSettings().value(settingFor(page)).toHash() : QVariantHash();
    const QString substance = entry["substance"].toString(); // which in older entries covers the notes too
    if (entry.isEmpty() || (substance != substanceOf(page) && substance != substanceOf(page, true)))
        return std::nullopt;
    const QString path = QDir(pagesFolder()).filePath(entry["file"].toString());
    try {
        Opened opened = openSource(path);
        if (isBuiltIn(*page.lesson) && entry["edition"].toInt() < lessonsEdition)
            showAsPageDoes(opened.scene, pageAt(page), progressIn(entry));
        const auto language = fromName<Language>(entry["language"].toString());
        return Leaf{page,
                    {std::move(opened.scene), progressIn(entry), language.value_or(currentLanguage())},
                    SpareCopy({path, opened.version})};
    } catch (const InputError&) { // the user has cleared the folder; the answers are still good
        return Leaf{page, {page.lesson->sceneOf(page.page), progressIn(entry)}, SpareCopy()};
    }
}

std::optional<PageWork> Notebook::find(const Origin& page) {
    const QString key = settingFor(page);
    auto leaf = leaves_.find(key);
    if (leaf != leaves_.end() && !isSamePage(leaf->second.page, page)) {
        leaves_.erase(leaf);
        return std::nullopt;
    }
    if (auto earlier = leaf == leaves_.end() && !forgotten_.contains(key) ? read(page) : std::nullopt)
        leaf = leaves_.emplace(key, std::move(*earlier)).first;
    return leaf == leaves_.end() ? std::nullopt : std::optional(leaf->second.work);
}

bool Notebook::has(const Origin& page) const {
    return leaves_.contains(settingFor(page));
}

void Notebook::note(const Origin& page, const PageWork& work, bool isEdited) {
    Leaf& leaf = leaves_[settingFor(page)];
    leaf.page = page;
    leaf.work = work;
    if (!writer_ || !(isEdited || isFiled(page)))
        return;
    writer_->write(leaf.copy, pagesFolder(), work.scene.title,
                   [page, work, filed = isFiled(page)](const QString& path) {
                       saveScene(work.scene, path);
                       if (!filed)
                           return;
                       QVariantHash entry = entryFor(work.progress);
                       entry.insert({{"file", QFileInfo(path).fileName()},
                                     {"language", nameOf(work.language)},
                                     {"edition", lessonsEdition},
                                     {"substance", substanceOf(page)}});
                       QSettings().setValue(settingFor(page), entry);
                   });
}

void Notebook::turnLeaf(const Origin& page) {
    if (const auto leaf = leaves_.find(settingFor(page)); leaf != leaves_.end())
        leaf->second.copy = SpareCopy();
}

void Notebook::forget(const Origin& page) {
    leaves_.erase(settingFor(page));
    forgotten_.insert(settingFor(page));
    if (isFiled(page))
        writer_->post([key = settingFor(page)] { QSettings().remove(key); });
}

} // namespace downhill
