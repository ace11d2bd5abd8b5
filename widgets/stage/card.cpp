#include "widgets/stage/card.h"

#include "widgets/controls/layouts.h"
#include "widgets/controls/readout.h"
#include "widgets/stage/view_list.h"
#include "widgets/theme.h"
#include "widgets/views/catalogue.h"

#include <QAction>
#include <QMenu>
#include <QToolButton>

namespace downhill {

Card::Card(ViewId id, Intents& intents, bool forHall, QWidget* parent)
    : QFrame(parent),
      id_(id),
      intents_(intents),
      view_(makeView(id, intents)),
      title_(makeTitle()),
      caption_(new Readout(nameOf(id) + "Caption", textFont(12), &Theme::muted)),
      enlarge_(iconButton(nameOf(id) + "Enlarge", themedIcon("arrows-angle-expand", &Theme::muted),
                          tr("Fill the window"), [this] { toggleSize(); })) {
    setObjectName("card");
    view_->setForHall(forHall);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    caption_->setDispensable();
    connect(view_, &View::captionChanged, this, [this](const QString& caption) {
        const bool wasEmpty = caption_->text().isEmpty();
        caption_->setText(caption);
        if (wasEmpty != caption.isEmpty())
            arrangeOptions();
    });
    enlarge_->setIconSize({11, 11});

    auto* menu = new QMenu(tr("Options"), this);
    menu->setIcon(themedIcon("three-dots"));
    menu->addActions(view_->options());
    more_ = buttonFor(menu->menuAction(), "quiet");
    QList<QWidget*> header{title_, caption_};
    for (QAction* option : view_->options()) {
        connect(option, &QAction::visibleChanged, this, &Card::arrangeOptions);
        if (forHall)
            continue;
        options_ << buttonFor(option, "option");
        options_.back()->setFont(textFont(12));
        header << options_.back();
    }
    QWidget* headerRow = rowOf(header << more_ << enlarge_, 3);
    headerRow->setObjectName("cardHeader");
    QBoxLayout* layout = column(this, {headerRow, view_}, 2);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setStretch(1, 1);
    layout->setContentsMargins(6, 6, 6, 6);
}

QToolButton* Card::makeTitle() {
    auto* menu = new QMenu(titleOf(id_) + " ▾", this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        listViews(*menu, *view_->moment().scene, {id_}, [this](ViewId other) { replaceWith(other); });
        menu->addSeparator();
        menu->addAction(tr("Close this view"), this, [this] { replaceWith(std::nullopt); })
            ->setEnabled(view_->moment().scene->views().size() > 1);
    });
    QToolButton* title = buttonFor(menu->menuAction(), "title");
    title->setObjectName(nameOf(id_) + "Title");
    title->setFont(textFont(13, true));
    title->defaultAction()->setToolTip(tr("Show another view here"));
    return title;
}

void Card::showTitle(bool isMenu) {
    if (std::exchange(titleIsMenu_, isMenu) == isMenu)
        return;
    title_->defaultAction()->setText(titleOf(id_) + (isMenu ? " ▾" : ""));
    title_->setAttribute(Qt::WA_TransparentForMouseEvents, !isMenu);
    title_->setFocusPolicy(isMenu ? Qt::TabFocus : Qt::NoFocus);
}

/// A view that is on show elsewhere trades places with this one.
void Card::replaceWith(std::optional<ViewId> other) {
    std::vector<ViewId> views = view_->moment().scene->views();
    const auto mine = std::ranges::find(views, id_);
    if (mine != views.end() && other) {
        std::ranges::replace(views, *other, id_);
        *mine = *other;
    } else if (mine != views.end()) {
        views.erase(mine);
    }
    intents_.changeDisplay([&](Display& display) {
        display.views = views;
        if (display.enlarged)
            display.enlarged = other;
    });
}

void Card::toggleSize() {
    Q_EMIT aboutToResize();
    intents_.changeDisplay(
        [this](Display& display) { display.enlarged = enlarged_ ? std::nullopt : std::optional(id_); });
}

void Card::present(const Moment& moment) {
    if (const bool enlarged = moment.display().enlarged == id_;
        std::exchange(enlarged_, enlarged) != enlarged) {
        enlarge_->defaultAction()->setIcon(
            themedIcon(enlarged ? "arrows-angle-contract" : "arrows-angle-expand", &Theme::muted));
        enlarge_->defaultAction()->setText(enlarged ? tr("Show the other views again")
                                                    : tr("Fill the window"));
    }
    showTitle(id_ != ViewId::Step && id_ != moment.footer() && moment.offers("views"));
    view_->present(moment);
}

void Card::resizeEvent(QResizeEvent*) {
    arrangeOptions();
}

/// Options that would crowd the title or the caption move into a menu.
void Card::arrangeOptions() {
    int needed = title_->sizeHint().width() + 60 + (caption_->text().isEmpty() ? 0 : 130);
    for (const QToolButton* option : options_)
        needed += option->defaultAction()->isVisible() ? option->sizeHint().width() + 3 : 0;
    const bool fit = needed <= width();
    for (QToolButton* option : options_)
        option->setVisible(fit && option->defaultAction()->isVisible());
    more_->setVisible((options_.isEmpty() || !fit) &&
                      std::ranges::any_of(view_->options(), &QAction::isVisible));
}

} // namespace downhill
