#include "app/window/main_window.h"

#include "app/window/actions.h"
#include "app/window/keeper.h"
#include "widgets/controls/notice.h"
#include "widgets/magnifier.h"
#include "widgets/stage.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QAbstractSlider>
#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMimeData>

namespace downhill {
namespace {

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

/// Space and the arrows drive the run, unless the user has tabbed to a control that needs them itself.
bool controlNeedsKey(const QWidget* control, int key) {
    if (qobject_cast<const QLineEdit*>(control))
        return key == Qt::Key_Escape;
    if (qobject_cast<const QAbstractButton*>(control))
        return key == Qt::Key_Space;
    const bool moves = key >= Qt::Key_Home && key <= Qt::Key_Down; // the page keys are a clicker's
    if (qobject_cast<const QAbstractSlider*>(control))
        return moves;
    return (qobject_cast<const QComboBox*>(control) || qobject_cast<const QAbstractScrollArea*>(control)) &&
           (moves || key == Qt::Key_Space);
}

} // namespace

MainWindow::MainWindow(Scene scene, const QString& path, const Origin& origin)
    : session_(std::move(scene), path),
      notice_(new Notice),
      files_(session_, *notice_, *this),
      course_(session_, files_),
      desk_(*this),
      presenter_(*this),
      exports_(*this),
      practice_(*this) {
    setWindowIcon(QIcon(":/icons/downhill.svg"));
    setAcceptDrops(true);
    setMinimumSize(1024, 600);
    if (origin != Origin{})
        session_.document().setOrigin(origin);
    rebuild();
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
    connect(&course_, &Tutor::guidanceChanged, this,
            [this](const Guidance& guidance) { stage_->guide(guidance); });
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

void MainWindow::rebuild() {
    session_.endGesture(); // no slider will be left to end it
    const QString told = notice_->text();
    notice_->setParent(this); // it outlives the stage
    delete takeCentralWidget();
    editor_ = nullptr;
    actions_.reset();
    actions_ = std::make_unique<Actions>(*this);
    stage_ = new Stage({session_, course_, actions_->menu(), actions_->transport(), actions_->open(), notice_,
                        presenter_.isOn()});
    notice_->setVisible(!told.isEmpty());
    stage_->guide(course_.guidance());
    presentLecture();
    setCentralWidget(presenter_.isOn() ? static_cast<QWidget*>(new Magnifier(stage_)) : stage_);
    centralWidget()->show();
    centralWidget()->setFocus();
    updateTitle();
    if (session_.moment().frame)
        present(session_.moment());
}

void MainWindow::present(const Moment& moment) {
    actions_->present(moment);
    stage_->present(moment);
}

void MainWindow::presentLecture() {
    if (!editor_ && desk_.isOpen() && !presenter_.isOn())
        stage_->addAside(editor_ = new LectureEditor(desk_));
    if (!editor_)
        return;
    editor_->setVisible(desk_.isOpen());
    editor_->present(desk_.lecture(), desk_.canUndo(), desk_.isModified());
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

void MainWindow::closeEvent(QCloseEvent* event) {
    session_.setPlaying(false);
    if (!exports_.mayClose())
        return event->ignore();
    const bool isKept = keeper_ && keeper_->keepNow() && session_.document().path().isEmpty();
    event->setAccepted(desk_.mayClose() && (isKept || !isWindowModified() ||
                                            files_.askToSave(tr("Save the changes to this scene?"),
                                                             [this] { return files_.save(); })));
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
        controlNeedsKey(stage_->focusWidget(), static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

} // namespace downhill
