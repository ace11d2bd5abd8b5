#include "app/window/homework_commands.h"

#include "app/course/practice_commands.h"
#include "app/course/solution_page.h"
#include "app/export/export_job.h"
#include "app/files/file_commands.h"
#include "app/window/book_keeper.h"
#include "core/support/save_file.h"
#include "widgets/book/book_dialog.h"
#include "widgets/controls/command.h"
#include "widgets/controls/notice.h"
#include "widgets/homework/homework_form.h"
#include "widgets/homework/solution_pdf.h"

#include <QDir>
#include <QMenu>
#include <QSettings>

namespace downhill {
namespace {

constexpr auto unfinishedKey = "homework/unfinished";
constexpr auto lastKey = "homework/last";

Draft storedDraft(const char* key) {
    Draft::Fields fields;
    for (const QString& entry : QSettings().value(key).toStringList())
        fields.insert(entry.section('=', 0, 0), entry.section('=', 1));
    return Draft(myBook(), fields);
}

void storeDraft(const char* key, const Draft& draft) {
    QStringList entries;
    for (const auto [field, text] : draft.fields().asKeyValueRange())
        entries << field + '=' + text;
    QSettings().setValue(key, entries);
}

bool hasNumbersOf(const Scene& scene, const Frame& frame) {
    constexpr double asShown = 1e-4;
    return scene.plan.problem.hasModelOf(frame.problem()) &&
           largestMagnitude(scene.plan.start - frame.parameters()) < asShown && frame.next &&
           (scene.plan.problem.data()->inputs().middleCols(0, scene.plan.problem.rows()).colwise() -
            frame.problem().data()->inputs().col(frame.next->rows.front()))
                   .cwiseAbs()
                   .colwise()
                   .maxCoeff()
                   .minCoeff() < asShown;
}

int stepsPerEpoch(const Plan& plan) {
    const int rows = plan.problem.rows();
    return (rows - 1) / plan.training.batchSize(rows) + 1;
}

} // namespace

HomeworkCommands::HomeworkCommands(const CommandParts& parts, FileCommands& files, PracticeCommands& practice)
    : parts_(parts), files_(files), practice_(practice) {
    keeping_.setSingleShot(true);
    keeping_.setInterval(1000);
    keeping_.callOnTimeout(this, &HomeworkCommands::keepDraft);
    connect(&parts_.session.document(), &Document::edited, this, &HomeworkCommands::followScene);
}

HomeworkCommands::~HomeworkCommands() {
    keepDraft();
    delete page_;
    delete form_;
}

void HomeworkCommands::fill(QMenu* menu) {
    addCommand(parts_.window, menu, "newHomework", tr("New from my homework…"), {QKeySequence("Ctrl+N")},
               [this] { openForm(false); });
    QAction* action = addCommand(parts_.window, menu, "workedSolution", tr("The worked solution…"), {},
                                 [this] { openSolution(page_ ? page_->steps() : 1); });
    const auto offer = [this, action] { action->setEnabled(!mustHideAnswers()); };
    offer();
    connect(menu, &QMenu::aboutToShow, action, offer);
    connect(&parts_.session, &Session::momentChanged, action, offer);
    // A new menu means new words or letters.
    if (page_ && pageLanguage_ != currentLanguage())
        openSolution(page_->steps());
    else if (page_)
        page_->setScene(page_->scene());
}

void HomeworkCommands::openForm(bool withLast) {
    if (form_)
        return;
    parts_.session.setPlaying(false);
    if (page_)
        std::exchange(page_, nullptr)->close();
    const Lettering& scenesOwn = currentLettering();
    setLettering(myBook().lettering);
    const Draft unfinished = storedDraft(unfinishedKey);
    const Draft last = storedDraft(lastKey);
    form_ = new HomeworkForm(withLast && !unfinished.hasNumbers() ? last : unfinished, &parts_.window);
    if (unfinished.hasNumbers())
        form_->tell(tr("This is as you left it."));
    else if (!withLast && last.hasNumbers())
        form_->tell({}, false, {{tr("Bring back the last one"), last}});
    connect(form_, &HomeworkForm::changed, &keeping_, qOverload<>(&QTimer::start));
    connect(form_, &HomeworkForm::bookWanted, this, &HomeworkCommands::chooseBook);
    connect(form_, &HomeworkForm::submitted, this, &HomeworkCommands::submit);
    connect(form_, &QDialog::finished, this, [this, scenesOwn, book = myBook()](int result) {
        keepDraft();
        form_ = nullptr;
        setLettering(scenesOwn);
        parts_.window.update();
        if (result == QDialog::Rejected && book != myBook())
            Q_EMIT bookChosen();
    });
    form_->open();
}

void HomeworkCommands::chooseBook() {
    auto* dialog = new BookDialog(myBook(), form_);
    connect(dialog, &QDialog::accepted, form_, [this, dialog] {
        rememberBook(dialog->book());
        setLettering(myBook().lettering);
        form_->setBook(myBook());
    });
    dialog->open();
}

void HomeworkCommands::keepDraft() {
    if (!form_)
        return;
    // So that a form which is cleared and closed can still be brought back.
    if (const Draft before = storedDraft(unfinishedKey); before.hasNumbers() && !form_->draft().hasNumbers())
        storeDraft(lastKey, before);
    storeDraft(unfinishedKey, form_->draft());
}

void HomeworkCommands::submit(const Scene& scene, bool toPractise) {
    if (isAsking(parts_.session.scene()) && hasNumbersOf(scene, *parts_.session.moment().frame))
        return form_->tell(tr("These are the numbers of the exercise that is open. Finish it, or stop it, to "
                              "see them worked out."),
                           true);
    if (const QString refusal = toPractise ? PracticeCommands::refusalOf(scene) : QString();
        !refusal.isEmpty())
        return form_->tell(refusal, true);
    storeDraft(lastKey, form_->draft());
    form_->accept();
    QSettings().remove(unfinishedKey);
    typed_ = scene.plan;
    files_.openBuiltIn(scene, {});
    parts_.session.document().history().resetClean(); // it is the user's work, and in no file yet
    if (toPractise)
        practice_.begin();
    else
        openSolution(stepsPerEpoch(scene.plan));
}

bool HomeworkCommands::mustHideAnswers() const {
    const Document& document = parts_.session.document();
    return isAsking(*document.scene()) ||
           (document.page() && !document.progress().hasPredicted(*document.page()));
}

void HomeworkCommands::openSolution(int steps) {
    if (page_)
        std::exchange(page_, nullptr)->close();
    if (mustHideAnswers())
        return;
    Session& session = parts_.session;
    session.setPlaying(false);
    pageLanguage_ = currentLanguage();
    page_ = new SolutionPage(session.sceneToSave(), steps, &parts_.window);
    page_->offerRetyping(typed_ == session.scene().plan);
    connect(page_, &SolutionPage::retypingWanted, this, [this] { openForm(true); });
    connect(page_, &SolutionPage::pdfWanted, this, &HomeworkCommands::savePdf);
    connect(page_, &SolutionPage::practiceWanted, this, &HomeworkCommands::practise);
    connect(page_, &QDialog::finished, this, [this] { page_ = nullptr; });
    connect(page_, &SolutionPage::decimalsWanted, this, [this](int decimals) {
        parts_.session.changeDisplay([decimals](Display& display) { display.decimals = decimals; });
        Scene scene = page_->scene();
        scene.display.decimals = decimals;
        page_->setScene(scene);
    });
    page_->show();
}

void HomeworkCommands::followScene() {
    if (!page_)
        return;
    if (mustHideAnswers()) {
        page_->close();
        return;
    }
    page_->setScene(parts_.session.scene());
    page_->offerRetyping(typed_ == parts_.session.scene().plan);
}

void HomeworkCommands::savePdf() {
    parts_.chooser.toSave({tr("Save the solution"), "pdf", tr("solution")},
                          [this, scene = page_->scene(), steps = page_->steps()](const QString& path) {
                              ExportJob* job = parts_.jobs.begin(path);
                              if (page_)
                                  page_->activateWindow();
                              if (page_) // which may cover the window's own notice
                                  connect(job, &QObject::destroyed, page_, [this, page = page_.data()] {
                                      page->notice().tell(parts_.notice.text());
                                  });
                              job->runInBackground([=](const ShareDone& report) {
                                  checkWritable(path);
                                  saveFile(path, solutionPdf(scene, steps, report));
                                  return tr("Saved the solution as %1.").arg(QDir::toNativeSeparators(path));
                              });
                          });
}

void HomeworkCommands::practise() {
    if (const QString refusal = PracticeCommands::refusalOf(page_->scene()); !refusal.isEmpty())
        return page_->notice().tell(refusal, true);
    parts_.session.moveTo({page_->scene().position.step, 0});
    page_->close();
    parts_.window.activateWindow();
    practice_.begin();
}

} // namespace downhill
