#include "widgets/course/editor/lecture_editor.h"

#include "core/lesson/page_checks.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/narrow.h"
#include "widgets/course/editor/formula_preview.h"
#include "widgets/course/editor/page_form.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

namespace downhill {
namespace {

/// Qt would have the Tab key go by the order in which the widgets were put together.
void chainAsLaidOut(QWidget& widget, QWidget*& last) {
    if (auto* scroller = qobject_cast<QScrollArea*>(&widget))
        return chainAsLaidOut(*scroller->widget(), last);
    if (widget.focusPolicy() & Qt::TabFocus) {
        if (last)
            QWidget::setTabOrder(last, &widget);
        last = &widget;
    } else if (const QLayout* layout = widget.layout()) {
        for (int index = 0; index < layout->count(); ++index)
            if (QWidget* part = layout->itemAt(index)->widget())
                chainAsLaidOut(*part, last);
    }
}

} // namespace

LectureEditor::LectureEditor(LectureIntents& desk, QWidget* parent)
    : QFrame(parent),
      desk_(desk),
      preview_(new FormulaPreview),
      title_(titleField("lectureTitle", tr("Title of the lecture"),
                        [&desk](const QString& text) {
                            desk.edit([&text](Lesson& lecture) { lecture.title = text; }, "title");
                        })),
      add_(pushButton("capturePage", tr("Add this screen as a page"), [this] { addPage(); })),
      hint_(wrappingCaption("lectureHint", tr("Set a scene up and go to the step that you want. A page keeps "
                                              "the data, the run and the views."))),
      pages_(new QListWidget),
      pageTools_(makePageTools()),
      pageForm_(makePageForm()),
      undo_(pushButton("undoLecture", tr("Undo"), [this] { undo(); })),
      save_(pushButton("saveLecture", tr("Save"), [&desk] { desk.save(); })) {
    setObjectName("sidebar");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    add_->setProperty("role", "primary");
    pages_->setObjectName("lecturePages");
    pages_->setAccessibleName(tr("Pages"));
    pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    pages_->setIconSize({12, 12});
    connect(pages_, &QListWidget::currentRowChanged, this, &LectureEditor::choose);
    connect(pages_, &QListWidget::itemDoubleClicked, this, &LectureEditor::tryPage);

    auto* content = new QWidget;
    scroller_ = scrollerOf(content);
    scroller_->setObjectName("lectureScroller");
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or every field would change its width
    QScrollBar* bar = scroller_->verticalScrollBar();
    bar->setEnabled(false);
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int, int most) { bar->setEnabled(most > 0); });
    for (QWidget* watched : {content, scroller_->viewport()})
        watched->installEventFilter(this);
    QWidget* foot = rowOf({undo_, save_}, 6);
    foot->layout()->setContentsMargins(0, 0, 10, 0);
    QBoxLayout* layout = column(this, {makeHeader(), scroller_, preview_, foot}, 6);
    layout->setStretchFactor(scroller_, 1);
    setContentsMargins(10, 8, 2, 10);
    // Last, since Qt styles every field again whenever something that holds it gets a new parent.
    column(content, {title_, add_, hint_, pages_, pageTools_, pageForm_, nullptr}, 6)
        ->setContentsMargins(0, 0, 2, 2);
    connect(qApp, &QApplication::focusChanged, preview_, [preview = preview_](QWidget*, QWidget* now) {
        if (qobject_cast<QLineEdit*>(now))
            preview->hide();
    });
    QWidget* last = nullptr;
    chainAsLaidOut(*this, last);
}

/// While the keyboard is here, Ctrl+S means the lecture and not the scene.
bool LectureEditor::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save))
        return QFrame::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        desk_.save();
    return true;
}

/// A field that grows, or the preview that comes up, must not push the typing out of sight.
bool LectureEditor::eventFilter(QObject* target, QEvent* event) {
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(
            this,
            [this] {
                QWidget* field = pageForm_->focusWidget();
                if (field && field->hasFocus() && field->testAttribute(Qt::WA_InputMethodEnabled))
                    scroller_->ensureWidgetVisible(field, 0, 16);
            },
            Qt::QueuedConnection);
    return QFrame::eventFilter(target, event);
}

QWidget* LectureEditor::makeHeader() {
    auto* heading = new QLabel(tr("Your lecture"));
    heading->setFont(textFont(15, true));
    auto* more = new QMenu(tr("More"), this);
    more->setIcon(themedIcon("three-dots"));
    more->menuAction()->setObjectName("lectureMore");
    const auto offer = [&](const char* id, const QString& text, void (LectureIntents::*act)()) {
        more->addAction(text, this, [this, act] { (desk_.*act)(); })->setObjectName(id);
    };
    offer("newLecture", tr("Start a new lecture"), &LectureIntents::startAfresh);
    offer("editOpenLesson", tr("Edit the lesson that is open"), &LectureIntents::takeOpenLesson);
    offer("saveLectureAs", tr("Save as…"), &LectureIntents::saveAs);
    offer("lectureHandout", tr("Handout as PDF…"), &LectureIntents::printHandout);
    auto* close = new QAction(themedIcon("x-lg"), tr("Put the lecture aside"), this);
    close->setObjectName("closeLecture");
    connect(close, &QAction::triggered, this, [this] { desk_.close(); });
    QWidget* header =
        rowOf({heading, nullptr, buttonFor(more->menuAction(), "quiet"), buttonFor(close, "quiet")}, 2);
    header->layout()->setContentsMargins(0, 0, 8, 0);
    return header;
}

