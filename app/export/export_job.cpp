#include "app/export/export_job.h"

#include "app/window/main_window.h"
#include "core/support/input_error.h"
#include "widgets/controls/notice.h"

#include <QFileInfo>
#include <QLabel>
#include <QPointer>
#include <QPushButton>

namespace downhill {
namespace {

struct ExportCancelled : std::exception {};

} // namespace

ExportJob::ExportJob(MainWindow& window, const QString& path) : QProgressDialog(&window), window_(window) {
    setObjectName("exportProgress");
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(path.isEmpty() ? tr("Copying…")
                                  : tr("Writing %1…")
                                        .arg(fontMetrics().elidedText(QFileInfo(path).fileName(),
                                                                      Qt::ElideMiddle, 320)));
    setLabel(label);
    auto* button = new QPushButton(tr("Cancel"));
    button->setObjectName("cancelExport");
    setCancelButton(button);
    setMinimumWidth(340);
    setAutoReset(false);
    setMinimumDuration(400);
    setValue(0);
    connect(this, &QProgressDialog::canceled, this, [this] { link_->cancel.request(); });
    connect(this, &QDialog::rejected, this, [this] { link_->cancel.request(); });
    poll_.callOnTimeout([this] {
        if (!window_.isVisible())
            link_->cancel.request();
        else if (!link_->cancel.requested())
            setValue(qRound(100 * link_->share));
    });
    poll_.start(100);
}

ExportJob::~ExportJob() {
    link_->cancel.request();
}

ExportJob::Ending ExportJob::attempt(const Work& work, Link& link) {
    try {
        return {work([&link](double share) {
            if (link.cancel.requested())
                throw ExportCancelled();
            link.share = share;
        })};
    } catch (const ExportCancelled&) {
        return {tr("The export was cancelled, and no file was changed.")};
    } catch (const InputError& error) {
        return {error.message(), true};
    } catch (const std::bad_alloc&) {
        return {tr("There is not enough memory for this export."), true};
    }
}

void ExportJob::runInBackground(Work work) {
    worker_.submit([this, link = link_, work = std::move(work)](const Cancel&) -> Worker::Result {
        return [this, ending = attempt(work, *link)] { conclude(ending); };
    });
}

void ExportJob::runAmongEvents(Work work) {
    // From the event loop, so that no menu or dialog is left waiting underneath.
    QTimer::singleShot(0, qApp, [job = QPointer(this), link = link_, work = std::move(work)] {
        const Ending ending = attempt(work, *link);
        if (job)
            job->conclude(ending);
    });
}

void ExportJob::conclude(const Ending& ending) {
    poll_.stop();
    reset();
    window_.notice().tell(ending.message, ending.failed);
    deleteLater();
}

} // namespace downhill
