#include "widgets/import/import_preview.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/import/table_pictures.h"
#include "core/import/table_wording.h"
#include "widgets/controls/choice.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/narrow.h"
#include "widgets/import/encoding_picker.h"
#include "widgets/import/preview_table.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace downhill {
namespace {

/// Each is a value for TableOptions and its title.
using ReaderOptions = QList<std::pair<QString, QString>>;

ReaderOptions optionsTitledAsNamed(const QStringList& names) {
    ReaderOptions options;
    for (const QString& name : names)
        options.append({name, name});
    return options;
}

/// Lists the options after “automatic”, which also says what was `detected`.
void offerReaderOptions(Choice& list, const ReaderOptions& options, const QString& stated,
                        const QString& detected) {
    list.clear();
    for (const auto& [value, title] : options)
        list.addItem(title, value);
    const int known = list.findData(detected);
    list.insertItem(0,
                    stated.isEmpty() && !detected.isEmpty()
                        ? ImportPreview::tr("%1 (auto)").arg(known < 0 ? detected : list.itemText(known))
                        : ImportPreview::tr("automatic"),
                    QString(""));
    if (!stated.isEmpty() && list.findData(stated) < 0)
        list.addItem(stated, stated); // from the command line
    list.setCurrentIndex(stated.isEmpty() ? 0 : list.findData(stated));
}

/// The sizes of picture that the table's columns could hold beside a label, or none if they are few.
ReaderOptions pictureOptionsFor(const Table* table) {
    ReaderOptions options;
    const int pixels = !table            ? 0
                       : table->pictures ? table->pictures->pixels()
                                         : static_cast<int>(table->columns.size()) - 1;
    for (int width = 2; width <= pixels / 2 && (pixels >= 25 || table->pictures); ++width)
        if (const int height = pixels / width;
            pixels % width == 0 && std::max(width, height) <= 2 * std::min(width, height))
            options.append({sizeText({width, height}),
                            ImportPreview::tr("a picture, %1").arg(sizeText({width, height}))});
    return options;
}

/// A list of “automatic”, yes and no, in that order.
std::optional<bool> answerAt(int index) {
    return index == 0 ? std::nullopt : std::optional(index == 1);
}

int indexOfAnswer(std::optional<bool> answer) {
    return !answer ? 0 : *answer ? 1 : 2;
}

} // namespace

ImportPreview::ImportPreview(QWidget& parent)
    : QDialog(&parent, Qt::Tool), // a tool window leaves the main one its shortcuts, such as Undo
      model_(new PreviewModel(this)),
      encodings_(new EncodingPicker([this](const QString& encoding) {
          request_.options.encoding = encoding;
          request();
      })),
      target_(new Choice("importTarget", tr("Target"), {},
                         [this](int column) { takeRole(column, ColumnRole::Target); })),
      error_(wrappingLabel("importError")),
      notes_(new QPlainTextEdit),
      summary_(captionLabel()) {
    setObjectName("importPreview");
    auto* table = new PreviewTable(*model_);
    connect(table, &PreviewTable::roleChosen, this, &ImportPreview::takeRole);
    auto* question = new QLabel(tr("Which column should the network predict?"));
    question->setFont(textFont(14, true));
    target_->setMinimumContentsLength(18);
    QPushButton* confirm = pushButton("importConfirm", tr("This one"),
                                      [this] { takeRole(target_->currentIndex(), ColumnRole::Target); });
    confirm->setAutoDefault(false);
    question->setWordWrap(isNarrow(parent));
    question_ = wrappingRowOf({question, target_, confirm, nullptr}, 10);
    question_->setObjectName("importQuestion");
    auto* card = new QFrame;
    card->setObjectName("card");
    column(card, {table})->setContentsMargins(10, 10, 10, 6);

    error_->setProperty("role", "error");
    error_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    notes_->setObjectName("importNotes");
    notes_->setAccessibleName(tr("Notes"));
    notes_->setReadOnly(true);
    notes_->setStyleSheet("QPlainTextEdit { background: transparent; border: none; }");
    notes_->setFont(textFont(13));
    notes_->document()->setDocumentMargin(0);
    notes_->setFixedHeight(4 * notes_->fontMetrics().lineSpacing() + 6);
    summary_->setObjectName("importSummary");
    QPushButton* done = pushButton("importDone", tr("Done"), [this] { accept(); });
    done->setDefault(true);
    done->setMinimumWidth(88);

    auto* page = new QWidget;
    page->setObjectName("page");
    QBoxLayout* body = column(page, {buildSettings(), encodings_, question_, card, error_, notes_}, 10);
    summary_->setWordWrap(true);
    summary_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    body->addLayout(row(nullptr, {summary_, done}, 8));
    body->setStretchFactor(card, 1);
    body->setContentsMargins(14, 12, 14, 12);
    column(this, {page});
    done->setFocus();
    resize(QSize(920, isNarrow(parent) ? 800 : 560).boundedTo(roomForDialog(parent)));
    // In a corner, so that the scene can be seen to follow.
    move(parent.mapToGlobal(QPoint(std::min(16, (parent.width() - width()) / 2 - 4),
                                   std::max(4, parent.height() - height() - 56))));
}

