#include "app/course/practice_commands.h"

#include "app/course/class_commands.h"
#include "app/export/export_job.h"
#include "app/files/file_chooser.h"
#include "app/files/question.h"
#include "app/session/session.h"
#include "core/export/csv.h"
#include "core/practice/progress.h"
#include "core/practice/report.h"
#include "core/scene/edits.h"
#include "core/scene/homework_terms.h"
#include "core/support/input_error.h"
#include "core/support/save_file.h"
#include "core/support/second_language.h"
#include "widgets/controls/command.h"
#include "widgets/controls/notice.h"
#include "widgets/practice/practice_dialogs.h"
#include "widgets/practice/report_pdf.h"
#include "widgets/practice/worksheet_pdf.h"
#include "widgets/views/arithmetic/practice_panel.h"

#include "core/practice/moodle_quiz.h"
#include <QDir>
#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>

namespace downhill {
namespace {

/// The sheets, their key and their table of answers.
QStringList worksheetPaths(const QString& path) {
    const QString stem = path.endsWith(".pdf", Qt::CaseInsensitive) ? path.chopped(4) : path;
    return {path, stem + "-key.pdf", stem + "-answers.csv"};
}

Scene withoutPractice(Scene scene) {
    scene.practice.reset();
    return scene;
}

/// Only the size of its batch keeps the step from being an exercise.
bool needsOneRow(const Scene& scene) {
    Scene byRow = withoutPractice(scene);
    byRow.plan.training.batch = 1;
    byRow.plan.changes.clear();
    return pencilRefusal(byRow).isEmpty() &&
           scene.plan.trainingAt(scene.position.step).batchSize(scene.plan.problem.rows()) > mostPencilRows;
}

void takeOneRow(Scene& scene) {
    Training training = scene.plan.trainingAt(scene.position.step);
    training.batch = 1;
    setTraining(scene, training);
}

QString remarkOnBatch(const Scene& scene) {
    return needsOneRow(scene)
               ? ' ' + PracticeCommands::tr("A pencil needs fewer rows, so the step there takes one.")
               : QString();
}

} // namespace

PracticeCommands::PracticeCommands(const CommandParts& parts)
    : parts_(parts), class_(new ClassCommands(parts, this)) {
    connect(&parts.session, &Session::reportWanted, this,
            [this] { termsOf(parts_.session.scene()) ? class_->handIn() : chooseReport(); });
}

void PracticeCommands::fill(QMenu* menu) {
    const auto add = [&](const QString& id, const QString& text, const std::function<void()>& act,
                         const QList<QKeySequence>& keys = {}) {
        return addCommand(parts_.window, menu, id, text, keys, act);
    };
    QAction* start = add("practise", tr("Practise this step"), [this] { begin(); }, {QKeySequence("Ctrl+T")});
    QAction* another = add("practiseAnother", tr("Practise with fresh numbers"),
                           [this] {
                               if (takeUpPencil())
                                   askAnother(parts_.session, parts_.notice);
                           },
                           {QKeySequence("Ctrl+Shift+T")});
    QAction* questions = add("practiceQuestions", tr("Choose what is asked…"), [this] { chooseQuestions(); });
    QAction* stop = add("stopPractice", tr("Stop, and show the answers"), [this] {
        if (termsInForce(parts_.session.scene()) && isAsking(parts_.session.scene()))
            class_->giveUp();
        else
            stopPractising(parts_.session, parts_.session.moment());
    });
    QAction* report = add("saveReport", tr("Save a report…"), [this] { chooseReport(); });
    class_->fillForStudent(menu);
    menu->addSeparator();
    QAction* homework = add("saveHomework", tr("Save as homework…"), [this] {
        if (const std::optional<Scene> scene = sceneForPencil())
            class_->chooseHomework(*scene, remarkOnBatch(parts_.session.scene()));
    });
    class_->fillForInstructor(menu);
    QAction* sheets = add("worksheets", tr("Worksheets or a Moodle quiz…"), [this] { chooseWorksheets(); });

    const auto offer = [=, this] {
        const Scene& scene = parts_.session.scene();
        start->setEnabled(!isAsking(scene));
        for (QAction* action : {another, sheets})
            action->setEnabled(!isSetHomework(scene));
        const HomeworkTerms* terms = termsOf(scene);
        questions->setEnabled(!isSetHomework(scene) && !terms);
        homework->setEnabled(!isSetHomework(scene) || (terms && terms->dealtTo.isEmpty())); // to amend it
        stop->setEnabled(scene.practice && scene.practice->asking && !awaitsName(scene));
        report->setEnabled(scene.practice && !awaitsName(scene));
    };
    offer();
    connect(&parts_.session, &Session::momentChanged, menu, offer);
}

void PracticeCommands::begin() {
    if (takeUpPencil())
        parts_.session.practise(startAsking);
}

QString PracticeCommands::refusalOf(const Scene& scene) {
    return needsOneRow(scene) ? QString() : pencilRefusal(withoutPractice(scene));
}

std::optional<Scene> PracticeCommands::sceneForPencil() {
    parts_.session.setPlaying(false);
    Scene scene = parts_.session.sceneToSave();
    const QString refusal = refusalOf(scene);
    if (needsOneRow(scene))
        takeOneRow(scene);
    if (refusal.isEmpty())
        return scene;
    parts_.notice.tell(refusal, true);
    return std::nullopt;
}

bool PracticeCommands::takeUpPencil() {
    if (!sceneForPencil())
        return false;
    if (needsOneRow(parts_.session.scene())) {
        parts_.session.edit(tr("Take one row at a time"), takeOneRow);
        parts_.notice.tell(
            tr("A pencil needs fewer rows, so each step now takes one. Undo brings the batch back."));
    }
    return true;
}

void PracticeCommands::chooseQuestions() {
    const std::optional<Scene> scene = sceneForPencil();
    if (!scene)
        return;
    auto* dialog = new AskDialog(*scene, {tr("Practice"), tr("Allow hints"), tr("Practise")}, &parts_.window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (takeUpPencil())
            parts_.session.practise([chosen = dialog->practice()](Scene& scene) {
                startAsking(scene);
                scene.practice->topics = chosen.topics;
                scene.practice->hints = chosen.hints;
            });
    });
    dialog->open();
}

