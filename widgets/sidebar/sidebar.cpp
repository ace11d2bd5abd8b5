#include "widgets/sidebar/sidebar.h"

#include "core/lesson/built_in.h"
#include "core/scene/homework_terms.h"
#include "widgets/book/book_note.h"
#include "widgets/controls/layouts.h"
#include "widgets/course/lesson_picker.h"
#include "widgets/course/page_prompt.h"
#include "widgets/course/page_turner.h"
#include "widgets/course/prose.h"
#include "widgets/sidebar/compare_section.h"
#include "widgets/sidebar/data_section.h"
#include "widgets/sidebar/model_section.h"
#include "widgets/sidebar/stop_section.h"
#include "widgets/sidebar/surface_section.h"
#include "widgets/sidebar/training_section.h"
#include "widgets/sidebar/units_note.h"
#include "widgets/sidebar/words_editor.h"
#include "widgets/stage_actions.h"
#include "widgets/theme.h"

#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace downhill {
namespace {

constexpr QMargins sidebarMargins(0, 10, 4, 10);
constexpr int sidebarSpacing = 8;

int naturalHeight(const QWidget& widget, int width) {
    return std::max(0,
                    widget.hasHeightForWidth() ? widget.heightForWidth(width) : widget.sizeHint().height());
}

int spaced(int height) {
    return height > 0 ? height + sidebarSpacing : 0;
}

} // namespace

