#include "app/main_window.h"

#include "widgets/board.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/timeline.h"
#include "widgets/sidebar/sidebar.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QAbstractSlider>
#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>

namespace downhill {
namespace {

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

/// Space and the arrows drive the run, unless the user has tabbed to a control that needs them itself.
bool controlNeedsKey(const QWidget* control, int key) {
    if (qobject_cast<const QAbstractButton*>(control))
        return key == Qt::Key_Space;
    const bool moves = key >= Qt::Key_Home && key <= Qt::Key_PageDown;
    if (qobject_cast<const QAbstractSlider*>(control))
        return moves;
    return (qobject_cast<const QComboBox*>(control) || qobject_cast<const QAbstractScrollArea*>(control)) &&
           (moves || key == Qt::Key_Space);
}

} // namespace

MainWindow::MainWindow(Scene scene, const QString& path)
    : session_(std::move(scene), path),
      notice_(new Notice),
      files_(session_, *notice_, *this),
      exports_(*this),
      practice_(*this),
      actions_(*this, session_, files_),
      board_(new Board(session_)) {
    exports_.fill(actions_.menu()->addMenu(tr("Export")));
    practice_.fill(actions_.menu()->addMenu(tr("Practice")));
    auto* topBar = new TopBar(session_, actions_.menu(), actions_.transport());
    auto* sidebar = new Sidebar(session_, actions_.open());
    auto* timeline = new Timeline(session_);
    panels_ = {topBar, sidebar, board_, timeline};

    QBoxLayout* stage = column(nullptr, {notice_, board_}, 8);
    stage->setStretchFactor(board_, 1);
    QBoxLayout* middle = row(nullptr, {sidebar}, 8);
    middle->addLayout(stage, 1);
    QBoxLayout* body = column(nullptr, {timeline}, 6);
    body->insertLayout(0, middle, 1);
    body->setContentsMargins(8, 8, 8, 6);
    auto* page = new QWidget;
    page->setObjectName("page");
    page->setFocusPolicy(Qt::ClickFocus);
    column(page, {topBar})->addLayout(body, 1);
    setCentralWidget(page);
    page->setFocus();

    setWindowIcon(QIcon(":/icons/downhill.svg"));
    setAcceptDrops(true);
    setMinimumSize(1024, 600);
    connect(&session_, &Session::momentChanged, this, &MainWindow::present);
    connect(&session_.document().history(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    connect(&session_.document().history(), &QUndoStack::indexChanged, this, &MainWindow::updateTitle);
    updateTitle();
    if (session_.moment().frame)
        present(session_.moment());
}

MainWindow::~MainWindow() {
    // The panels and the title refer to the session, which goes before the widgets do.
    session_.disconnect(this);
    session_.document().history().disconnect(this);
    delete takeCentralWidget();
}

void MainWindow::present(const Moment& moment) {
    actions_.present(moment);
    for (Panel* panel : panels_)
        panel->present(moment);
}

void MainWindow::updateTitle() {
    const QString& path = session_.document().path();
    QString name = path.isEmpty() ? session_.scene().title.simplified().left(80) : QFileInfo(path).fileName();
    setWindowTitle(name.isEmpty() ? "Downhill[*]" : name.replace("[*]", "[*][*]") + "[*] — Downhill");
    setWindowModified(!session_.document().history().isClean());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayClose());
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
        controlNeedsKey(focusWidget(), static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

} // namespace downhill
