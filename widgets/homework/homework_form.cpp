#include "widgets/homework/homework_form.h"

#include "core/homework/pasted_matrix.h"
#include "core/scene/book_words.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/narrow.h"
#include "widgets/homework/blank_field.h"
#include "widgets/homework/method_choices.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

namespace downhill {

HomeworkForm::HomeworkForm(Draft draft, QWidget* parent)
    : QDialog(parent),
      draft_(std::move(draft)),
      sizes_(new BlankField("sizes")),
      book_(pushButton("form-book", {}, [this] { Q_EMIT bookWanted(); })),
      scroller_(scrollerOf(nullptr)),
      choices_(new MethodChoices(
          book_,
          [this](const QString& field, const QString& name) {
              draft_.set(field, name);
              tell({});
              present();
          },
          [this](const Blank& blank) { return makeField(blank); })),
      message_(wrappingLabel("form-message")),
      offers_(row(nullptr, {}, 6)) {
    setObjectName("homeworkForm");
    setWindowTitle(tr("New from my homework"));
    setAttribute(Qt::WA_DeleteOnClose);

    auto* title = new QLabel(tr("Layer sizes"));
    title->setFont(textFont(14, true));
    sizes_->setAccessibleName(title->text());
    sizes_->setFixedWidth(130);
    const auto checkSizes = [this] { return check(*sizes_, [this] { draft_.checkSizes(); }); };
    connect(sizes_, &QLineEdit::textEdited, this, [this] { type(*sizes_); });
    connect(sizes_, &BlankField::pasted, sizes_, &QLineEdit::paste);
    connect(sizes_, &BlankField::left, this, checkSizes);
    connect(sizes_, &BlankField::entered, this,
            [this, checkSizes] { focus(checkSizes() ? sheet_->fields().front() : sizes_); });

    const bool isStacked = isNarrow(*parent);
    QScrollArea* side = scrollerOf(choices_);
    if (isStacked) {
        side->setMinimumHeight(140);
    } else {
        choices_->setFixedWidth(244);
        side->setFixedWidth(choices_->width() + 10);
    }
    QBoxLayout* numbers =
        column(nullptr,
               {wrappingRowOf(
                    {title, sizes_, captionLabel(tr("inputs, then the neurons of each layer")), nullptr}, 10),
                scroller_},
               14);
    QBoxLayout* body = isStacked ? column(nullptr, {side}, 10) : row(nullptr, {side}, 20);
    body->setStretch(0, isStacked ? 1 : 0);
    body->insertLayout(0, numbers, 3);

    message_->setFont(textFont(13));
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* foot = new QWidget;
    foot->setMinimumHeight(54);
    offers_->setContentsMargins(0, 0, 8, 0);
    (isStacked ? column(foot, {message_}, 4) : row(foot, {message_}, 10))->addLayout(offers_);
    static_cast<QBoxLayout*>(foot->layout())->setStretch(0, 1);
    QBoxLayout* layout = column(this, {foot, makeButtons()}, 4);
    layout->insertLayout(0, body, 1);
    layout->setContentsMargins(isStacked ? QMargins(12, 10, 4, 10) : QMargins(20, 16, 12, 14));
    resize(QSize(880, 710).boundedTo(roomForDialog(*parent)));
    present();
    tell({});
    focus(sizes_);
}

HomeworkForm::~HomeworkForm() {
    for (BlankField* field : findChildren<BlankField*>()) // they outlive the draft
        field->disconnect(this);
}

QWidget* HomeworkForm::makeButtons() {
    QPushButton* clear = linkButton("form-clear", tr("Clear the form"), [this] {
        const Draft before = draft_;
        use(Draft(draft_.book()));
        focus(sizes_);
        tell(tr("The form is cleared."), false, {{tr("Undo"), before}});
    });
    QPushButton* close = pushButton("form-close", tr("Close"), [this] { reject(); });
    close->setToolTip(tr("What you have typed is kept"));
    QPushButton* practise = pushButton("form-practise", tr("Work it out myself"), [this] { submit(true); });
    practise->setToolTip(tr("Work this step out yourself, and have each value checked"));
    QPushButton* solve = pushButton("form-solve", tr("Show the solution"), [this] { submit(false); });
    solve->setProperty("role", "primary");
    solve->setDefault(true);
    QWidget* buttons = wrappingRowOf({clear, nullptr, close, practise, solve}, 8);
    buttons->layout()->setContentsMargins(0, 0, 8, 0);
    return buttons;
}

BlankField* HomeworkForm::makeField(const Blank& blank) {
    auto* field = new BlankField(blank.field);
    field->setAccessibleName(blank.name());
    field->setToolTip(asToolTip(blank.name()));
    field->setPlaceholderText(blank.usual.isEmpty() ? plainText(blank.symbol) : blank.usual);
    connect(field, &QLineEdit::textEdited, this, [this, field] { type(*field); });
    connect(field, &BlankField::entered, this, [this, field, blank] { enter(*field, blank); });
    connect(field, &BlankField::moved, this, [this, field](int rows) { moveFrom(*field, rows); });
    connect(field, &BlankField::pasted, this,
            [this, field](const QString& text) { pasteInto(*field, text); });
    connect(field, &BlankField::left, this, [this, field, blank] {
        if (field->isModified() && !field->text().trimmed().isEmpty())
            check(*field, [&] { draft_.number(blank); });
    });
    return field;
}

BlankField* HomeworkForm::fieldNamed(const QString& field) const {
    return findChild<BlankField*>("form-" + field);
}

void HomeworkForm::setBook(const Book& book) {
    const bool hadNumbers = draft_.hasNumbers() && draft_.book() != book;
    draft_.setBook(book);
    present();
    tell(hadNumbers ? tr("The network is the same, and is now written as this book writes it.") : QString());
}

void HomeworkForm::use(Draft draft) {
    draft_ = std::move(draft);
    present();
}

void HomeworkForm::present() {
    if (!sheet_ || !sheet_->suits(draft_)) {
        const auto* focused = qobject_cast<BlankField*>(focusWidget());
        const QString resumeAt =
            focused && sheet_ && sheet_->isAncestorOf(focused) ? focused->field() : QString();
        if (sheet_) { // one of its fields may be in the midst of a key
            for (BlankField* field : sheet_->fields())
                field->disconnect(this);
            scroller_->takeWidget()->deleteLater();
        }
        sheet_ = new NumberSheet(
            draft_, [this](const Blank& blank) { return makeField(blank); },
            [this](int by) { changeRows(by); });
        scroller_->setWidget(sheet_);
        sheet_->followInTabOrder(sizes_);
        if (!resumeAt.isEmpty())
            focus(fieldNamed(resumeAt));
    }
    book_->setText(asButtonText(nameOf(draft_.book())) + "…");
    choices_->present(draft_);
    for (BlankField* field : findChildren<BlankField*>())
        if (const QString text = draft_.text(field->field()); field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
            field->setInvalid(false);
        }
    Q_EMIT changed();
}

/// An offer would bring back the draft as it was before this, so none outlives it.
void HomeworkForm::type(BlankField& field) {
    field.setInvalid(false);
    if (offers_->count() > 0 || faulty_.isEmpty() || faulty_ == field.field())
        tell({});
    if (&field == sizes_) {
        draft_.setSizes(field.text());
        return present();
    }
    draft_.set(field.field(), field.text());
    Q_EMIT changed();
}

void HomeworkForm::focus(QWidget* field) {
    if (!field)
        return;
    field->setFocus(Qt::TabFocusReason);
    if (auto* blank = qobject_cast<BlankField*>(field))
        blank->selectAll();
    // Once a new sheet has its size.
    QMetaObject::invokeMethod(
        field, [this, field] { scroller_->ensureWidgetVisible(field, 90, 60); }, Qt::QueuedConnection);
}

void HomeworkForm::tell(const QString& message, bool isError, const std::vector<DraftOffer>& offers) {
    message_->setText(message.isEmpty() ? tr("Enter or Tab moves on. A matrix from NumPy, MATLAB or a "
                                             "spreadsheet can be pasted into its first field.")
                                        : message);
    faulty_.clear();
    setRole(*message_, isError ? "error" : (message.isEmpty() ? "caption" : ""));
    while (const std::unique_ptr<QLayoutItem> item{offers_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const DraftOffer& offer : offers)
        offers_->addWidget(pushButton(
            "form-offer" + QString::number(offers_->count() + 1), asButtonText(offer.label), [this, offer] {
                const Draft before = draft_;
                use(offer.draft);
                tell({}, false, {{tr("Undo"), before}});
                const auto empty = std::ranges::find_if(
                    sheet_->fields(), [](const BlankField* field) { return field->text().isEmpty(); });
                focus(empty == sheet_->fields().end() ? sheet_->fields().back() : *empty);
            }));
    QWidget* before = isError ? focusWidget() : nullptr; // Tab then leads to the ways out
    for (int index = 0; before && index < offers_->count(); ++index) {
        QWidget* offer = offers_->itemAt(index)->widget();
        setTabOrder(std::exchange(before, offer), offer);
    }
}

void HomeworkForm::complain(const DraftError& error) {
    BlankField* field = fieldNamed(error.field);
    const bool isEmptyWeight =
        field && field->text().trimmed().isEmpty() && draft_.model().parameterNamed(error.field);
    tell(error.message(), true,
         isEmptyWeight ? std::vector<DraftOffer>{{tr("Make the empty weights 0"), draft_.withZeros()}}
                       : std::vector<DraftOffer>());
    faulty_ = error.field;
    if (field)
        field->setInvalid(true);
}

bool HomeworkForm::check(BlankField& field, const std::function<void()>& test) {
    try {
        test();
    } catch (const DraftError& error) {
        if (field.property("role") != "invalid" || field.hasFocus())
            complain(error);
        return false;
    }
    return true;
}

void HomeworkForm::enter(BlankField& field, const Blank& blank) {
    static const QRegularExpression several(R"([\s;\[]|,.*,|^\(.*,)");
    const QString typed = field.text().trimmed();
    const auto place = sheet_->fields().indexOf(&field);
    const bool isLast = place < 0 || place + 1 == sheet_->fields().size();
    if (!isLast && !loneNumber(typed) && typed.contains(several))
        return pasteInto(field, typed);
    if (!typed.isEmpty() && !check(field, [&] { draft_.number(blank); }))
        return;
    if (isLast)
        submit(false);
    else
        focus(sheet_->fields()[place + 1]);
}

void HomeworkForm::moveFrom(BlankField& field, int rows) {
    const bool isInLastRow =
        std::ranges::count(draft_.values(draft_.rows()).back(), field.field(), &Blank::field) > 0;
    if (rows > 0 && isInLastRow && draft_.rows() < draft_.mostRows())
        changeRows(1);
    else
        focus(sheet_->neighbour(field, rows));
}

void HomeworkForm::pasteInto(BlankField& field, const QString& text) {
    if (loneNumber(text) || !field.field().endsWith(']'))
        return field.insert(text.trimmed());
    Pasting pasting = paste(draft_, field.field(), text);
    if (!pasting.done) {
        field.setInvalid(!field.text().isEmpty() && !loneNumber(field.text()));
        return tell(pasting.message, true, pasting.offers);
    }
    const QString start = field.field();
    pasting.offers.push_back({tr("Undo"), draft_});
    use(*pasting.done);
    const QList<BlankField*>& fields = sheet_->fields();
    focus(*std::find_if(fields.begin() + fields.indexOf(fieldNamed(start)), fields.end() - 1,
                        [](const BlankField* next) { return next->text().isEmpty(); }));
    tell(pasting.message, false, pasting.offers);
}

void HomeworkForm::changeRows(int by) {
    draft_.setRows(draft_.rows() + by);
    tell({});
    present();
    focus(fieldNamed(draft_.values(draft_.rows()).back().front().field));
}

void HomeworkForm::submit(bool toPractise) {
    try {
        Q_EMIT submitted(draft_.scene(), toPractise);
    } catch (const DraftError& error) {
        focus(findChild<QWidget*>("form-" + error.field));
        complain(error);
    }
}

} // namespace downhill
