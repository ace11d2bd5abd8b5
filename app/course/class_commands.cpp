#include "app/course/class_commands.h"

#include "app/course/marking_desk.h"
#include "app/files/file_chooser.h"
#include "app/session/session.h"
#include "core/practice/progress.h"
#include "core/scene/scene_file.h"
#include "core/support/input_error.h"
#include "core/support/save_file.h"
#include "widgets/controls/command.h"
#include "widgets/controls/notice.h"
#include "widgets/practice/homework_dialog.h"

#include <QDir>
#include <QMenu>

namespace downhill {
namespace {

/// By its own words, as the file that it was made from may be named after a book.
QString homeworkFileName(const QStringList& words) {
    QStringList stems;
    std::ranges::transform(words, std::back_inserter(stems), fileStemFrom);
    stems.removeAll({});
    return (stems.isEmpty() ? ClassCommands::tr("homework") : stems.join('-')) + ".downhill";
}

int valuesStillOpen(const Scene& scene) {
    return scene.practice->work.empty() ? 0 : scene.practice->work.front().count(Answer::Open);
}

} // namespace

ClassCommands::ClassCommands(const CommandParts& parts, QObject* parent)
    : QObject(parent),
      parts_(parts),
      marking_(new MarkingDesk(parts.window, parts.session.document(), parts.chooser, this)) {
    connect(&parts.session.document(), &Document::edited, this, &ClassCommands::deal);
    deal();
}

void ClassCommands::fillForStudent(QMenu* menu) {
    QAction* submit = addCommand(parts_.window, menu, "handIn", tr("Hand in…"), {}, [this] { handIn(); });
    QAction* rename = addCommand(parts_.window, menu, "changeName", tr("Change my name"), {},
                                 [this] { parts_.session.practise(askForName); });
    const auto offer = [=, this] {
        for (QAction* action : {submit, rename}) {
            action->setVisible(termsOf(parts_.session.scene()) != nullptr);
            action->setEnabled(action->isVisible() && !awaitsName(parts_.session.scene()));
        }
    };
    offer();
    connect(&parts_.session, &Session::momentChanged, menu, offer);
}

void ClassCommands::fillForInstructor(QMenu* menu) {
    addCommand(parts_.window, menu, "markHandIns", tr("Mark hand-ins…"), {}, [this] {
        parts_.session.setPlaying(false);
        marking_->open();
    });
}

void ClassCommands::chooseHomework(const Scene& scene, const QString& remark) {
    auto* dialog = new HomeworkDialog(scene, &parts_.window);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const HomeworkOrder order = dialog->order();
        parts_.chooser.toSave({tr("Save as homework"), "downhill", {}, homeworkFileName({order.title})},
                              [=, this](const QString& path) { saveHomework(path, scene, order, remark); });
    });
    dialog->open();
}

void ClassCommands::saveHomework(const QString& path, const Scene& scene, const HomeworkOrder& order,
                                 const QString& remark) {
    const auto save = [=, this, lettering = currentLettering()]() -> Then {
        Scene homework = homeworkFrom(scene, order);
        homework.lettering = lettering; // whatever book the student has
        const QByteArray text = sceneText(homework);
        if (text.size() > HomeworkTerms::mostHandInBytes / 3) // a student's copy holds the data twice
            throw InputError(
                tr("With so much data the files would be too large to hand in. Give each student "
                   "other numbers, or use fewer rows."));
        saveFile(path, text);
        return [=, this] {
            parts_.notice.tell(tr("Saved the homework as %1. Give it to the class, and keep it to mark by.")
                                   .arg(QDir::toNativeSeparators(path)) +
                               remark);
        };
    };
    parts_.chooser.saver().run(true, save, [this](const QString& why) { parts_.notice.tell(why, true); });
}

void ClassCommands::deal() {
    const ScenePtr copy = parts_.session.document().scene();
    if (!awaitsName(*copy) || copy->practice->student.isEmpty())
        return;
    dealer_.submit([this, copy](const Cancel&) -> Worker::Result {
        std::optional<Scene> dealt;
        QString failure;
        try {
            dealt = dealtCopy(*copy);
        } catch (const InputError& error) {
            failure = error.message();
        }
        return [=, this] {
            if (parts_.session.scene().practice != copy->practice) // another name, or another scene
                return;
            if (!dealt) {
                parts_.session.practise(askForName);
                return parts_.notice.tell(failure, true);
            }
            // The numbers come with the record, and so are never undone.
            Scene numbers = *dealt;
            numbers.practice = copy->practice;
            parts_.session.document().restate(std::move(numbers));
            parts_.session.practise([&dealt](Scene& scene) { scene.practice = dealt->practice; });
        };
    });
}

void ClassCommands::handIn() {
    const Scene& scene = parts_.session.scene();
    if (!termsOf(scene) || awaitsName(scene))
        return;
    const int open = valuesStillOpen(scene);
    if (open == 0)
        return chooseHandIn();
    ask(parts_.window, tr("Hand in"),
        tr("Values still to be found: %1. Hand in what is done? You can go on afterwards, and hand in again.")
            .arg(open),
        {{"handInUnfinished", tr("Hand in"), QMessageBox::AcceptRole, [this] { chooseHandIn(); }}});
}

void ClassCommands::chooseHandIn() {
    if (!termsOf(parts_.session.scene()))
        return;
    const QString student = parts_.session.scene().practice->student;
    parts_.chooser.toSave(
        {tr("Hand in"), "downhill", {}, homeworkFileName({parts_.session.scene().title, student})},
        [this, student](const QString& path) {
            const Scene scene = parts_.session.sceneToSave();
            const auto save = [=, this, markSaved = parts_.session.document().beginSaving()]() -> Then {
                saveScene(scene, path);
                return [=, this, version = versionOf(path)] {
                    markSaved({path, version});
                    parts_.notice.tell(
                        tr("Saved the work of “%1” as %2. Now send that file to your instructor.")
                            .arg(student, QDir::toNativeSeparators(path)));
                };
            };
            parts_.chooser.saver().run(isSlowToSave(scene), save,
                                       [this](const QString& why) { parts_.notice.tell(why, true); });
        });
}

void ClassCommands::giveUp() {
    ask(parts_.window, tr("Homework"),
        tr("Values still to be found: %1. Once they are shown they earn no points, and that cannot be "
           "undone.")
            .arg(valuesStillOpen(parts_.session.scene())),
        {{"showAllAnswers", tr("Show the answers"), QMessageBox::DestructiveRole, [this] {
              parts_.session.practise([exercise = parts_.session.moment().exercise](Scene& scene) {
                  stopAsking(scene, exercise.get());
                  if (exercise &&
                      isExerciseOf(scene, *exercise)) // where the points are told, and Hand in is offered
                      scene.position.phase = exercise->questions.back().phase;
              });
          }}});
}

} // namespace downhill