QWidget* ImportPreview::buildSettings() {
    QList<QWidget*> settings;
    const auto add = [&](const QString& id, const QString& name, const QStringList& items,
                         const std::function<void(int)>& apply) {
        auto* list = new Choice(id, name, items, [this, apply](int index) {
            apply(index);
            request();
        });
        list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        list->setMinimumWidth(90);
        auto* field = new QWidget;
        column(field, {captionLabel(name), list}, 3);
        field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        settings << field;
        return list;
    };
    const auto addOption = [&](Choice*& list, const QString& id, const QString& name, QString& option) {
        list = add(id, name, {}, [&list, &option](int index) { option = list->itemData(index).toString(); });
    };
    TableOptions& options = request_.options;
    addOption(sheet_, "importSheet", tr("Sheet"), options.sheet);
    addOption(separator_, "importSeparator", tr("Separator"), options.separator);
    addOption(encoding_, "importEncoding", tr("Encoding"), options.encoding);
    addOption(decimalMark_, "importDecimal", tr("Decimal mark"), options.decimalMark);
    picture_ = add("importPicture", tr("Each row is"), {}, [this](int index) {
        request_.options.picture = picture_->itemData(index).toString();
        request_.columns.inputs.clear();
    });
    decimalMark_->setToolTip(tr("Settles numbers that can be read in two ways, such as 1,234"));
    totals_ = add("importTotals", tr("Last row holds"), {tr("automatic"), tr("totals"), tr("data")},
                  [this](int index) { request_.options.totals = answerAt(index); });
    classes_ = add("importClasses", tr("Target holds"), {tr("automatic"), tr("classes"), tr("amounts")},
                   [this](int index) { request_.columns.classes = answerAt(index); });
    classes_->setToolTip(tr("Whether numbers such as 1, 2 and 3 stand for classes. Words always do."));
    scaling_ = add("importScaling", tr("Scaling"), scalingTitles(),
                   [this](int index) { request_.scaling = static_cast<Scaling>(index); });
    return wrappingRowOf(settings, 8);
}

void ImportPreview::present(const ImportState& state) {
    setWindowTitle(tr("Import — %1").arg(QString(state.title).replace("[*]", "[*][*]")));
    request_ = state.request;
    inputsAreChosen_ = !request_.columns.inputs.isEmpty();
    presentSettings(state);
    presentQuestion(state);
    request_.scaling.reset(); // until it is picked here, the scene's own holds
    model_->present(state.table, state.chosen);
    showError(state.error);
    notes_->setPlainText(state.notes.join('\n'));
    notes_->setVisible(!state.notes.isEmpty());
    QStringList summary;
    if (state.error.isEmpty()) // the target is often too far right to be seen
        summary << tr("Rows used: %1 of %2.").arg(countText(state.examples), countText(state.table->rows))
                << tr("Target: %1.")
                       .arg(excerptOf(namesOfColumns(*state.table, state.chosen.targets).join(", ")));
    if (state.classes > 0)
        summary << tr("Classes: %1.").arg(state.classes);
    if (state.table && state.table->rows > Column::leadingRows)
        summary << tr("Rows shown: the first %1.").arg(Column::leadingRows);
    summary_->setText(summary.join(' '));
}

