#include "app/course/practice_commands.h"

#include "app/export/export_job.h"
#include "app/window/main_window.h"
#include "app/window/menu.h"
#include "core/export/csv.h"
#include "core/practice/progress.h"
#include "core/practice/report.h"
#include "core/scene/scene_file.h"
#include "core/support/input_error.h"
#include "core/support/save_file.h"
#include "core/support/second_language.h"
#include "widgets/controls/notice.h"
#include "widgets/practice/paper.h"
#include "widgets/practice/practice_dialogs.h"
#include "widgets/practice/practice_panel.h"
#include "widgets/practice/worksheet_pdf.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>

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

} // namespace

PracticeCommands::PracticeCommands(MainWindow& window) : window_(window) {
    connect(&window.session(), &Session::reportWanted, this, &PracticeCommands::chooseReport);
}

void PracticeCommands::fill(QMenu* menu) {
    Session& session = window_.session();
    const auto add = [&](const QString& id, const QString& text, const std::function<void()>& act,
                         const QList<QKeySequence>& keys = {}) {
        return addCommand(window_, menu, id, text, keys, act);
    };
    QAction* begin = add("practise", tr("Practise this step"), [this] { start(); }, {QKeySequence("Ctrl+T")});
    QAction* another = add("practiseAnother", tr("Practise with fresh numbers"),
                           [this] {
                               if (maySetExercise())
                                   askAnother(window_.session(), window_.notice());
                           },
                           {QKeySequence("Ctrl+Shift+T")});
    QAction* questions = add("practiceQuestions", tr("Choose what is asked…"), [this] { chooseQuestions(); });
    QAction* stop = add("stopPractice", tr("Stop, and show the answers"),
                        [&session] { stopPractising(session, session.moment()); });
    QAction* report = add("saveReport", tr("Save a report to hand in…"), [this] { chooseReport(); });
    menu->addSeparator();
    QAction* homework = add("saveHomework", tr("Save as homework…"), [this] { chooseHomework(); });
    QAction* sheets = add("worksheets", tr("Worksheets to print…"), [this] { chooseWorksheets(); });

    const auto offer = [=, &session] {
        const Scene& scene = session.scene();
        begin->setEnabled(!isAsking(scene));
        for (QAction* action : {another, questions, homework, sheets})
            action->setEnabled(!isSetHomework(scene));
        stop->setEnabled(scene.practice && scene.practice->asking);
        report->setEnabled(scene.practice.has_value());
    };
    offer();
    connect(&session, &Session::momentChanged, menu, offer);
}

bool PracticeCommands::maySetExercise() {
    Session& session = window_.session();
    session.setPlaying(false);
    Scene byRow = withoutPractice(session.scene());
    byRow.plan.training.batch = 1;
    byRow.plan.changes.clear();
    const Problem& problem = byRow.plan.problem;
    if (pencilRefusal(byRow).isEmpty() &&
        session.scene().plan.trainingAt(byRow.position.step).batchSize(problem.rows()) > mostPencilRows) {
        session.editTraining(tr("Take one row at a time"), [](Training& training) { training.batch = 1; });
        window_.notice().tell(
            tr("A pencil needs fewer rows, so each step now takes one. Undo brings the batch back."));
    }
    const QString refusal = pencilRefusal(withoutPractice(session.scene()));
    if (!refusal.isEmpty())
        window_.notice().tell(refusal, true);
    return refusal.isEmpty();
}

void PracticeCommands::start() {
    if (maySetExercise())
        window_.session().practise(startAsking);
}

void PracticeCommands::chooseQuestions() {
    if (!maySetExercise())
        return;
    auto* dialog = new AskDialog(window_.session().scene(),
                                 {tr("Practice"), tr("Allow hints"), tr("Practise")}, &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        window_.session().practise([chosen = dialog->practice()](Scene& scene) {
            startAsking(scene);
            scene.practice->topics = chosen.topics;
            scene.practice->hints = chosen.hints;
        });
    });
    dialog->open();
}

void PracticeCommands::chooseHomework() {
    if (!maySetExercise())
        return;
    auto* dialog =
        new AskDialog(window_.session().scene(), {tr("Homework"), tr("Allow hints"), tr("Save…")}, &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Practice practice = dialog->practice();
        if (const QString path =
                window_.files().chooser().toSave({tr("Save as homework"), "downhill", tr("homework")});
            !path.isEmpty())
            saveHomework(path, practice);
    });
    dialog->open();
}

void PracticeCommands::saveHomework(const QString& path, Practice practice) {
    Scene scene = window_.session().sceneToSave();
    practice.homework = true;
    scene.practice = std::move(practice);
    startAsking(scene);
    try {
        saveScene(scene, path);
        window_.notice().tell(tr("Saved the homework as %1. It opens on its first question.").arg(path));
    } catch (const InputError& error) {
        window_.notice().tell(error.message(), true);
    }
}

void PracticeCommands::chooseReport() {
    const Scene& scene = window_.session().scene();
    bool accepted = false;
    const QString student =
        QInputDialog::getText(&window_, tr("Report"), tr("Your name, for the report:"), QLineEdit::Normal,
                              scene.practice ? scene.practice->student : QString(), &accepted);
    if (const QString path =
            accepted ? window_.files().chooser().toSave({tr("Save the report"), "pdf", tr("report")})
                     : QString();
        !path.isEmpty())
        saveReport(path, student.simplified());
}

void PracticeCommands::saveReport(const QString& path, const QString& student) {
    Session& session = window_.session();
    session.practise([&student](Scene& scene) {
        if (scene.practice)
            scene.practice->student = student;
    });
    try {
        saveFile(path,
                 pdfOfHtml(session.scene().title, reportHtml(session.scene(), QDateTime::currentDateTime())));
        window_.notice().tell(tr("Saved the report as %1.").arg(path));
    } catch (const InputError& error) {
        window_.notice().tell(error.message(), true);
    }
}

void PracticeCommands::chooseWorksheets() {
    if (!maySetExercise())
        return;
    auto* dialog = new WorksheetDialog(window_.session().scene(), &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const WorksheetOrder order = dialog->order();
        const Language language = dialog->language();
        const QString path =
            window_.files().chooser().toSave({tr("Save the worksheets"), "pdf", tr("worksheet")});
        if (path.isEmpty())
            return;
        QStringList taken = worksheetPaths(path).mid(1);
        taken.removeIf([](const QString& other) { return !QFileInfo::exists(other); });
        QMessageBox question(QMessageBox::Question, tr("Worksheets"),
                             tr("Replace these files too?") + '\n' + taken.join('\n'),
                             QMessageBox::Yes | QMessageBox::Cancel, &window_);
        question.setTextFormat(Qt::PlainText);
        question.setDefaultButton(QMessageBox::Cancel);
        if (taken.isEmpty() || question.exec() == QMessageBox::Yes)
            saveWorksheets(path, order, language);
    });
    dialog->open();
}

void PracticeCommands::saveWorksheets(const QString& path, const WorksheetOrder& order, Language language) {
    auto* job = new ExportJob(window_, path);
    auto* spoken = new SecondLanguage(language, job);
    job->runInBackground([=, scene = window_.session().sceneToSave()](const ShareDone& report) {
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
            .arg(path, QFileInfo(paths[1]).fileName(), QFileInfo(paths[2]).fileName());
    });
}

} // namespace downhill
