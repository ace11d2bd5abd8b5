#include "app/export/figure.h"

#include "app/export/figure_keys.h"
#include "app/export/offstage.h"
#include "core/explain/numbers.h"
#include "widgets/views/catalogue.h"
#include "widgets/views/ground/surface_view.h"

#include <QAction>
#include <QCoreApplication>
#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace downhill {
namespace {

constexpr int figureEdge = 8;
constexpr int progressHeight = 24;
constexpr int noteHeight = 16;

} // namespace

Figure::Figure(ViewId id, Look look, QWidget* host) : QWidget(host), id_(id), look_(look) {
    const LookInForce inForce(look_);
    markAsFigure(*this);
    view_ = makeView(id, *this);
    view_->setParent(this);
    for (Panel* panel : findChildren<Panel*>())
        panel->installEventFilter(this);
    inForce.dress(*this);
    tidy();
    showOffstage(*this);
}

Figure::~Figure() {
    delete view_; // it refers to our intents
}

void Figure::resemble(const View& original) {
    for (qsizetype i = 0; i < original.options().size(); ++i)
        view_->options()[i]->setChecked(original.options()[i]->isChecked());
    if (const auto* surface = qobject_cast<const SurfaceView*>(&original))
        camera_ = surface->camera();
}

void Figure::present(Moment moment) {
    const LookInForce inForce(look_);
    Scene scene = *moment.scene;
    scene.display.enlarged = id_;
    scene.display.editNetwork = false;
    scene.display.camera = camera_.value_or(scene.display.camera);
    moment.scene = std::make_shared<const Scene>(std::move(scene));
    moment.attention.hovered = {};
    moment.attention.pointed.clear();
    QWidget* focus = window()->focusWidget();
    view_->present(moment);
    inForce.dress(*this);
    arrange();
    if (focus && focus != window()->focusWidget()) // an exercise's field asks for the keyboard
        focus->setFocus();
}

void Figure::setProgress(const QString& left, const QString& right) {
    progress_ = {left, right};
    arrange();
}

bool Figure::overflows() const {
    return std::ranges::any_of(findChildren<QAbstractScrollArea*>(), [](const QAbstractScrollArea* text) {
        if (const auto* table = qobject_cast<const QTableView*>(text)) // its rows are too many for any type
            return table->isVisible() && table->horizontalHeader()->length() > table->viewport()->width();
        return text->isVisible() &&
               (text->verticalScrollBar()->maximum() > 0 || text->horizontalScrollBar()->maximum() > 0);
    });
}

/// A table ends at a whole row, and says if there are more.
void Figure::cutTable() {
    note_.clear();
    auto* table = view_->findChild<QTableView*>();
    if (!table || !table->isVisible() || table->verticalHeader()->length() <= table->viewport()->height())
        return;
    const int shown = std::max(1, (table->viewport()->height() - noteHeight) / table->rowHeight(0));
    view_->resize(view_->size() - QSize(0, table->viewport()->height() - shown * table->rowHeight(0)));
    if (id_ == ViewId::Steps)
        table->scrollToBottom();
    else
        note_ = QCoreApplication::translate("Figure", "… and %1 more.")
                    .arg(countText(table->model()->rowCount() - shown));
}

void Figure::tidy() {
    std::ranges::for_each(view_->controls(), &QWidget::hide);
    keepFocusOutOf(*this);
    for (QAbstractScrollArea* scroller : findChildren<QAbstractScrollArea*>()) {
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }
}

void Figure::arrange() {
    if (!view_->moment().frame)
        return view_->setGeometry(rect());
    const LookInForce inForce(look_);
    const int line = width() - 2 * figureEdge;
    // A caption goes on from the view's name, unless that is an invitation.
    const QString name = id_ == ViewId::Letters || id_ == ViewId::Answer ? QString() : titleOf(id_) + " · ";
    caption_ =
        view_->caption().isEmpty()
            ? Galley()
            : Galley(
                  {{Paragraph{.text = Text(name + view_->caption()), .font = textFont(13), .leading = 1.3}}},
                  line);
    legend_ = figureLegendOf(id_, *view_);
    key_ = figureKeyOf(*view_);
    around_ =
        around_ |
        QMargins(2, (progress_.first.isEmpty() ? 0 : progressHeight) + qCeil(caption_.size().height()) + 6,
                 key_.isEmpty() ? 2 : qCeil(key_.width()) + 2 * figureEdge,
                 qCeil(legendSize(legend_, line).height()) + 6);
    const QRect room = rect() - around_;
    const int spare = key_.isEmpty() ? 0 : std::max(0, room.width() - room.height() * 3 / 2) / 2;
    view_->setGeometry(room.adjusted(spare, 0, -spare, 0)); // the key stays near the ground
    tidy();
    cutTable();
}

void Figure::resizeEvent(QResizeEvent*) {
    around_ = {};
    arrange();
}

void Figure::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRect line(figureEdge, 2, width() - 2 * figureEdge, progress_.first.isEmpty() ? 0 : progressHeight);
    painter.setFont(textFont(std::clamp(width() / 30, 9, 16)));
    painter.setPen(theme().ink);
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, progress_.first);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, progress_.second);
    caption_.paint(painter, line.bottomLeft() + QPointF(0, 2), {theme().muted});

    const QRect view = view_->geometry();
    painter.setFont(textFont(12));
    painter.setPen(theme().muted);
    painter.drawText(QRect(figureEdge, view.bottom() + 1, line.width(), noteHeight + 2), Qt::AlignVCenter,
                     note_);
    const QSizeF legend = legendSize(legend_, line.width());
    drawLegend(painter, {QPointF((width() - legend.width()) / 2, view.bottom() + 3), legend + QSizeF(1, 1)},
               legend_);
    drawColourKey(painter,
                  QRectF(view.right() + figureEdge, view.top() + view.height() * 0.15, key_.width(),
                         view.height() * 0.65),
                  key_);
}

/// A panel whose style has changed refreshes itself later, and must then find the figure's colours too.
bool Figure::eventFilter(QObject* target, QEvent* event) {
    if (event->type() != QEvent::MetaCall)
        return false;
    const LookInForce inForce(look_);
    target->event(event);
    tidy();
    return true;
}

} // namespace downhill
