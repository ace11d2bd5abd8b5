#include "app/files/table_import.h"

#include "app/session/session.h"
#include "core/import/idx.h"
#include "core/import/table_pictures.h"
#include "core/import/workbook.h"
#include "core/scene/rereading.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"
#include "widgets/controls/notice.h"
#include "widgets/import/import_preview.h"

#include <QFileInfo>

namespace downhill {
namespace {

bool giveTheSameTable(const TableOptions& a, const TableOptions& b) {
    return a.encoding == b.encoding && a.separator == b.separator && a.decimalMark == b.decimalMark &&
           a.sheet == b.sheet && a.totals == b.totals;
}

/// A choice of inputs, or of a pixel as the target, makes other columns the picture or none.
bool undoesPictures(const Table& table, const ColumnChoice& choice) {
    const auto isPixel = [&table](const QString& number) {
        return table.pictures->hasColumn(number.toInt() - 1);
    };
    return table.pictures && !table.pictures->areFromIdx &&
           (!choice.inputs.isEmpty() || std::ranges::any_of(choice.targets, isPixel));
}

bool haveTheSameColumns(const Table& a, const Table& b) {
    const bool onlySpeltOtherwise = a.encoding != b.encoding && a.columns.size() == b.columns.size();
    return onlySpeltOtherwise || std::ranges::equal(a.columns, b.columns, {}, &Column::name, &Column::name);
}

} // namespace

void TableImport::Reading::readTable(const TableOptions& options) {
    if (path.isEmpty()) {
        Table table = parseTable(pasted, options);
        table.name = state.title;
        state.table = std::make_shared<const Table>(std::move(table));
        return;
    }
    try {
        state.table = std::make_shared<const Table>(downhill::readTable(path, options));
        state.sheets = state.table->sheets;
        if (const QString& encoding = state.table->encoding;
            state.table->encodingIsGuess || !options.encoding.isEmpty())
            offerEncodings(encoding);
    } catch (const InputError& error) {
        // Another sheet or encoding may do better, so the user needs to see them.
        try {
            if (state.form == ImportState::Form::Workbook && state.sheets.isEmpty())
                state.sheets = sheetsOfWorkbook(path, options);
            if (state.form == ImportState::Form::TextFile && !options.cancel.requested())
                offerEncodings({});
        } catch (const InputError&) {
            state.sheets.clear();
        }
        throw InputError(QString(error.message()).replace(0, path.size(), state.title));
    }
}

void TableImport::Reading::offerEncodings(const QString& first) {
    if (state.encodings.isEmpty()) // or else they would change places under the pointer
        state.encodings = sampleInLikelyEncodings(path, first);
}

std::optional<Opened> TableImport::Reading::open(const TableOptions& options) {
    state = {state.title, state.form, state.request, state.sheets, state.table, state.encodings};
    try {
        if (!state.table) {
            readTable(options);
            // A choice among other columns means nothing here.
            if (const auto before = std::exchange(lastRead, state.table);
                before && !haveTheSameColumns(*before, *state.table))
                state.request.columns = {};
        }
        state.notes = state.table->notes;
        state.chosen = chooseColumns(*state.table, state.request.columns);
        Opened opened = openTable(*state.table, state.request);
        useBook(opened.scene, book, RateChosenBy::Downhill);
        const Examples& examples = opened.scene.plan.problem.data()->examples();
        state.examples = examples.inputs.cols();
        state.classes = static_cast<int>(examples.classNames.size());
        state.notes = opened.notes;
        opened.notes = opened.notesForWindow();
        made = std::make_shared<const Scene>(opened.scene);
        return opened;
    } catch (const InputError& error) {
        state.error = error.message();
        return std::nullopt;
    }
}

TableImport::TableImport(Session& session, Notice& notice, QWidget& window,
                         std::function<void(Opened)> onOpened)
    : session_(session), notice_(notice), window_(window), onOpened_(std::move(onOpened)) {
    progressClock_.setInterval(150);
    progressClock_.callOnTimeout(this, &TableImport::tellProgress);
    connect(&notice, &Notice::dismissed, this, &TableImport::cancel);
}

TableImport::Reading TableImport::readingOf(const QString& path, const TableRequest& request) {
    using Form = ImportState::Form;
    const Form form = isIdx(path) ? Form::Idx : isWorkbook(path) ? Form::Workbook : Form::TextFile;
    return {path, {}, {QFileInfo(path).fileName(), form, request}};
}

void TableImport::open(const QString& path) {
    if (!path.isEmpty())
        start(readingOf(path, {}), Purpose::Open);
}

void TableImport::paste(const QString& cells) {
    if (cells.size() > limits::fileBytes)
        return notice_.tell(tr("The pasted text is larger than %1 MB.").arg(limits::fileBytes >> 20), true);
    start({{}, cells.toUtf8(), {tr("Pasted cells"), ImportState::Form::Pasted}}, Purpose::Open);
}

void TableImport::remember(const QString& path, const TableRequest& request) {
    current_ = readingOf(path, request);
    Q_EMIT hasTableChanged(true);
}

void TableImport::forget() {
    cancel();
    current_.reset();
    if (preview_)
        preview_->hide();
    Q_EMIT hasTableChanged(false);
}

void TableImport::showPreview() {
    if (!current_)
        return;
    if (!current_->state.table && current_->state.error.isEmpty())
        return start(*current_, Purpose::Look);
    if (sceneIsFromTable())
        current_->state.request.scaling = session_.scene().plan.problem.data()->scaling();
    preview().present(current_->state);
    preview().show();
    preview().raise();
    preview().activateWindow();
}

void TableImport::dropPreview() {
    delete std::exchange(preview_, nullptr);
}

void TableImport::cancel() {
    if (!progressClock_.isActive())
        return;
    progressClock_.stop();
    reader_.cancel();
    if (preview_ && preview_->isVisible())
        preview_->present(current_->state); // its controls show what was asked for in vain
}

bool TableImport::sceneIsFromTable() const {
    return current_ && current_->made && isBuiltOn(session_.scene(), *current_->made);
}

void TableImport::change(TableRequest request) {
    if (!current_)
        return;
    const std::shared_ptr<const Table>& table = current_->state.table;
    const bool mayChangeKind = request.options.picture != current_->state.request.options.picture ||
                               (table && undoesPictures(*table, request.columns));
    if (!request.scaling && !mayChangeKind) // pictures and columns are scaled in different ways
        request.scaling = sceneIsFromTable() ? session_.scene().plan.problem.data()->scaling()
                                             : current_->state.request.scaling;
    Reading reading = *current_;
    if (mayChangeKind || !giveTheSameTable(request.options, reading.state.request.options))
        reading.state.table.reset();
    reading.state.request = request;
    start(std::move(reading), Purpose::Change);
}

void TableImport::start(Reading reading, Purpose purpose) {
    awaited_ = reading.state.title;
    progress_ = 0;
    progressClock_.start();
    reader_.submit([this, purpose, reading = std::move(reading)](const Cancel& cancel) mutable {
        TableOptions options = reading.state.request.optionsToRead();
        options.cancel = cancel;
        options.progress = [this](double share) { progress_ = share; };
        std::optional<Opened> opened = reading.open(options);
        return [this, purpose, cancel, reading = std::move(reading), opened = std::move(opened)]() mutable {
            if (!cancel.requested())
                finish(std::move(reading), std::move(opened), purpose);
        };
    });
    reader_.wait(30);
    if (!progressClock_.isActive())
        return;
    tellProgress();
    // Made meanwhile, so that the end of the reading holds the window less.
    QTimer::singleShot(0, this, [this] { preview(); });
}

void TableImport::finish(Reading reading, std::optional<Opened> opened, Purpose purpose) {
    progressClock_.stop();
    const std::shared_ptr<const Scene> before =
        purpose == Purpose::Change && sceneIsFromTable() ? current_->made : nullptr;
    current_ = std::move(reading);
    Q_EMIT hasTableChanged(true);
    if (opened && before)
        takeRereading(std::move(*opened), *before);
    else if (opened && purpose != Purpose::Look)
        onOpened_(std::move(*opened));
    else if (purpose == Purpose::Change && preview().isVisible())
        notice_.tell({});
    else
        notice_.tell(current_->state.error, true);
    if (purpose == Purpose::Change)
        preview().present(current_->state);
    else
        showPreview();
}

void TableImport::takeRereading(Opened opened, const Scene& before) {
    if (losesEditedRows(session_.scene(), before, opened.scene))
        opened.notes.prepend(tr("The rows that you had edited are read afresh. Undo brings them back."));
    session_.edit(tr("Change the import settings"),
                  [&](Scene& scene) { useRereading(scene, before, opened.scene); });
    notice_.tell(opened.notes.join(' '));
}

void TableImport::tellProgress() {
    notice_.tell(tr("Reading %1: %2%. Dismiss this to cancel.")
                     .arg(awaited_, QString::number(100 * progress_, 'f', 0)));
}

ImportPreview& TableImport::preview() {
    if (!preview_) {
        preview_ = new ImportPreview(window_);
        connect(preview_, &ImportPreview::requested, this, &TableImport::change);
    }
    return *preview_;
}

} // namespace downhill
