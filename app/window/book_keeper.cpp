#include "app/window/book_keeper.h"

#include "app/course/tutor.h"
#include "app/export/export_job.h"
#include "app/files/examples.h"
#include "app/session/session.h"
#include "app/window/menu.h"
#include "core/explain/numbers.h"
#include "core/lesson/built_in.h"
#include "core/scene/book_json.h"
#include "core/support/input_error.h"
#include "widgets/book/book_dialog.h"
#include "widgets/controls/notice.h"
#include "widgets/stage_actions.h"

#include <QMenu>
#include <QSettings>

namespace downhill {
namespace {

/// An exercise begins afresh when its numbers change.
bool wouldLoseAnswers(const Scene& scene) {
    const auto isBegun = [](const Work& work) { return !work.answers.empty(); };
    if (!isAsking(scene) || isPracticeFinished(scene) || std::ranges::none_of(scene.practice->work, isBegun))
        return false;
    Scene inBook = scene;
    useBook(inBook, myBook());
    return inBook.plan != scene.plan;
}

} // namespace

void recallBook() {
    try {
        setMyBook(parseBook(QSettings().value("book", "{}").toString()));
    } catch (const InputError&) {
        setMyBook({});
    }
}

void rememberBook(const Book& book) {
    setMyBook(book);
    QSettings().setValue("book", bookText(book));
}

BookKeeper::BookKeeper(const CommandParts& parts, Tutor& course) : parts_(parts), course_(course) {
    // The stage is made afresh, so that must wait until the command that began it has returned.
    soon_.setSingleShot(true);
    soon_.callOnTimeout(this, &BookKeeper::follow);
    connect(&parts.session.document(), &Document::edited, this, [this] {
        if (letteringDue() != shownLettering_ || shown_ != myBook())
            soon_.start(0);
    });
    connect(&parts.session.document(), &Document::opened, this, [this](bool byHistory) {
        ourRate_.reset();
        if (!byHistory)
            welcome();
    });
    connect(&parts.session.document(), &Document::originChanged, this, &BookKeeper::lendLetters);
}

void BookKeeper::begin() {
    shown_ = myBook();
    noteRate();
    lendLetters();
    setLettering(shownLettering_ = letteringDue());
}

void BookKeeper::fill(QMenu* menu, const StageActions& actions) {
    menu->addAction(actions.chooseBook);
    connect(actions.chooseBook, &QAction::triggered, this, &BookKeeper::choose);
    connect(actions.useBook, &QAction::triggered, this, &BookKeeper::useOnScene);
}

/// A file keeps its numbers. An example's rate and notes suit its own error, so it keeps that.
void BookKeeper::welcome() {
    Document& document = parts_.session.document();
    if (const QString& example = document.origin().example; !example.isEmpty() && myBook() != Book()) {
        Scene scene = parts_.session.scene();
        if (example == starterId)
            useBook(scene, myBook(), RateChosenBy::Downhill);
        else
            useBookButKeepRun(scene, myBook());
        document.restate(std::move(scene));
    }
    noteRate();
}

/// A built-in scene's rate is ours, and so is a table's.
void BookKeeper::noteRate() {
    const Document& document = parts_.session.document();
    const Plan& plan = parts_.session.scene().plan;
    const DatasetPtr& data = plan.problem.data();
    if (document.path().isEmpty() &&
        (!document.origin().example.isEmpty() || (data && data->scaling() != Scaling::None)))
        ourRate_ = plan.training.rate;
}

/// Formulas that a person wrote are never changed, so a scene that has some keeps the letters that they are
/// in.
void BookKeeper::lendLetters() {
    Document& document = parts_.session.document();
    Scene scene = parts_.session.scene();
    if (scene.lettering || document.origin().lesson || scene.notes.contains('$') ||
        myBook().lettering == Lettering())
        return;
    scene.lettering = letteringFor(myBook(), scene.plan.problem.conventions());
    document.restate(std::move(scene));
}

Lettering BookKeeper::letteringDue() const {
    const LessonPtr& lesson = parts_.session.document().origin().lesson;
    return parts_.session.scene().lettering.value_or(lesson && isBuiltIn(*lesson) ? lessonLettering()
                                                                                  : Lettering());
}

void BookKeeper::follow() {
    if (parts_.jobs.isBusy()) // an export under way would come out in two letterings
        return soon_.start(100);
    setLettering(shownLettering_ = letteringDue());
    if (std::exchange(shown_, myBook()) != myBook() && parts_.session.document().origin().lesson)
        translateWork(parts_.session, course_, currentLanguage());
    Q_EMIT changed();
}

void BookKeeper::choose() {
    auto* dialog = new BookDialog(myBook(), &parts_.window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        rememberBook(dialog->book());
        adopt();
    });
    dialog->open();
}

void BookKeeper::adopt() {
    useOnScene();
    soon_.start(0);
}

void BookKeeper::useOnScene() {
    if (const LessonPtr& lesson = parts_.session.document().origin().lesson) {
        if (!isBuiltIn(*lesson))
            parts_.notice.tell(tr("This lecture stays in the notation that it was written in."));
        return;
    }
    if (isSetHomework(parts_.session.scene()))
        return parts_.notice.tell(tr("This homework stays in the notation that it was set in."));
    if (wouldLoseAnswers(parts_.session.scene()))
        return parts_.notice.tell(
            tr("Your book counts otherwise, so this exercise stays as it was begun. Finish it or "
               "stop practising, and then choose Use my book."));
    const double rate = parts_.session.scene().plan.training.rate;
    const bool isOurs = rate == ourRate_ && parts_.session.scene().plan.changes.empty();
    parts_.session.edit(tr("Use my book"), [isOurs](Scene& scene) {
        useBook(scene, myBook(), isOurs ? RateChosenBy::Downhill : RateChosenBy::User);
    });
    if (const double suited = parts_.session.scene().plan.training.rate; isOurs && suited != rate) {
        ourRate_ = suited;
        parts_.notice.tell(
            tr("The error has another scale in this book, so the rate is now %1 and the run keeps "
               "its course.")
                .arg(shortText(suited)));
    }
}

} // namespace downhill