void PracticeCommands::chooseReport() {
    const std::optional<Practice>& practice = parts_.session.scene().practice;
    const auto chooseFile = [this](const QString& student) {
        parts_.chooser.toSave({tr("Save the report"), "pdf", tr("report")},
                              [this, student](const QString& path) { saveReport(path, student); });
    };
    if (termsOf(parts_.session.scene())) // whose name is what its numbers come from
        return chooseFile(practice->student);
    auto* dialog = new QInputDialog(&parts_.window);
    dialog->setObjectName("studentName");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Report"));
    dialog->setLabelText(tr("Your name, for the report:"));
    dialog->setTextValue(practice ? practice->student : QString());
    connect(dialog, &QInputDialog::textValueSelected, this,
            [chooseFile](const QString& student) { chooseFile(student.simplified()); });
    dialog->open();
}

void PracticeCommands::saveReport(const QString& path, const QString& student) {
    parts_.session.practise([&student](Scene& scene) {
        if (scene.practice)
            scene.practice->student = student;
    });
    try {
        saveFile(path, reportPdf(parts_.session.scene().title,
                                 reportOn(parts_.session.scene(), QDateTime::currentDateTime())));
        parts_.notice.tell(tr("Saved the report as %1.").arg(QDir::toNativeSeparators(path)));
    } catch (const InputError& error) {
        parts_.notice.tell(error.message(), true);
    }
}

void PracticeCommands::chooseWorksheets() {
    const std::optional<Scene> scene = sceneForPencil();
    if (!scene)
        return;
    auto* dialog = new WorksheetDialog(*scene, &parts_.window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, scene] {
        const WorksheetOrder order = dialog->order();
        const Language language = dialog->language();
        if (dialog->isForMoodle())
            return parts_.chooser.toSave(
                {tr("Save the Moodle quiz"), "xml", "moodle"},
                [=, this](const QString& path) { saveQuiz(path, *scene, order, language); });
        parts_.chooser.toSave(
            {tr("Save the worksheets"), "pdf", tr("worksheet")}, [=, this](const QString& path) {
                const Then save = [=, this] { saveWorksheets(path, *scene, order, language); };
                QStringList taken = worksheetPaths(path).mid(1);
                taken.removeIf([](const QString& other) { return !QFileInfo::exists(other); });
                if (taken.isEmpty())
                    return save();
                ask(parts_.window, tr("Worksheets"), tr("Replace these files too?") + '\n' + taken.join('\n'),
                    {{"replace", tr("Replace them"), QMessageBox::DestructiveRole, save}});
            });
    });
    dialog->open();
}

void PracticeCommands::saveQuiz(const QString& path, const Scene& scene, const WorksheetOrder& order,
                                Language language) {
    ExportJob* job = parts_.jobs.begin(path);
    auto* spoken = new SecondLanguage(language, job);
    job->runInBackground([=, remark = remarkOnBatch(parts_.session.scene())](const ShareDone& report) {
        checkWritable(path);
        QByteArray quiz;
        spoken->speak([&] { quiz = moodleQuiz(makeWorksheets(scene, order), report); });
        saveFile(path, quiz);
        return tr("Saved the quiz as %1. It holds the answers, so give it to Moodle alone.")
                   .arg(QDir::toNativeSeparators(path)) +
               remark;
    });
}

void PracticeCommands::saveWorksheets(const QString& path, const Scene& scene, const WorksheetOrder& order,
                                      Language language) {
    ExportJob* job = parts_.jobs.begin(path);
    auto* spoken = new SecondLanguage(language, job);
    job->runInBackground([=, remark = remarkOnBatch(parts_.session.scene())](const ShareDone& report) {
        const QStringList paths = worksheetPaths(path);
        std::ranges::for_each(paths, checkWritable);
        QByteArrayList contents;
        spoken->speak([&] {
            const Worksheets worksheets = makeWorksheets(scene, order);
            contents = {sheetsPdf(worksheets, [&report](double share) { report(share / 2); }),
                        keyPdf(worksheets, [&report](double share) { report((1 + share) / 2); }),
                        answerTable(worksheets, CsvStyle::of())};
        });
        saveFiles(paths, contents); // so that a key never lies beside other sheets
        return tr("Saved the sheets as %1, with the key %2 and the answers %3 beside them.")
                   .arg(QDir::toNativeSeparators(path), QFileInfo(paths[1]).fileName(),
                        QFileInfo(paths[2]).fileName()) +
               remark;
    });
}

} // namespace downhill