QWidget* LectureEditor::makePageTools() {
    const auto tool = [](const QString& id, const QString& text, const QString& tip,
                         const std::function<void()>& act) {
        QPushButton* button = pushButton(id, text, act);
        button->setAccessibleName(tip);
        button->setToolTip(tip);
        button->setFont(textFont(13));
        button->setMinimumWidth(28);
        return button;
    };
    const auto retake = [this] {
        desk_.retake(chosen());
        choose(chosen());
    };
    const auto remove = [this] {
        desk_.edit([this](Lesson& lecture) { lecture.pages.erase(lecture.pages.begin() + chosen()); });
    };
    return rowOf(
        {tool("pageUp", "↑", tr("Move the page up"), [this] { movePage(-1); }),
         tool("pageDown", "↓", tr("Move the page down"), [this] { movePage(1); }),
         tool("tryPage", tr("Show"), tr("Open the page as a student will see it"), [this] { tryPage(); }),
         tool("retakePage", tr("Retake"), tr("Give the page the scene that is on screen"), retake),
         tool("removePage", "×", tr("Remove the page"), remove)},
        3);
}

PageForm* LectureEditor::makePageForm() {
    const auto editPage = [this](const QString& typing, const std::function<void(Page&)>& change) {
        if (const int index = chosen(); index >= 0)
            desk_.edit([&](Lesson& lecture) { change(lecture.pages[index]); },
                       typing.isEmpty() ? typing : typing + '/' + QString::number(index));
    };
    return new PageForm({editPage, *preview_}, [this] { desk_.keepSolution(chosen()); });
}

int LectureEditor::chosen() const {
    return pages_->currentRow();
}

void LectureEditor::choose(int page) {
    const QSignalBlocker quiet(pages_);
    pages_->setCurrentRow(page);
    pageForm_->startOver();
    preview_->hide();
    showPage();
}

void LectureEditor::addPage() {
    const int place = chosen() + 1;
    desk_.edit(
        [&](Lesson& lecture) { lecture.pages.insert(lecture.pages.begin() + place, desk_.capture()); });
    choose(place);
    if (followed_)
        desk_.tryOut(place);
    pageForm_->beginTitle();
}

void LectureEditor::movePage(int by) {
    const int from = chosen();
    if (from + by < 0 || from + by >= pages_->count())
        return;
    desk_.edit([=](Lesson& lecture) { std::swap(lecture.pages[from], lecture.pages[from + by]); });
    choose(from + by);
}

void LectureEditor::tryPage() {
    parentWidget()->setFocus();
    desk_.tryOut(chosen());
    if (width() > sizeHint().width()) // it lies over the views
        desk_.close();
}

/// It turns to the page that has changed, or goes with the chosen one if that has moved.
void LectureEditor::undo() {
    const LessonPtr before = lecture_;
    const int from = chosen();
    desk_.undo();
    if (from >= 0 && lecture_->pages.size() == before->pages.size())
        if (const int to = placeAfterEdit(from, *before, *lecture_).value_or(from); to != from)
            return choose(to);
    const auto changed = std::ranges::mismatch(lecture_->pages, before->pages).in1;
    choose(changed == lecture_->pages.end() ? chosen() : static_cast<int>(changed - lecture_->pages.begin()));
}

void LectureEditor::listPages(const Lesson* before) {
    constexpr int mostRows = 5;
    constexpr int rowHeight = 24;
    const QSignalBlocker quiet(pages_);
    const int count = static_cast<int>(lecture_->pages.size());
    const int kept = std::min(std::max(chosen(), 0), count - 1);
    while (pages_->count() > count)
        delete pages_->takeItem(count);
    for (int index = 0; index < count; ++index) {
        const Page& page = lecture_->pages[index];
        if (index == pages_->count())
            pages_->addItem(QString());
        else if (page == before->pages[index])
            continue;
        const QString lack = lackIn(page);
        QListWidgetItem* item = pages_->item(index);
        item->setSizeHint({0, rowHeight});
        item->setText(QString::number(index + 1) + ". " + page.title.simplified().left(80));
        item->setIcon(lack.isEmpty() ? QIcon() : themedIcon("pencil", &Theme::negative));
        item->setToolTip(lack.isEmpty() ? lack : asToolTip(lack));
        item->setData(Qt::AccessibleDescriptionRole, lack);
    }
    pages_->setCurrentRow(kept);
    pages_->setVerticalScrollBarPolicy(count > mostRows ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    pages_->ensurePolished();
    pages_->setFixedHeight(std::min(count, mostRows) * rowHeight + 2 * pages_->frameWidth());
}

void LectureEditor::present(const LessonPtr& lecture, bool canUndo, bool modified) {
    const LessonPtr before = std::exchange(lecture_, lecture);
    showInField(*title_, lecture->title);
    if (lecture != before)
        listPages(before.get());
    add_->setEnabled(pages_->count() < Lesson::mostPages);
    undo_->setEnabled(canUndo);
    save_->setEnabled(modified && pages_->count() > 0);
    if (lecture != before && (!canUndo || !before || before->pages.size() != lecture->pages.size()))
        choose(chosen());
    else
        showPage();
}

void LectureEditor::follow(std::optional<int> pageOnShow) {
    if (std::exchange(followed_, pageOnShow) != pageOnShow && pageOnShow && *pageOnShow != chosen() &&
        *pageOnShow < pages_->count())
        choose(*pageOnShow);
}

void LectureEditor::showPage() {
    const int index = chosen();
    hint_->setVisible(index < 0);
    for (QWidget* part : std::initializer_list<QWidget*>{pages_, pageTools_, pageForm_})
        part->setVisible(index >= 0);
    if (index >= 0)
        pageForm_->present(lecture_->pages[index], desk_.trial(index));
}

} // namespace downhill
