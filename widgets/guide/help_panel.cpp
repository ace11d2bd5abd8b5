#include "widgets/guide/help_panel.h"

#include "core/explain/glossary.h"
#include "core/explain/vocabulary.h"
#include "widgets/controls/layouts.h"
#include "widgets/guide/manual.h"
#include "widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QScroller>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace downhill {
namespace {

/// Writes a page a piece at a time, so that no letter of the user's book is taken for markup.
class HelpWriter {
public:
    explicit HelpWriter(QTextDocument& document) : cursor_(&document) { cursor_.beginEditBlock(); }
    ~HelpWriter() { cursor_.endEditBlock(); }
    Q_DISABLE_COPY_MOVE(HelpWriter)

    void remark(const QString& text) { line(text, type(textFont(13), theme().muted), 14); }

    void words(const std::vector<Definition>& definitions) {
        for (const auto& [word, meaning] : definitions) {
            line(word, type(textFont(14, true), theme().ink), 12);
            line(meaning, type(textFont(14), theme().ink), 2);
        }
    }

    void symbols(const std::vector<Definition>& definitions) {
        if (definitions.empty())
            return;
        QTextTableFormat format;
        format.setBorder(0);
        format.setTopMargin(8);
        format.setCellPadding(4);
        const QTextTable* table = cursor_.insertTable(static_cast<int>(definitions.size()), 2, format);
        for (int row = 0; const auto& [sign, meaning] : definitions) {
            table->cellAt(row, 0).firstCursorPosition().insertText(sign, type(mathFont(19), theme().ink));
            table->cellAt(row++, 1).firstCursorPosition().insertText(meaning,
                                                                     type(textFont(14), theme().ink));
        }
        cursor_.movePosition(QTextCursor::End);
    }

    void links(const std::vector<ManualSection>& sections) {
        for (const ManualSection& section : sections) {
            QTextCharFormat link = type(textFont(14), theme().positive);
            link.setAnchor(true);
            link.setAnchorHref(section.address);
            line(section.title, link, 12);
        }
    }

private:
    static QTextCharFormat type(const QFont& font, const QColor& colour) {
        QTextCharFormat format;
        format.setFont(font);
        format.setForeground(colour);
        return format;
    }

    void line(const QString& text, const QTextCharFormat& format, int spaceAbove) {
        QTextBlockFormat block;
        block.setTopMargin(spaceAbove);
        if (!cursor_.atBlockStart())
            cursor_.insertBlock(block);
        cursor_.insertText(text, format);
    }

    QTextCursor cursor_;
};

/// Those that have the words in their name come first.
std::vector<Definition> definitionsWith(const QStringList& words, std::vector<Definition> all) {
    std::erase_if(all,
                  [&](const Definition& each) { return !holdsAll(each.first + ' ' + each.second, words); });
    std::ranges::stable_partition(all, [&](const Definition& each) { return holdsAll(each.first, words); });
    return all;
}

} // namespace

HelpPanel::HelpPanel() : search_(new QLineEdit), page_(new QTextBrowser) {
    setObjectName("helpPanel");
    setAccessibleName(tr("Help"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    topics_ = {pushButton("helpWords", tr("Glossary"), [this] { choose(Words); }),
               pushButton("helpSymbols", tr("Symbols"), [this] { choose(Symbols); }),
               pushButton("helpManual", tr("Manual"), [this] { choose(Manual); })};
    for (QPushButton* topic : topics_)
        topic->setCheckable(true);

    QToolButton* close = iconButton("closeHelp", themedIcon("x-lg"), tr("Close"), [this] { hide(); });

    search_->setObjectName("helpSearch");
    search_->setPlaceholderText(tr("Search help"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setMaxLength(100);
    connect(search_, &QLineEdit::textEdited, this, &HelpPanel::fill);

    page_->setObjectName("helpPage");
    page_->setAccessibleName(tr("Help"));
    page_->setFont(textFont(14));
    page_->setOpenLinks(false);
    page_->setContextMenuPolicy(Qt::NoContextMenu);
    QScroller::grabGesture(page_->viewport(), QScroller::TouchGesture);
    connect(page_, &QTextBrowser::anchorClicked, this, &HelpPanel::follow);

    column(this, {rowOf({search_, close}, 6), rowOf({topics_[0], topics_[1], topics_[2]}, 4), page_}, 8)
        ->setContentsMargins(10, 10, 10, 6);
    fill();
}

void HelpPanel::choose(Topic topic) {
    topic_ = topic;
    address_.clear();
    search_->clear();
    fill();
}

void HelpPanel::follow(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    address_ = link.path().isEmpty() ? address_.section('#', 0, 0) + link.toString() : link.toString();
    topic_ = Manual;
    search_->clear();
    fill();
}

void HelpPanel::fill() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    for (int topic = 0; topic < std::ssize(topics_); ++topic)
        topics_[topic]->setChecked(words.isEmpty() && topic == topic_);
    page_->clear();
    QTextDocument& document = *page_->document();
    if (!words.isEmpty()) {
        fillWithFinds(words);
    } else if (topic_ == Words) {
        HelpWriter(document).words(vocabulary());
    } else if (topic_ == Symbols) {
        HelpWriter page(document);
        page.remark(tr("Point at a symbol in any formula, or tap it, to have it explained there."));
        page.symbols(allMeanings());
    } else if (setManualPage(document, address_)) {
        const QRectF heading = document.documentLayout()->blockBoundingRect(headingAt(document, address_));
        (void)document.size(); // lays out the rest, or the bar could not go that far yet
        page_->moveCursor(QTextCursor::Start);
        return page_->verticalScrollBar()->setValue(qRound(heading.top() - document.documentMargin()));
    } else {
        HelpWriter page(document);
        page.remark(tr("Pages of the manual"));
        page.links(manualPages());
    }
    page_->moveCursor(QTextCursor::Start);
}

void HelpPanel::fillWithFinds(const QStringList& words) {
    std::vector<Definition> symbols = allMeanings();
    // Most sentences hold any one letter, so a search for one is a search for the symbol.
    const bool isSign = words.size() == 1 && words.front().size() == 1;
    if (isSign)
        std::erase_if(symbols, [&](const Definition& each) { return !holdsAll(each.first, words); });
    HelpWriter page(*page_->document());
    if (!isSign)
        page.words(definitionsWith(words, vocabulary()));
    page.symbols(definitionsWith(words, symbols));
    if (const auto sections = searchManual(words); !isSign && !sections.empty()) {
        page.remark(tr("In the manual"));
        page.links(sections);
    }
    if (page_->document()->isEmpty())
        page.remark(tr("Nothing in Help has these words."));
}

void HelpPanel::showEvent(QShowEvent* /*event*/) {
    page_->setFocus(); // and not the search, which would bring up a phone's keyboard
}

void HelpPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && topics_.back())
        fill();
    QFrame::changeEvent(event);
}

/// While it has the keyboard, Escape closes it, typing searches, and the page keys scroll.
bool HelpPanel::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QFrame::event(event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool isPlain = !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    const bool types = isPlain && !key.text().isEmpty() && key.text().front().isLetter();
    const bool scrolls = isPlain && (key.key() == Qt::Key_PageUp || key.key() == Qt::Key_PageDown);
    if (key.key() != Qt::Key_Escape && !types && !scrolls)
        return QFrame::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress && key.key() == Qt::Key_Escape)
        hide();
    if (event->type() == QEvent::KeyPress && types) {
        search_->setFocus();
        search_->insert(key.text());
    }
    return true;
}

} // namespace downhill