/// Scrolls a column of widgets, and tells its parent when their height changes.
class SidebarPane : public QScrollArea {
public:
    SidebarPane(const QString& id, QWidget* parent) : QScrollArea(parent) {
        setObjectName(id);
        setWidget(new QWidget);
        setWidgetResizable(true);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    int wantedHeight(int width) const { return isHidden() ? 0 : naturalHeight(*widget(), width); }

protected:
    bool viewportEvent(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::viewportEvent(event);
    }
};

Sidebar::Sidebar(Intents& intents, CourseIntents& course, const StageActions& actions, bool forHall)
    : Panel(intents),
      picker_(new LessonPicker(course)),
      resume_(pushButton("resumeCourse", {}, [&course] { course.resume(); })),
      title_(wrappingLabel("pageTitle")),
      pencil_(iconButton("editWords", themedIcon("pencil", &Theme::muted), tr("Edit the title and notes"),
                         [this] { beginEditing(); })),
      heading_(rowOf({title_, pencil_}, 2)),
      text_(new Prose("pageText", textFont(14))),
      reveal_(linkButton("revealWords", {},
                         [this] {
                             isRevealed_ = !isRevealed_;
                             showWords();
                         })),
      prompt_(new PagePrompt(course, false)),
      sections_{new DataSection(intents, actions.dataSets, actions.open),
                new ModelSection(intents),
                new TrainingSection(intents),
                new StopSection(intents),
                new SurfaceSection(intents),
                new CompareSection(intents)},
      units_(new UnitsNote(intents)),
      allControls_(
          linkButton("allControls", {}, [this, &course] { course.showAllControls(!guidance_.allControls); })),
      pageLinks_(
          rowOf({linkButton("restartPage", tr("Restart the page"), [&course] { course.restartPage(); }),
                 nullptr, allControls_},
                4)),
      turner_(new PageTurner(course)),
      bookNote_(new BookNote(actions.useBook, forHall)),
      head_(new QWidget(this)),
      wordsPane_(new SidebarPane("sidebarScroller", this)),
      settingsPane_(new SidebarPane("settings", this)),
      foot_(new QWidget(this)),
      forHall_(forHall) {
    setObjectName("sidebar");
    setAttribute(Qt::WA_StyledBackground);
    resume_->setProperty("role", "primary");
    resume_->setFixedHeight(34);
    title_->setFont(textFont(17, true));
    title_->setMinimumHeight(25); // ① is taller than the font's line
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    pencil_->setIconSize({12, 12});
    heading_->layout()->setAlignment(pencil_, Qt::AlignTop);
    static_cast<QBoxLayout*>(heading_->layout())->setStretch(0, 1);

    words_ = column(wordsPane_->widget(), {heading_, text_, reveal_, prompt_}, 8);
    words_->setAlignment(reveal_, Qt::AlignLeft);
    words_->addStretch(1);
    words_->setContentsMargins(14, 2, 8, 2);
    QList<QWidget*> settings(sections_.begin(), sections_.end());
    for (QBoxLayout* part : {column(head_, {picker_, resume_}, 6),
                             column(settingsPane_->widget(), settings << units_ << nullptr),
                             column(foot_, {bookNote_, pageLinks_, turner_}, 6)})
        part->setContentsMargins(12, 0, 8, 0);
}

void Sidebar::standInColumn(bool inColumn) {
    inColumn_ = inColumn;
    setMinimumWidth(0);
    setMaximumWidth(QWIDGETSIZE_MAX);
    auto* head = static_cast<QBoxLayout*>(head_->layout());
    head->setDirection(inColumn ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    picker_->setFixedHeight(inColumn ? 38 : 34);
    resume_->setFixedHeight(picker_->height());
    head->setStretch(0, inColumn ? 1 : 0);
    for (SidebarPane* pane : {wordsPane_, settingsPane_})
        pane->setVerticalScrollBarPolicy(inColumn ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
}

void Sidebar::putTurnerIn(QBoxLayout* layout) {
    if (layout)
        layout->insertWidget(0, turner_);
    else
        foot_->layout()->addWidget(turner_);
    for (QPushButton* button : turner_->findChildren<QPushButton*>())
        button->setFixedHeight(layout ? 38 : 32);
    turner_->setVisible(guidance_.page() != nullptr);
}

void Sidebar::showSettings(bool shown) {
    settingsPane_->setVisible(shown);
}

int Sidebar::heightForWidth(int width) const {
    const int room = width - sidebarMargins.right();
    return sidebarMargins.top() + naturalHeight(*head_, room) + spaced(wordsPane_->wantedHeight(room)) +
           spaced(settingsPane_->wantedHeight(room)) + spaced(naturalHeight(*foot_, room)) +
           sidebarMargins.bottom();
}

void Sidebar::arrange() {
    constexpr int allHeaders = 238;
    const QRect area = rect() - sidebarMargins;
    const int head = naturalHeight(*head_, area.width());
    const int foot = naturalHeight(*foot_, area.width());
    const int room = std::max(0, area.height() - spaced(head) - spaced(foot));
    int words = wordsPane_->wantedHeight(area.width());
    // A lesson's settings stand at the foot, where no reply to an answer can move them.
    if (!inColumn_ && guidance_.controls())
        words = room - spaced(std::min(settingsPane_->wantedHeight(area.width()), room * 45 / 100));
    else if (!inColumn_ && guidance_.page())
        words = room / 2;
    else if (!inColumn_)
        words = std::min(words, std::max(room / 4, std::min(room / 2, room - allHeaders)));
    head_->setGeometry(area.x(), area.y(), area.width(), head);
    wordsPane_->setGeometry(area.x(), area.y() + spaced(head), area.width(), words);
    settingsPane_->setGeometry(area.x(), wordsPane_->y() + spaced(words), area.width(),
                               std::max(0, room - spaced(words)));
    foot_->setGeometry(area.x(), area.bottom() + 1 - foot, area.width(), foot);
}

bool Sidebar::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::LayoutRequest && inColumn_)
        updateGeometry();
    if (type == QEvent::LayoutRequest || type == QEvent::Resize || type == QEvent::Show)
        arrange();
    return Panel::event(event);
}

void Sidebar::guide(const Guidance& guidance) {
    const Guidance before = std::exchange(guidance_, guidance);
    const Page* page = guidance.page();
    if (forHall_ ? before.page() != page : before.lesson != guidance.lesson)
        isRevealed_ = false;
    // A lesson's note on the book is read once, with its text.
    if ((before.page() != nullptr) != (page != nullptr))
        (page ? words_ : static_cast<QBoxLayout*>(foot_->layout()))
            ->insertWidget(page ? words_->indexOf(prompt_) : 0, bookNote_);
    bookNote_->setInLesson(page != nullptr);
    picker_->present(guidance);
    resume_->setText(guidance.lastTitle.isEmpty() ? tr("Start the course") : tr("Back to the lesson"));
    resume_->setToolTip(asToolTip(guidance.lastTitle.isEmpty()
                                      ? tr("From “what is a neuron?” to backpropagation, in an evening")
                                      : guidance.lastTitle));
    offerCourse();
    for (QWidget* part : std::initializer_list<QWidget*>{prompt_, pageLinks_, turner_})
        part->setVisible(page != nullptr);
    prompt_->present(guidance);
    turner_->present(guidance);
    allControls_->setText(guidance.allControls ? tr("Fewer settings") : tr("All settings"));
    for (Section* section : sections_)
        section->showOnly(guidance.controls());
    units_->setVisible(!guidance.controls());
    showWords();
    arrange();
    if (before.page() != page)
        wordsPane_->verticalScrollBar()->setValue(0);
    else if (before.progress != guidance.progress) // once the new remark has been laid out
        QTimer::singleShot(30, this,
                           [this] { wordsPane_->ensureVisible(0, prompt_->geometry().bottom(), 0, 8); });
}

/// In a homework the boldest button on screen must not lead away from it.
void Sidebar::offerCourse() {
    const ScenePtr& scene = moment().scene;
    resume_->setVisible(!guidance_.page() && !(scene && termsOf(*scene)));
}

void Sidebar::beginEditing() {
    if (!editor_)
        words_->insertWidget(0, editor_ = new WordsEditor(intents(), [this] {
                                    editor_->hide();
                                    showWords();
                                }));
    editor_->show();
    showWords();
    editor_->setFocus();
}

void Sidebar::showWords() {
    if (editor_ && guidance_.page())
        editor_->hide();
    const bool isEditing = editor_ && !editor_->isHidden();
    heading_->setVisible(!isEditing);
    pencil_->setVisible(!guidance_.page());
    if (!guidance_.page())
        reveal_->hide();
    if (isEditing) {
        text_->setText({});
        editor_->present(*moment().scene);
    } else if (const Page* page = guidance_.page()) {
        title_->setText(page->title.left(200));
        showPageWords(*page);
    } else if (const ScenePtr& scene = moment().scene) {
        title_->setText(scene->title.isEmpty() ? tr("Untitled") : scene->title.left(200));
        text_->setText(scene->notes.left(Lesson::longestText));
    }
}

/// A hall never gets the notes. A lecture that has none may have been written when its text served for both.
void Sidebar::showPageWords(const Page& page) {
    const Lesson& lesson = *guidance_.lesson;
    if (!forHall_) {
        const bool offersNotes =
            !page.notes.isEmpty() && isBuiltIn(lesson); // an instructor's are not for students
        text_->setText(isRevealed_ && offersNotes ? page.notes : page.text);
        reveal_->setText(isRevealed_ ? tr("Back to the text") : tr("Notes for the speaker"));
        return reveal_->setVisible(offersNotes);
    }
    const bool isHeld = !isRevealed_ && !isBuiltIn(lesson) &&
                        std::ranges::all_of(lesson.pages, &QString::isEmpty, &Page::notes);
    text_->setText(isHeld ? QString() : page.text);
    reveal_->setText(tr("Show the text to the class"));
    reveal_->setVisible(isHeld && !page.text.isEmpty());
}

void Sidebar::refresh(const Moment& before) {
    if (!before.scene || before.scene->title != moment().scene->title ||
        before.scene->notes != moment().scene->notes)
        showWords();
    offerCourse();
    for (Section* section : sections_)
        section->present(moment());
    units_->present(moment());
    bookNote_->present(moment());
}

} // namespace downhill
