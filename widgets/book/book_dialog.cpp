#include "widgets/book/book_dialog.h"

#include "core/scene/book_words.h"
#include "widgets/book/book_parts.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/narrow.h"
#include "widgets/course/prose.h"
#include "widgets/theme.h"
#include "widgets/typesetting/formula_label.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QStackedWidget>

namespace downhill {

BookDialog::BookDialog(const Book& book, QWidget* parent)
    : QDialog(parent),
      choices_(new QButtonGroup(this)),
      parts_(new BookParts(isNarrow(*parent), [this](const Book& changed) { present(changed); })),
      work_(captionLabel()),
      preview_(new Prose("bookPreview", textFont(14))) {
    setObjectName("bookDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("My book"));
    auto* pages = new QStackedWidget;
    const bool isStacked = isNarrow(*parent);
    for (QWidget* page : {listTextbooks(isStacked), static_cast<QWidget*>(parts_)})
        pages->addWidget(isStacked ? scrollerOf(page) : page);

    QWidget* buttons = acceptOrCancel(*this, tr("Use this book"));
    QPushButton* turn = linkButton("bookParts", tr("Set each part"),
                                   [pages] { pages->setCurrentIndex(1 - pages->currentIndex()); });
    turn->setAutoDefault(false);
    connect(pages, &QStackedWidget::currentChanged, turn,
            [turn](int page) { turn->setText(page == 0 ? tr("Set each part") : tr("Back to the books")); });

    preview_->setFixedHeight(isStacked ? 128 : 84);
    work_->setWordWrap(isStacked);
    work_->setMinimumHeight(isStacked ? 32 : 0);
    QBoxLayout* layout =
        column(this, {pages, work_, preview_, wrappingRowOf({turn, nullptr, buttons}, 8)}, 6);
    layout->insertSpacing(1, 8);
    layout->setStretch(0, 1);
    layout->setContentsMargins(isStacked ? QMargins(10, 10, 10, 10) : QMargins(18, 16, 18, 14));
    if (isStacked)
        resize(roomForDialog(*parent));
    present(book);
    if (QAbstractButton* chosen = choices_->checkedButton()) // so that the arrows go on from there
        chosen->setFocus();
}

QWidget* BookDialog::listTextbooks(bool isStacked) {
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(36);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(isStacked ? 0 : 2, 1);
    int row = 0;
    for (const Textbook& textbook : textbooks_) {
        auto* choice = new QRadioButton(textbook.authors);
        choice->setObjectName("book-" + textbook.id);
        auto* formula = new FormulaLabel("formula-" + textbook.id);
        formula->setFormula(updateFormulaOf(textbook.book), {17});
        choice->setAccessibleDescription(formula->accessibleName());
        choices_->addButton(choice, row);
        grid->addWidget(choice, 2 * row, 0);
        if (isStacked)
            grid->addWidget(formula, 2 * row + 1, 0, Qt::AlignHCenter);
        else
            grid->addWidget(formula, 2 * row, 1);
        ++row;
    }
    connect(choices_, &QButtonGroup::idClicked, this, [this](int index) { present(textbooks_[index].book); });
    return list;
}

void BookDialog::present(const Book& book) {
    book_ = book;
    const auto textbook = std::ranges::find(textbooks_, book, &Textbook::book);
    choices_->setExclusive(false); // or one would stay checked
    for (QAbstractButton* choice : choices_->buttons())
        choice->setChecked(choices_->id(choice) == textbook - textbooks_.begin());
    choices_->setExclusive(true);
    parts_->present(book);
    work_->setText(textbook == textbooks_.end() ? tr("A book of your own") : textbook->work);
    const std::vector<Math> formulas = formulasOf(book);
    const auto middle = formulas.begin() + 3;
    preview_->setPassage({{formulaParagraph(math::list({formulas.begin(), middle}), 17),
                           formulaParagraph(math::list({middle, formulas.end()}), 17)}});
}

} // namespace downhill
