#include "app/course/presenter.h"

#include "app/files/examples.h"
#include "app/window/main_window.h"
#include "app/window/menu.h"
#include "core/lesson/built_in.h"
#include "widgets/controls/key_list.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/notice.h"
#include "widgets/stage.h"
#include "widgets/theme.h"

#include <QMenu>

namespace downhill {

Presenter::Presenter(MainWindow& window) : window_(window) {
    connect(&window.session().document(), &Document::originChanged, this, [this] {
        clicks_ = 0;
        solved_ = false;
    });
}

void Presenter::setOn(bool on) {
    if (std::exchange(on_, on) == on)
        return;
    delete blank_;
    if (on) {
        stateBefore_ = window_.windowState();
        window_.notice().tell({});
    }
    window_.rebuild();
    window_.setWindowState(on ? Qt::WindowFullScreen : stateBefore_);
}

/// The window is rebuilt once the command that asks for it has returned.
void Presenter::setOnSoon(bool on) {
    QMetaObject::invokeMethod(
        this, [this, on] { setOn(on); }, Qt::QueuedConnection);
}

void Presenter::listDemonstrations(QMenu& menu) {
    menu.clear();
    if (const LessonPtr lesson = window_.course().guidance().lesson) {
        QMenu* pages = menu.addMenu(asButtonText(lesson->title.left(60)));
        connect(&menu, &QMenu::aboutToShow, pages, &QObject::deleteLater);
        for (int page = 0; page < std::ssize(lesson->pages); ++page)
            pages->addAction(
                QString("%1 · %2").arg(page + 1).arg(asButtonText(lesson->pages[page].title.left(60))), this,
                [this, page] {
                    window_.course().turnTo(page);
                    setOnSoon(true);
                });
        menu.addSeparator();
    }
    listExamples(menu, exampleScenes(), [this](const Example& example) {
        window_.files().openBuiltIn(example.scene, {example.id});
        setOnSoon(true);
    });
}

void Presenter::fill(QMenu* menu) {
    const auto add = [&](const char* id, const QString& text, const QList<QKeySequence>& keys,
                         bool onlyInHall, const std::function<void()>& act) {
        QAction* action = addCommand(window_, menu, id, text, keys, act);
        action->setEnabled(on_ || !onlyInHall);
        return action;
    };
    add("present", on_ ? tr("Stop presenting") : tr("Present"), {Qt::Key_F5, QKeySequence("Shift+F5")}, false,
        [this] {
            if (!on_ && window_.desk().isOpen() && !window_.course().guidance().lesson)
                window_.desk().tryOut(0);
            setOnSoon(!on_);
        });
    QMenu* demonstrations = menu->addMenu(tr("Demonstrations"));
    demonstrations->menuAction()->setObjectName("demonstrations");
    demonstrations->setIcon(themedIcon(on_ ? "list" : "chevron-down"));
    demonstrations->menuAction()->setIconVisibleInMenu(false);
    connect(demonstrations, &QMenu::aboutToShow, this,
            [this, demonstrations] { listDemonstrations(*demonstrations); });
    add("keys", tr("List the keys"), {Qt::Key_Question, Qt::Key_F1}, false, [this] { toggleKeys(); });
    add("escape", tr("Leave"), {Qt::Key_Escape}, false, [this] { escape(); });
    menu->removeAction(menu->actions().constLast());
    menu->addSeparator();
    add("clickOn", tr("Step, then turn the page"), {Qt::Key_PageDown}, false, [this] { clickOn(); });
    add("clickBack", tr("Step back, then turn back"), {Qt::Key_PageUp}, false, [this] { clickBack(); });
    Tutor& course = window_.course();
    add("turnOn", tr("Next page"), {QKeySequence("Ctrl+PgDown")}, false,
        [&course] { course.turnTo(course.guidance().pageIndex + 1); });
    add("turnBack", tr("Previous page"), {QKeySequence("Ctrl+PgUp")}, false,
        [&course] { course.turnTo(course.guidance().pageIndex - 1); });
    add("enlargeNext", tr("Enlarge each view in turn"), {Qt::Key_V}, false, [this] { enlargeNextView(); });
    menu->addSeparator();
    add("blank", tr("Blank the screen"), {Qt::Key_B, Qt::Key_Period}, true, [this] { toggleBlank(); });
    add("hallText", tr("Text and settings"), {Qt::Key_T}, true, [this] { window_.stage().toggleSidebar(); });
    add("hallArithmetic", tr("The step's arithmetic"), {Qt::Key_S}, true,
        [this] { window_.stage().toggleArithmetic(); });
}

void Presenter::clickOn() {
    Tutor& course = window_.course();
    Session& session = window_.session();
    const Guidance& guidance = course.guidance();
    const Page* page = guidance.page();
    if (blank_)
        return toggleBlank();
    if (!on_ || !page)
        return session.next();
    if (session.isPlaying())
        return session.setPlaying(false);
    if (solved_ && !guidance.progress.taskDone && !session.moment().frame->verdict &&
        page->task->solution->plays) // the last click paused it
        return session.setPlaying(true);
    if (page->question && !guidance.progress.answered)
        return course.revealAnswer();
    if (clicks_ < page->clicks && !guidance.progress.taskDone) {
        const Position before = session.scene().position;
        session.next();
        ++clicks_;
        if (session.scene().position != before)
            return;
    }
    if (page->task && page->task->solution && !guidance.progress.taskDone && !std::exchange(solved_, true))
        return course.showSolution();
    if (guidance.pageIndex + 1 < std::ssize(guidance.lesson->pages) ||
        !lessonAfter(*guidance.lesson).isEmpty())
        course.turnTo(guidance.pageIndex + 1);
}

void Presenter::clickBack() {
    const Guidance& guidance = window_.course().guidance();
    if (blank_)
        return toggleBlank();
    if (!on_ || !guidance.lesson || (clicks_ > 0 && !solved_)) {
        clicks_ = std::max(0, clicks_ - 1);
        return window_.session().back();
    }
    const bool touched = solved_ || guidance.progress.predicted;
    window_.course().turnTo(guidance.pageIndex - (touched ? 0 : 1));
}

void Presenter::enlargeNextView() {
    const std::vector<ViewId> views = window_.session().scene().views();
    window_.session().changeDisplay([&views](Display& display) {
        auto next = display.enlarged ? std::ranges::find(views, *display.enlarged) : views.begin();
        if (display.enlarged && next != views.end())
            ++next;
        display.enlarged = next == views.end() ? std::nullopt : std::optional(*next);
    });
}

void Presenter::toggleBlank() {
    if (blank_)
        return delete blank_;
    window_.session().setPlaying(false);
    blank_ = new QWidget(&window_);
    blank_->setObjectName("blank");
    blank_->setCursor(Qt::BlankCursor);
    blank_->setGeometry(window_.rect());
    blank_->show();
}

void Presenter::toggleKeys() {
    if (keys_)
        return delete keys_;
    const QStringList ids{"clickOn",        "clickBack",      "turnOn",  "turnBack",    "next",
                          "back",           "play",           "rateUp",  "rateDown",    "reset",
                          "randomStart",    "by-phase",       "by-step", "enlargeNext", "toggleAhead",
                          "toggleGradient", "toggleLantern",  "pinRun",  "nextLook",    "blank",
                          "hallText",       "hallArithmetic", "present", "keys"};
    QList<QAction*> commands;
    for (const QString& id : ids)
        for (QAction* command : window_.actions())
            if (command->objectName() == id &&
                (on_ || !QStringList{"blank", "hallText", "hallArithmetic"}.contains(id)))
                commands << command;
    keys_ = new KeyList(commands, &window_.stage());
}

void Presenter::escape() {
    if (keys_ || blank_)
        return delete (keys_ ? keys_ : blank_).data();
    setOnSoon(false);
}

} // namespace downhill
