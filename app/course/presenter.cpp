#include "app/course/presenter.h"

#include "app/course/hall_screens.h"
#include "app/course/lecture_desk.h"
#include "app/course/prompter.h"
#include "app/course/tutor.h"
#include "app/files/examples.h"
#include "app/files/file_commands.h"
#include "core/lesson/built_in.h"
#include "widgets/controls/command.h"
#include "widgets/controls/key_list.h"
#include "widgets/controls/layouts.h"
#include "widgets/stage/magnifier.h"
#include "widgets/stage/pointing.h"
#include "widgets/stage/stage.h"

#include <QMenu>
#include <QScopeGuard>

namespace downhill {

Presenter::Presenter(QWidget& window, Session& session, Tutor& course, LectureDesk& desk, FileCommands& files)
    : window_(window), session_(session), course_(course), desk_(desk), files_(files) {
    connect(&session.document(), &Document::originChanged, this, [this] {
        clicks_ = 0;
        solved_ = false;
        if (pointing_)
            pointing_->forgetInk();
    });
    connect(&course, &Tutor::guidanceChanged, this, [this] {
        if (pointing_)
            pointing_->forgetInkOnWords();
        showNextClick();
    });
    connect(&session, &Session::momentChanged, this, &Presenter::showNextClick);
}

Presenter::~Presenter() = default;

void Presenter::setOn(bool on) {
    if (std::exchange(on_, on) == on)
        return;
    delete blank_;
    prompter_.reset();
    course_.setPresenting(on);
    Q_EMIT switched();
    if (!on)
        return std::exchange(screens_, nullptr)->giveBack();
    began_.start();
    screens_ = std::make_unique<HallScreens>(window_);
    connect(screens_.get(), &HallScreens::unsettled, this, [this] {
        if (prompter_)
            prompter_->view().hide();
    });
    connect(screens_.get(), &HallScreens::settled, this, &Presenter::placeNotes);
}

QWidget* Presenter::mount(Stage& stage) {
    stage_ = &stage;
    if (!on_)
        return stage_;
    auto* magnifier = new Magnifier(stage_);
    pointing_ = new Pointing(*magnifier);
    window_.addActions(pointing_->commands());
    QMetaObject::invokeMethod(this, &Presenter::placeNotes, Qt::QueuedConnection); // once the window is shown
    return magnifier;
}

void Presenter::placeNotes() {
    prompter_.reset();
    QScreen* screen = screens_ ? screens_->speakers() : nullptr;
    notesSwitch_->setChecked(wantsNotes_);
    swap_->setEnabled(screen != nullptr);
    if (!screen || !wantsNotes_ || !window_.isVisible() || window_.testAttribute(Qt::WA_DontShowOnScreen))
        return;
    prompter_ = std::make_unique<Prompter>(
        Prompter::Parts{window_, session_, course_, speakerButtons_, began_}, *screen);
    connect(prompter_.get(), &Prompter::closed, this,
            [this] { notesSwitch_->setChecked(wantsNotes_ = false); });
    showNextClick();
}

/// The window is rebuilt once the command that asks for it has returned.
void Presenter::setOnSoon(bool on) {
    QMetaObject::invokeMethod(
        this, [this, on] { setOn(on); }, Qt::QueuedConnection);
}

void Presenter::listDemonstrations(QMenu& menu) {
    menu.clear();
    if (const LessonPtr lesson = course_.guidance().lesson) {
        QMenu* pages = menu.addMenu(asButtonText(lesson->title.left(60)));
        connect(&menu, &QMenu::aboutToShow, pages, &QObject::deleteLater);
        for (int page = 0; page < std::ssize(lesson->pages); ++page)
            pages->addAction(
                QString("%1 · %2").arg(page + 1).arg(asButtonText(lesson->pages[page].title.left(60))), this,
                [this, page] {
                    course_.setPresenting(true);
                    course_.turnTo(page);
                    setOnSoon(true);
                });
        menu.addSeparator();
    }
    listExamples(menu, exampleScenes(), [this](const Example& example) {
        files_.openBuiltIn(example.scene, {example.id});
        setOnSoon(true);
    });
}

void Presenter::fill(QMenu* menu, const StageActions& buttons, const QList<QAction*>& otherKeys) {
    const auto add = [&](const char* id, const QString& text, const QList<QKeySequence>& keys,
                         const std::function<void()>& act) {
        return addCommand(window_, menu, id, text, keys, act);
    };
    addCommand(window_, menu, buttons.present, {Qt::Key_F5, QKeySequence("Shift+F5")}, [this] {
        if (!on_)
            desk_.showLatest();
        setOnSoon(!on_);
    });
    menu->addMenu(buttons.demonstrations);
    connect(buttons.demonstrations, &QMenu::aboutToShow, this,
            [this, list = buttons.demonstrations] { listDemonstrations(*list); });
    addCommand(window_, menu, buttons.keys, {Qt::Key_Question}, [this] { toggleKeys(); });
    menu->removeAction(add("escape", tr("Leave"), {Qt::Key_Escape}, [this] { escape(); }));
    menu->addSeparator();
    listedKeys_ = {
        add("clickOn", tr("Step, then turn the page"), {Qt::Key_PageDown}, [this] { clickOn(); }),
        add("clickBack", tr("Step back, then turn back"), {Qt::Key_PageUp}, [this] { clickBack(); }),
        add("turnOn", tr("Next page"), {QKeySequence("Ctrl+PgDown")},
            [this] { course_.turnTo(course_.guidance().pageIndex + 1); }),
        add("turnBack", tr("Previous page"), {QKeySequence("Ctrl+PgUp")},
            [this] { course_.turnTo(course_.guidance().pageIndex - 1); })};
    speakerButtons_ = {listedKeys_[3], listedKeys_[2]};
    listedKeys_ << otherKeys << add("enlargeNext", tr("Enlarge each view in turn"), {Qt::Key_V}, [this] {
        enlargeNextView();
    });
    menu->addSeparator();
    for (QAction* onlyInHall :
         {add("blank", tr("Blank the screen"), {Qt::Key_B, Qt::Key_Period}, [this] { toggleBlank(); }),
          add("hallText", tr("Text and settings"), {Qt::Key_T}, [this] { stage_->toggleSidebar(); }),
          add("hallArithmetic", tr("The step's arithmetic"), {Qt::Key_S},
              [this] { stage_->toggleArithmetic(); })}) {
        onlyInHall->setEnabled(on_);
        if (on_)
            listedKeys_ << onlyInHall;
    }
    menu->addSeparator();
    notesSwitch_ = add("speakerNotes", tr("Notes on the second screen"), {Qt::Key_W}, [this] {
        wantsNotes_ = !wantsNotes_;
        QMetaObject::invokeMethod(this, &Presenter::placeNotes,
                                  Qt::QueuedConnection); // the key may come from them
    });
    notesSwitch_->setCheckable(true);
    notesSwitch_->setChecked(wantsNotes_);
    swap_ = add("swapScreens", tr("Swap the screens"), {Qt::Key_X}, [this] { screens_->swap(); });
    swap_->setEnabled(false);
    speakerButtons_ << swap_ << buttons.present;
    listedKeys_ << buttons.present << buttons.keys;
}

Presenter::Click Presenter::nextClick() const {
    const Guidance& guidance = course_.guidance();
    const Page* page = guidance.page();
    const PageProgress& progress = guidance.progress;
    const FramePtr& frame = session_.moment().frame;
    if (blank_)
        return Click::Unblank;
    if (!on_ || !page)
        return Click::Move;
    if (session_.isPlaying())
        return Click::Pause;
    const Solution* solution =
        page->task && page->task->solution && !progress.taskDone ? &*page->task->solution : nullptr;
    if (solved_ && solution && solution->plays && frame && !frame->verdict)
        return Click::Resume;
    if (page->question && !progress.answered)
        return Click::Answer;
    if (progress.awaitsOutcome(*page))
        return Click::ShowOutcome;
    if (clicks_ < page->clicks && !progress.taskDone && (!frame || frame->next))
        return Click::Step;
    if (solution && !solved_)
        return Click::Demonstrate;
    const bool isLast = guidance.pageIndex + 1 == std::ssize(guidance.lesson->pages);
    return isLast && lessonAfter(*guidance.lesson).isEmpty() ? Click::Nothing : Click::Turn;
}

QString Presenter::nextClickInWords() const {
    switch (nextClick()) {
    case Click::Unblank: return tr("The class's screen is blank until a click");
    case Click::Move:
    case Click::Step: return tr("A click takes a step");
    case Click::Pause: return tr("A click pauses the run");
    case Click::Resume: return tr("A click lets the run go on");
    case Click::Answer: return tr("A click shows the answer");
    case Click::ShowOutcome: return tr("A click shows it happen");
    case Click::Demonstrate: return tr("A click does the demonstration");
    case Click::Turn: return tr("A click turns the page");
    case Click::Nothing: break;
    }
    return {};
}

void Presenter::showNextClick() {
    if (prompter_)
        prompter_->view().showNextClick(nextClickInWords());
}

void Presenter::clickOn() {
    const Page* page = course_.guidance().page();
    switch (nextClick()) {
    case Click::Unblank: return toggleBlank();
    case Click::Move: return session_.next();
    case Click::Pause: return session_.setPlaying(false);
    case Click::Resume: return session_.setPlaying(true);
    case Click::Answer: return course_.revealAnswer();
    case Click::ShowOutcome:
        clicks_ = std::max(clicks_, page->clicks); // it stands in for the steps
        return course_.showOutcome();
    case Click::Step: {
        const Position before = session_.scene().position;
        ++clicks_;
        session_.next();
        if (session_.scene().position != before)
            return;
        clicks_ = page->clicks; // no click is spent on a run that will not move
        return clickOn();
    }
    case Click::Demonstrate: solved_ = true; return course_.showSolution();
    case Click::Turn: return course_.turnTo(course_.guidance().pageIndex + 1);
    case Click::Nothing: break;
    }
}

void Presenter::clickBack() {
    const Guidance& guidance = course_.guidance();
    if (blank_)
        return toggleBlank();
    if (!on_ || !guidance.lesson || (clicks_ > 0 && !solved_ && !guidance.progress.sawOutcome)) {
        clicks_ = std::max(0, clicks_ - 1);
        return session_.back();
    }
    if (solved_ || guidance.progress.predicted)
        course_.restartPage();
    else
        course_.turnTo(guidance.pageIndex - 1);
}

void Presenter::enlargeNextView() {
    const std::vector<ViewId> views = session_.scene().views();
    session_.changeDisplay([&views](Display& display) {
        auto next = display.enlarged ? std::ranges::find(views, *display.enlarged) : views.begin();
        if (display.enlarged && next != views.end())
            ++next;
        display.enlarged = next == views.end() ? std::nullopt : std::optional(*next);
    });
}

void Presenter::toggleBlank() {
    const auto tell = qScopeGuard([this] { showNextClick(); });
    if (blank_)
        return delete blank_;
    session_.setPlaying(false);
    blank_ = new QWidget(&window_);
    blank_->setObjectName("blank");
    blank_->setCursor(Qt::BlankCursor);
    blank_->resize(32'000, 32'000); // so that it still covers a window that moves to a larger screen
    blank_->show();
}

void Presenter::toggleKeys() {
    if (keys_)
        return delete keys_;
    QList<QAction*> keys = listedKeys_;
    if (pointing_)
        keys = keys.first(keys.size() - 2) + pointing_->commands() + keys.last(2);
    if (swap_->isEnabled())
        keys << notesSwitch_ << swap_;
    keys_ = new KeyList(keys, stage_);
    if (pointing_) { // which would lie over the list
        pointing_->hide();
        connect(keys_, &QObject::destroyed, pointing_, &QWidget::show, Qt::QueuedConnection);
    }
}

void Presenter::escape() {
    if (keys_)
        toggleKeys();
    else if (blank_)
        toggleBlank();
    else if (!pointing_ || !pointing_->putDown())
        setOnSoon(false);
}

} // namespace downhill
