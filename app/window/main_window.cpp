#include "app/window/main_window.h"

#include "app/platform/system.h"
#include "app/window/key_claims.h"
#include "app/window/latin_keys.h"
#include "app/window/menu.h"
#include "core/explain/numbers.h"
#include "core/import/idx_names.h"
#include "widgets/controls/command.h"
#include "widgets/controls/narrow.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/undo_offer.h"
#include "widgets/stage/finger_scroll.h"
#include "widgets/stage/stage.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScopedValueRollback>

namespace downhill {
namespace {

/// Of several IDX files, one for training brings the others.
QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    for (const QUrl& url : urls)
        if (QString path = url.toLocalFile(); isNamedAsIdx(path) && idxPartOf(path) == IdxPart::Training)
            return path;
    return urls.value(0).toLocalFile();
}

bool isDone(const QUndoStack& history, const QUndoCommand* edit) {
    for (int index = history.index() - 1; index >= 0; --index)
        if (history.command(index) == edit)
            return true;
    return false;
}

/// Once for the application, however many windows it has.
void teachApplicationManners() {
    if (qApp->property("hasManners").toBool())
        return;
    qApp->setProperty("hasManners", true);
    keepDialogsInside();
    letFingersScroll();
    takeRussianKeysAsLatin();
}

void tellAbout(QWidget& window) {
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, MainWindow::tr("About Downhill"),
        "Downhill " DOWNHILL_VERSION "\n\n" +
            MainWindow::tr("Free software under the GNU GPL, version 3 or later.\nHandwritten digits: E. "
                           "Alpaydin and C. Kaynak, 1998, UCI Machine Learning Repository, CC BY 4.0."),
        QMessageBox::Ok, &window);
    box->setIconPixmap(window.windowIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

MainWindow::MainWindow(Scene scene, const KnownFile& file, const Origin& origin)
    : session_(std::move(scene), file),
      notice_(new Notice),
      files_(session_, *notice_, *this),
      course_(session_, files_),
      desk_(session_, course_, files_, *notice_),
      presenter_(*this, session_, course_, desk_, files_),
      jobs_(*this, *notice_) {
    setWindowIcon(QIcon(":/icons/downhill.svg"));
    teachApplicationManners();
    setAcceptDrops(true);
    setMinimumSize(Stage::leastSize);
    if (origin != Origin{})
        session_.document().setOrigin(origin);
    books_.begin();
    rebuild();
    connect(&books_, &BookKeeper::changed, this, &MainWindow::rebuild);
    connect(&homework_, &HomeworkCommands::bookChosen, &books_, &BookKeeper::adopt);
    connect(&session_, &Session::momentChanged, this, &MainWindow::present);
    connect(&session_, &Session::editRefused, this, [this](const QString& why) {
        notice_->tell(why, true);
        present(session_.moment()); // the control goes back to what holds
    });
    connect(&session_, &Session::waitingChanged, this, [this](bool waiting) {
        if (const Qt::CursorShape shape = waiting ? Qt::BusyCursor : Qt::ArrowCursor;
            cursor().shape() != shape)
            setCursor(shape);
    });
    connect(&session_, &Session::runCutShort, this, &MainWindow::offerUndo);
    connect(&session_.document(), &Document::aboutToOpen, this, [this] { stage_->undoOffer().hide(); });
    connect(&session_.document().history(), &QUndoStack::indexChanged, this, [this] {
        if (!isDone(session_.document().history(), costlyEdit_))
            stage_->undoOffer().hide();
    });
    connect(&presenter_, &Presenter::switched, this, [this] {
        if (presenter_.isOn())
            notice_->tell({});
        rebuild();
    });
    connect(&course_, &Tutor::guidanceChanged, this, [this](const Guidance& guidance) {
        stage_->guide(guidance);
        if (editor_)
            editor_->follow(desk_.pageOnShow());
    });
    connect(&desk_, &LectureDesk::changed, this, &MainWindow::presentLecture);
    connect(&session_.document().history(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    connect(&session_.document(), &Document::edited, this, &MainWindow::updateTitle);
}

MainWindow::~MainWindow() {
    // The panels and the title refer to the session, which goes before the widgets do.
    session_.disconnect(this);
    session_.document().history().disconnect(this);
    delete takeCentralWidget();
}

Board& MainWindow::board() {
    return stage_->board();
}

Sight MainWindow::sight() {
    return {*this, *stage_, session_.scene().title, !testAttribute(Qt::WA_DontShowOnScreen),
            presenter_.isOn()};
}

void MainWindow::showUnseen() {
    setAttribute(Qt::WA_DontShowOnScreen);
    setAttribute(Qt::WA_QuitOnClose, false);
    show();
    session_.settle();
    QCoreApplication::sendPostedEvents();
}

void MainWindow::keepWith(Keeper& keeper, const KnownFile& unsavedCopy) {
    keeper_ = &keeper;
    keeper.watch(session_, course_, desk_, *notice_, unsavedCopy);
}

void MainWindow::rebuild() {
    // No slider will be left to end a drag, and no view to let go of a number.
    session_.endGesture();
    session_.attend([](Attention& attention) { attention.isHolding = false; });
    const QString told = notice_->text();
    notice_->setParent(this); // it outlives the stage
    delete takeCentralWidget();
    editor_ = nullptr;
    actions_.reset();
    actions_ = std::make_unique<StageActions>(*this, presenter_.isOn());
    fillMenu();
    stage_ = new Stage({session_, course_, *actions_, notice_, presenter_.isOn()});
    guide_.serve(*stage_, *actions_);
    notice_->setVisible(!told.isEmpty());
    stage_->guide(course_.guidance());
    presentLecture();
    setCentralWidget(presenter_.mount(*stage_));
    centralWidget()->show();
    centralWidget()->setFocus();
    updateTitle();
    if (session_.moment().frame)
        present(session_.moment());
}

void MainWindow::fillMenu() {
    QMenu* menu = actions_->menu;
    homework_.fill(menu);
    menu->addSeparator();
    fillFileMenu(*this, menu, actions_->open, files_);
    QMenu* exports = menu->addMenu(tr("Export"));
    exports_.fill(exports);
    handouts_.fill(exports);
    menu->addSeparator();
    addUndoCommands(*this, menu, session_);
    menu->addSeparator();
    QList<QAction*> keys = fillRunMenu(*this, menu->addMenu(tr("Run")), *actions_, session_);
    keys += fillViewMenu(*this, menu->addMenu(tr("View")), session_);
    answers_.fill(menu->addMenu(tr("Use the network")));
    QMenu* practice = menu->addMenu(tr("Practice"));
    practice_.fill(practice);
    revision_.fill(practice);
    presenter_.fill(menu->addMenu(tr("Presenting")), *actions_, keys);
    addCommand(*this, menu, "buildLecture", tr("Build a lecture"), {QKeySequence("Ctrl+L")},
               [this] { desk_.open(); });
    menu->addSeparator();
    books_.fill(menu, *actions_);
    fillLanguageMenu(*this, menu->addMenu("Language · Язык"), jobs_,
                     [this](Language language) { switchLanguage(language); });
    addCommand(*this, menu, "about", tr("About Downhill"), {}, [this] { tellAbout(*this); });
    addCommand(*this, menu, "quit", tr("Quit"), {QKeySequence("Ctrl+Q")}, [this] { close(); });
    adaptCommands(*this, *menu);
}

void MainWindow::switchLanguage(Language language) {
    translateWork(session_, course_, language);
    notice_->tell({});
    files_.tables().dropPreview();
    rebuild();
}

void MainWindow::present(const Moment& moment) {
    if (std::exchange(shownPosition_, moment.scene->position) != moment.scene->position)
        notice_->makeWay();
    actions_->follow(moment);
    stage_->present(moment);
}

void MainWindow::presentLecture() {
    if (!editor_ && desk_.isOpen() && !presenter_.isOn())
        stage_->addAside(editor_ = new LectureEditor(desk_, stage_));
    if (!editor_)
        return;
    editor_->setVisible(desk_.isOpen());
    editor_->present(desk_.lecture(), desk_.canUndo(), desk_.isModified());
    editor_->follow(desk_.pageOnShow());
}

void MainWindow::updateTitle() {
    const Document& document = session_.document();
    const LessonPtr& lesson = document.origin().lesson;
    QString name = document.path().isEmpty()
                       ? (lesson ? lesson->title : session_.scene().title).simplified().left(80)
                       : QFileInfo(document.path()).fileName();
    setWindowTitle(name.isEmpty() ? "Downhill[*]" : name.replace("[*]", "[*][*]") + "[*] — Downhill");
    setWindowModified(document.hasUnsavedWork());
}

void MainWindow::offerUndo(StepCount steps, int changes) {
    constexpr StepCount quicklyRetaken = 10;
    if (steps < quicklyRetaken && changes == 0)
        return;
    QUndoStack& history = session_.document().history();
    costlyEdit_ = history.command(history.index() - 1);
    stage_->undoOffer().offer(steps > 0
                                  ? tr("The run was at step %1, and has started again.").arg(countText(steps))
                                  : tr("This dropped %n later change(s) to the run.", nullptr, changes),
                              [this, &history] {
                                  session_.setPlaying(false);
                                  while (isDone(history, costlyEdit_))
                                      history.undo();
                              });
}

void MainWindow::settleUp(const Then& then) {
    const Then askAboutScene = [this, then] {
        const bool isKept = keeper_ && keeper_->keepNow();
        const bool isAtRisk = isWindowModified() ? !isKept || !session_.document().path().isEmpty()
                                                 : keeper_ && !isKept && session_.document().page();
        if (!isAtRisk)
            return then();
        files_.askToSave(
            tr("Save the changes to this scene?"), [this](const Then& saved) { files_.save(saved); }, then);
    };
    const Then askAboutWork = [this, askAboutScene] {
        files_.chooser().saver().whenIdle([=, this] { desk_.settleUp(askAboutScene); });
    };
    if (!jobs_.isBusy())
        return askAboutWork();
    ask(*this, tr("Export"), tr("An export is under way. Cancel it and quit?"),
        {{"quitAnyway", tr("Quit"), QMessageBox::DestructiveRole, askAboutWork}});
}

/// If there is something to ask, the window stays for now, and closes again once it has its answers.
void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose_) {
        const QScopedValueRollback asked(isAskedToClose_, true);
        session_.setPlaying(false);
        files_.finishTyping();
        settleUp([this] {
            mayClose_ = true;
            if (!isAskedToClose_)
                close();
        });
    }
    event->setAccepted(std::exchange(mayClose_, false));
    if (event->isAccepted() && keeper_) {
        keeper_->keepNow();
        keeper_->discard();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_.open(droppedFile(*event));
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        controlNeedsKey(stage_->focusWidget(), *static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

} // namespace downhill
