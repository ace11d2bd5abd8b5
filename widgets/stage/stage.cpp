#include "widgets/stage/stage.h"
#include "widgets/stage/card.h"

#include "widgets/controls/layouts.h"
#include "widgets/controls/rate_control.h"
#include "widgets/controls/timeline.h"
#include "widgets/controls/top_bar.h"
#include "widgets/controls/transport.h"
#include "widgets/controls/undo_offer.h"
#include "widgets/course/page_caption.h"
#include "widgets/sidebar/sidebar.h"
#include "widgets/stage/board.h"

#include <QKeyEvent>

namespace downhill {
namespace {

constexpr int bodySpacing = 4;
constexpr auto fingerStyle = R"(
    #cardHeader QToolButton { min-height: 30px; min-width: 26px; }
    #sidebarScroller QPushButton, #sidebarScroller QLineEdit, #settings QPushButton, #settings QComboBox,
    #settings QLineEdit, #settings QToolButton { min-height: 28px; }
    #settings QToolButton[role="section"] { min-height: 24px; }
    #settings QSlider, #settings QCheckBox, #timelineBar QSlider { min-height: 36px; }
    #timelineBar QToolButton { min-height: 32px; min-width: 26px; })";

int sidebarWidth(int stageWidth, bool inLesson) {
    if (stageWidth >= 1900)
        return inLesson ? 400 : 300;
    return inLesson ? (stageWidth >= 1000 ? 340 : 310) : 262;
}

} // namespace

Stage::Stage(const Parts& parts)
    : forHall_(parts.forHall),
      settings_(new QAction(tr("Settings"), this)),
      transport_(new Transport(parts.intents, parts.actions, parts.forHall)),
      rate_(new RateControl(parts.intents)),
      topBar_(new TopBar(parts.actions, settings_, parts.forHall)),
      sidebar_(new Sidebar(parts.intents, parts.course, parts.actions, parts.forHall)),
      caption_(new PageCaption(parts.course)),
      board_(new Board(parts.intents, parts.forHall)),
      timeline_(new Timeline(parts.intents, parts.actions)),
      notice_(parts.notice),
      undoOffer_(new UndoOffer(this)),
      middle_(row(nullptr, {sidebar_}, 8)),
      views_(column(nullptr, {caption_, board_}, 6)),
      dock_(row(nullptr, {timeline_}, 16)),
      sidebarWanted_(!parts.forHall) {
    setObjectName("page");
    setAttribute(Qt::WA_StyledBackground);
    setFocusPolicy(Qt::ClickFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // it takes the form that its size allows
    settings_->setCheckable(true);
    connect(settings_, &QAction::triggered, this, &Stage::toggleSidebar);
    topBar_->hold({transport_, rate_});

    views_->setStretchFactor(board_, 1);
    dock_->setStretchFactor(timeline_, 1);
    middle_->addLayout(views_, 1);
    QBoxLayout* body = column(nullptr, {}, bodySpacing);
    body->addLayout(middle_, 1);
    body->addLayout(dock_);
    body->setContentsMargins(forHall_ ? QMargins(6, 6, 6, 2) : QMargins(8, 8, 8, 4));
    column(this, {topBar_})->addLayout(body, 1);
    layout()->setSizeConstraint(QLayout::SetNoConstraint);

    notice_->setParent(this);
    for (QWidget* watched : std::initializer_list<QWidget*>{notice_, undoOffer_, board_})
        watched->installEventFilter(this);
    showSidebar();
}

void Stage::present(const Moment& moment) {
    for (Panel* panel : std::initializer_list<Panel*>{transport_, rate_, sidebar_, board_, timeline_})
        panel->present(moment);
    if (const bool asks = isAsking(*moment.scene); std::exchange(isAsking_, asks) != asks)
        QMetaObject::invokeMethod(this, &Stage::placeOverlays, Qt::QueuedConnection);
}

void Stage::guide(const Guidance& guidance) {
    if (std::exchange(page_, guidance.page()) != guidance.page()) {
        withArithmetic_ = !page_ || page_->arithmetic;
        const auto hasKeyboard = [this](const QWidget* aside) { return aside->isAncestorOf(focusWidget()); };
        // The control that had the keyboard may be gone, but an author who is typing the page keeps it.
        if (std::ranges::none_of(asides_, hasKeyboard)) {
            setFocus();
            board_->scrollToTop();
        }
    }
    board_->showArithmetic(withArithmetic_);
    const std::optional<QStringList> controls = guidance.controls();
    const auto isWanted = [&controls](const char* id) { return !controls || controls->contains(id); };
    rate_->setVisible(isWanted("rate"));
    timeline_->offer(isWanted("units"), isWanted("randomStart"));
    sidebar_->guide(guidance);
    caption_->present(guidance);
    showSidebar();
}

void Stage::showSidebar() {
    const bool mayHide = forHall_ || (!page_ && width() < 1100);
    const bool shown = form_.isColumn || sidebarWanted_ || !mayHide;
    if (!form_.isColumn)
        sidebar_->setFixedWidth(sidebarWidth(width(), page_ != nullptr));
    sidebar_->showSettings(!form_.isColumn || page_ || settingsWanted_);
    sidebar_->setVisible(shown);
    caption_->setVisible(page_ && !shown);
    settings_->setChecked(form_.isColumn ? settingsWanted_ : shown);
    topBar_->offerSettings(form_.isColumn ? !page_ : mayHide && !forHall_);

    // A lesson's words reach the foot, so that Next page stays put as the timeline comes and goes.
    auto* body = static_cast<QBoxLayout*>(middle_->parent());
    QBoxLayout* home = page_ && !forHall_ && !form_.rateBelow && !form_.isColumn ? views_ : body;
    if (dock_->parent() != home) {
        static_cast<QBoxLayout*>(dock_->parent())->removeItem(dock_);
        home->addLayout(dock_);
        body->setContentsMargins(8, 8, 8, home == body ? 4 : 8);
        views_->setSpacing(home == body ? 6 : 0); // an empty timeline must leave no gap
    }
}

void Stage::toggleSidebar() {
    bool& wanted = form_.isColumn ? settingsWanted_ : sidebarWanted_;
    wanted = !wanted;
    showSidebar();
    if (form_.isColumn)
        board_->scrollToTop();
}

void Stage::toggleArithmetic() {
    board_->showArithmetic(withArithmetic_ = !withArithmetic_);
}

/// Escape in a field hands the keyboard back, so that Space plays and the arrows step.
void Stage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        setFocus();
    else
        QWidget::keyPressEvent(event);
}

void Stage::resizeEvent(QResizeEvent*) {
    const bool isNarrow = width() < 720;
    takeForm({.isColumn = isNarrow || height() < 480,
              .rateBelow = width() < (forHall_ ? 780 : 1180),
              .transportBelow = isNarrow,
              .asidesCover = width() < 1000 || height() < 480});
    transport_->fit(isNarrow, !forHall_ && width() >= 1340);
    rate_->offerBest(!forHall_);
    showSidebar();
    layout()->activate();
    placeOverlays();
}

void Stage::takeForm(const Form& form) {
    const Form before = std::exchange(form_, form);
    if (form.isColumn != before.isColumn) {
        setStyleSheet(form.isColumn ? fingerStyle : "");
        sidebar_->standInColumn(form.isColumn);
        board_->setWords(form.isColumn ? sidebar_ : nullptr);
        if (!form.isColumn)
            middle_->insertWidget(0, sidebar_);
    }
    if (form.transportBelow != before.transportBelow) // pages are turned from anywhere down a phone's column
        sidebar_->putTurnerIn(form.transportBelow ? views_ : nullptr);
    if (form.rateBelow != before.rateBelow || form.transportBelow != before.transportBelow) {
        const bool hasRate = !rate_->isHidden();
        dock_->removeWidget(transport_);
        dock_->removeWidget(rate_);
        topBar_->hold({form.transportBelow ? nullptr : transport_, form.rateBelow ? nullptr : rate_});
        dock_->setDirection(form.transportBelow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        dock_->setSpacing(form.transportBelow ? 0 : 16);
        dock_->setStretchFactor(timeline_, form.transportBelow ? 0 : 1);
        if (form.rateBelow)
            dock_->insertWidget(0, rate_, form.transportBelow ? 0 : 1);
        if (form.transportBelow)
            dock_->addWidget(transport_);
        transport_->show();
        rate_->setVisible(hasRate);
    }
    for (QWidget* aside : std::as_const(asides_))
        if (aside && form.asidesCover != before.asidesCover)
            form.asidesCover ? middle_->removeWidget(aside) : middle_->addWidget(aside);
}

void Stage::addTools(QWidget* tools) {
    dock_->addWidget(tools, 0, Qt::AlignRight);
}

int Stage::cardsInSight(const QSize& size) const {
    const QMargins margins = layout()->itemAt(1)->layout()->contentsMargins();
    QSize room = size.shrunkBy(margins);
    room.rheight() -= topBar_->height() + dock_->sizeHint().height() + bodySpacing;
    if (page_)
        room.rheight() -= caption_->steadyHeight(room.width()) + views_->spacing();
    return board_->cardsInSight(room);
}

void Stage::addAside(QWidget* panel) {
    asides_ << panel;
    panel->setParent(this);
    panel->installEventFilter(this);
    if (!form_.asidesCover)
        middle_->addWidget(panel);
}

void Stage::addSheet(QWidget* panel) {
    sheets_ << panel;
    panel->setParent(this);
    panel->installEventFilter(this);
}

/// They lie over the cards, so that nothing moves when they come or go.
void Stage::placeOverlays() {
    const QRect views = middle_->geometry();
    for (QWidget* aside : std::as_const(asides_))
        if (aside && form_.asidesCover) {
            aside->resize(std::min(views.width(), form_.transportBelow ? width() : 380), views.height());
            aside->move(views.right() + 1 - aside->width(), views.top());
            aside->raise();
        }
    for (QWidget* sheet : std::as_const(sheets_))
        if (sheet) {
            sheet->setGeometry(rect().adjusted(0, topBar_->height(), 0, 0));
            sheet->raise();
        }
    const QRect room = board_->geometry().adjusted(6, 0, -6, -6);
    int foot = room.bottom() + 1;
    if (isAsking_) // the answer is typed in the card at the foot
        if (const int top = board_->card(ViewId::Step).mapTo(this, QPoint()).y(); top > room.top() + 100)
            foot = std::min(foot, top - 12);
    for (QWidget* remark : std::initializer_list<QWidget*>{undoOffer_, notice_}) {
        if (remark->isHidden())
            continue;
        const int wide = std::min(room.width(), remark == notice_ ? 720 : 520);
        const int high = remark->heightForWidth(wide);
        remark->setGeometry(room.center().x() - wide / 2, foot - high, wide, high);
        remark->raise();
        foot -= high + 6;
    }
}

bool Stage::eventFilter(QObject* target, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isRemark = target == notice_ || target == undoOffer_;
    if (target == board_ ? type == QEvent::Resize || type == QEvent::Move
                         : type == QEvent::ShowToParent || (isRemark && type == QEvent::LayoutRequest))
        placeOverlays();
    if (type == QEvent::HideToParent && (sheets_.contains(target) || asides_.contains(target)))
        setFocus(); // or Qt would give the keyboard to the next button, and Space would press that
    return QWidget::eventFilter(target, event);
}

} // namespace downhill