void ImportPreview::presentSettings(const ImportState& state) {
    using Form = ImportState::Form;
    const TableOptions& options = request_.options;
    const auto detected = [&state](QString Table::*field) {
        return state.table ? (*state.table).*field : QString();
    };
    offerReaderOptions(*sheet_, optionsTitledAsNamed(state.sheets), options.sheet, detected(&Table::sheet));
    offerReaderOptions(*separator_,
                       {{"comma", tr("comma")},
                        {"semicolon", tr("semicolon")},
                        {"tab", tr("tab")},
                        {"space", tr("spaces")},
                        {"|", tr("vertical bar")},
                        {":", tr("colon")}},
                       options.separator, detected(&Table::separator));
    offerReaderOptions(*encoding_,
                       optionsTitledAsNamed({"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1250", "windows-1251",
                                             "windows-1252", "windows-1253", "windows-1254", "windows-1255",
                                             "windows-1256", "windows-1257", "KOI8-R", "IBM866", "macintosh",
                                             "x-mac-cyrillic", "Shift_JIS", "GB18030", "Big5", "EUC-KR"}),
                       options.encoding, detected(&Table::encoding));
    offerReaderOptions(*decimalMark_, {{"point", tr("point")}, {"comma", tr("comma")}}, options.decimalMark,
                       {});
    sheet_->parentWidget()->setVisible(state.form == Form::Workbook);
    const TablePictures* pictures = state.table ? state.table->pictures.get() : nullptr;
    const ReaderOptions sizes = pictureOptionsFor(state.table.get());
    offerReaderOptions(*picture_, ReaderOptions{{"no", tr("not a picture")}} + sizes, options.picture,
                       pictures      ? sizeText(pictures->size)
                       : state.table ? "no"
                                     : QString());
    const bool isIdx = state.form == Form::Idx;
    picture_->parentWidget()->setVisible(!isIdx &&
                                         (pictures || !sizes.isEmpty() || !options.picture.isEmpty()));
    decimalMark_->parentWidget()->setVisible(!isIdx && !(pictures && pictures->bytes));
    totals_->parentWidget()->setVisible(!isIdx);
    separator_->parentWidget()->setVisible(state.form != Form::Workbook && !isIdx);
    encoding_->parentWidget()->setVisible(state.form == Form::TextFile);
    encodings_->present(state.encodings,
                        options.encoding.isEmpty() ? detected(&Table::encoding) : options.encoding);
    totals_->setCurrentIndex(indexOfAnswer(options.totals));
    classes_->setCurrentIndex(indexOfAnswer(request_.columns.classes));
    scaling_->setCurrentIndex(
        static_cast<int>(request_.scaling.value_or(pictures ? Scaling::Range : Scaling::Standard)));
}

void ImportPreview::presentQuestion(const ImportState& state) {
    question_->setVisible(state.chosen.targetIsGuess);
    if (!state.chosen.targetIsGuess)
        return;
    target_->clear();
    for (const Column& column : state.table->columns)
        target_->addItem(excerptOf(column.name));
    target_->setCurrentIndex(state.chosen.targets.front());
}

void ImportPreview::takeRole(int column, ColumnRole role) {
    // An empty list has the columns chosen for the user, so each stays empty until the user has a say in it.
    ColumnChoice& choice = request_.columns;
    const bool aboutTargets = role == ColumnRole::Target || model_->roleOf(column) == ColumnRole::Target;
    if (role == ColumnRole::Target && choice.targets.isEmpty())
        for (int other = 0; other < model_->columnCount(); ++other)
            if (model_->roleOf(other) == ColumnRole::Target)
                model_->setRole(other, ColumnRole::Input); // the user's target replaces ours
    model_->setRole(column, role);
    inputsAreChosen_ = inputsAreChosen_ || role != ColumnRole::Target;

    const QStringList inputs = model_->columnsWith(ColumnRole::Input);
    const QStringList targets = model_->columnsWith(ColumnRole::Target);
    if (aboutTargets || !choice.targets.isEmpty())
        choice.targets = targets;
    if (targets.isEmpty() || (inputs.isEmpty() && inputsAreChosen_))
        return showError(targets.isEmpty() ? tr("Choose a target.") : tr("Choose at least one input."));
    if (inputsAreChosen_)
        choice.inputs = inputs;
    request();
}

void ImportPreview::request() {
    Q_EMIT requested(TableRequest(request_)); // a copy, since a quick answer overwrites it
}

void ImportPreview::showError(const QString& plainText) {
    error_->setText(plainText);
    error_->setVisible(!plainText.isEmpty());
}

bool ImportPreview::event(QEvent* event) {
    // Space, arrows and letters work the controls here, and not the run in the main window.
    if (event->type() == QEvent::ShortcutOverride &&
        !static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier)) {
        event->accept();
        return true;
    }
    return QDialog::event(event);
}

} // namespace downhill
