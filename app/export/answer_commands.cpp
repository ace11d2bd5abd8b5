#include "app/export/answer_commands.h"

#include "app/export/export_job.h"
#include "app/files/file_chooser.h"
#include "app/files/question.h"
#include "app/session/session.h"
#include "core/answers/answer_sheet.h"
#include "core/explain/numbers.h"
#include "core/export/csv.h"
#include "core/import/table_wording.h"
#include "core/import/workbook.h"
#include "core/support/text_file.h"
#include "widgets/controls/command.h"

#include <QFileInfo>
#include <QMenu>

namespace downhill {
namespace {

/// What the work on a file leaves for the window to go on with.
struct AnsweredFile {
    std::shared_ptr<const AnswerSheet> sheet;
    QString said;
    QStringList encodings; ///< to choose from, if the file could not be used and is not in Unicode
    QStringList samples;
};

} // namespace

AnswerCommands::AnswerCommands(const CommandParts& parts) : parts_(parts) {
    connect(&parts.session, &Session::answersWanted, this, &AnswerCommands::chooseRows);
}

void AnswerCommands::fill(QMenu* menu) {
    const QList<QAction*> actions{
        addCommand(parts_.window, menu, "tryRow", tr("Try a row"), {},
                   [this] { parts_.session.showAnswerView(parts_.session.scene()); }),
        addCommand(parts_.window, menu, "answerFile", tr("Answer a file of rows…"), {},
                   [this] { chooseRows(); })};
    const auto offer = [this, actions] {
        for (QAction* action : actions)
            action->setEnabled(mayAnswer());
    };
    offer();
    connect(&parts_.session, &Session::momentChanged, menu, offer);
}

bool AnswerCommands::mayAnswer() const {
    return parts_.session.moment().frame && parts_.session.moment().mayAnswer();
}

void AnswerCommands::chooseRows() {
    parts_.chooser.toOpenTable(tr("Open the rows to answer"), [this](const QString& path) { answer(path); });
}

void AnswerCommands::answer(const QString& path, const QString& encoding) {
    if (!mayAnswer())
        return;
    const auto done = std::make_shared<AnsweredFile>();
    ExportJob* job = parts_.jobs.begin(path);
    job->setLabelText(tr("Answering the rows…"));
    job->runInBackground(
        [done, path, encoding, frame = parts_.session.moment().frame](const ShareDone& report) {
            try {
                const auto sheet = std::make_shared<AnswerSheet>(
                    frame->problem(), path,
                    TableOptions{.encoding = encoding, .progress = [&](double share) { report(share / 2); }});
                sheet->answer(frame->state.parameters, [&](double share) { report(0.5 + share / 2); });
                done->said = (QStringList{tr("At step %1:").arg(countText(frame->step())), sheet->summary()} +
                              sheet->notes())
                                 .join(' ');
                done->sheet = sheet;
                return done->said;
            } catch (const InputError&) {
                if (encoding.isEmpty() && !isWorkbook(path))
                    for (const DecodedText& sample : sampleInLikelyEncodings(path, {})) {
                        done->encodings << sample.encoding;
                        done->samples << sample.encoding + ": " + excerptOf(QString::fromUtf8(sample.utf8));
                    }
                throw;
            }
        });
    connect(
        job, &QObject::destroyed, this,
        [this, done, path] {
            if (done->sheet)
                save(done->sheet, done->said);
            else if (!done->encodings.isEmpty())
                offerEncodings(path, done->encodings, done->samples);
        },
        Qt::QueuedConnection);
}

void AnswerCommands::offerEncodings(const QString& path, const QStringList& encodings,
                                    const QStringList& samples) {
    std::vector<Reply> replies;
    replies.reserve(encodings.size());
    for (const QString& encoding : encodings)
        replies.push_back({encoding, encoding, QMessageBox::ActionRole,
                           [this, path, encoding] { answer(path, encoding); }});
    ask(parts_.window, QFileInfo(path).fileName(),
        tr("The file does not say what its encoding is, and may have been misread. Which of these reads "
           "right?") +
            "\n\n" + samples.join('\n'),
        replies);
}

void AnswerCommands::save(const std::shared_ptr<const AnswerSheet>& sheet, const QString& said) {
    parts_.chooser.toSave(
        {tr("Save the rows with their answers"), "csv", "answers"}, [this, sheet, said](const QString& path) {
            parts_.jobs.begin(path)->runInBackground([sheet, said, path](const ShareDone& report) {
                saveCsv(path, sheet->style(), [&](CsvWriter& csv) { sheet->write(csv, report); });
                return tr("The answers are in %1.").arg(QFileInfo(path).fileName()) + ' ' + said;
            });
        });
}

} // namespace downhill
