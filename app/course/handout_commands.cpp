#include "app/course/handout_commands.h"

#include "app/course/handout_camera.h"
#include "app/course/lecture_desk.h"
#include "app/export/export_job.h"
#include "app/files/file_chooser.h"
#include "core/lesson/page_checks.h"
#include "core/support/save_file.h"
#include "widgets/controls/command.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/notice.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QMenu>

#include <exception>

namespace downhill {

HandoutCommands::HandoutCommands(const CommandParts& parts, LectureDesk& desk) : parts_(parts), desk_(desk) {
    connect(&desk, &LectureDesk::handoutWanted, this, &HandoutCommands::choose);
}

void HandoutCommands::fill(QMenu* menu) {
    menu->addSeparator();
    addCommand(parts_.window, menu, "export-handout", tr("The lesson as a handout…"), {},
               [this] { choose(desk_.lessonInHand()); });
}

void HandoutCommands::choose(const LessonPtr& lesson) {
    if (!lesson || lesson->pages.empty())
        return parts_.notice.tell(lesson ? LectureDesk::tr("The lecture has no pages yet.")
                                         : LectureDesk::tr("Open a lesson or a lecture first."),
                                  true);
    auto* dialog = new QDialog(&parts_.window);
    dialog->setObjectName("handoutDialog");
    dialog->setWindowTitle(tr("Handout"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QStringList about{tr("One PDF, with each page's picture, text and question, and room to answer.")};
    if (const QStringList unfinished = unfinishedPages(*lesson); !unfinished.isEmpty())
        about << LectureDesk::tr("Pages still to finish: %1.").arg(unfinished.join(", "));
    QLabel* words = wrappingLabel("handoutAbout", about.join(' '));
    words->setFixedWidth(290);
    QCheckBox* answers = checkBox("handoutAnswers", tr("The answers and replies"), [](bool) {});
    QCheckBox* notes = checkBox("handoutNotes", tr("The speaker's notes"), [](bool) {});
    notes->setEnabled(
        std::ranges::any_of(lesson->pages, [](const Page& page) { return !page.notes.isEmpty(); }));
    QWidget* buttons = acceptOrCancel(*dialog, tr("Save…"));
    QBoxLayout* layout =
        column(dialog, {words, captionLabel(tr("For your own copy, add")), answers, notes, buttons}, 10);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const HandoutOrder order{lesson, answers->isChecked(), notes->isChecked()};
        const QString part = order.answers || order.notes ? tr("instructor") : tr("handout");
        const QString stem = fileStemFrom(lesson->title);
        parts_.chooser.toSave(
            {tr("Save the handout"), "pdf", part, stem.isEmpty() ? stem : stem + '-' + part},
            [this, order](const QString& path) { save(order, path); });
    });
    dialog->open();
}

void HandoutCommands::save(const HandoutOrder& order, const QString& path) {
    constexpr double cameraShare = 0.7;
    ExportJob* job = parts_.jobs.begin(path);
    const auto write = [=](std::vector<HandoutScene> scenes) {
        job->runInBackground([order, path, scenes = std::move(scenes)](const ShareDone& report) {
            const QByteArray pdf =
                handoutPdf(order, scenes, [&](double share) { report(std::lerp(cameraShare, 1.0, share)); });
            report(1);
            saveFile(path, pdf);
            return tr("Saved %1.").arg(QDir::toNativeSeparators(path));
        });
    };
    auto* poll = new QTimer(job);
    poll->callOnTimeout(job, [=, camera = std::make_shared<HandoutCamera>(order.lesson, &parts_.window)] {
        try {
            job->reporter()(cameraShare * camera->shareDone());
            camera->advance();
            if (!camera->isDone())
                return;
            write(camera->takeScenes());
        } catch (const std::exception&) {
            job->endWith(
                [failure = std::current_exception()]() -> QString { std::rethrow_exception(failure); });
        }
        poll->stop();
    });
    poll->start(2);
}

} // namespace downhill
