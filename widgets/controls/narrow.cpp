#include "widgets/controls/narrow.h"

#include "widgets/controls/layouts.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QScrollArea>

#include <memory>

namespace downhill {
namespace {

class WrappingLayout final : public QLayout {
public:
    using QLayout::QLayout;

    void addItem(QLayoutItem* item) override { items_.emplace_back(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return index < count() ? items_[index].get() : nullptr; }
    QLayoutItem* takeAt(int index) override {
        QLayoutItem* item = index < count() ? items_[index].release() : nullptr;
        std::erase(items_, nullptr);
        return item;
    }

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return place({0, 0, width, 0}, false); }
    void setGeometry(const QRect& area) override {
        QLayout::setGeometry(area);
        place(area, true);
    }

    QSize sizeHint() const override {
        QSize size;
        for (const auto& item : items_)
            size = {size.width() + lengthOf(*item), std::max(size.height(), item->sizeHint().height())};
        return size.grownBy(contentsMargins());
    }
    QSize minimumSize() const override {
        QSize size;
        for (const auto& item : items_)
            size = size.expandedTo(item->minimumSize());
        return size.grownBy(contentsMargins());
    }

private:
    int lengthOf(const QLayoutItem& item) const {
        return item.isEmpty() ? 0 : item.sizeHint().width() + spacing();
    }
    /// As in a box layout, a gap takes the spare room, and a field stays beside its label.
    bool stretches(const QLayoutItem& item) const {
        const bool hasGap = std::ranges::any_of(items_, [](const auto& one) { return one->spacerItem(); });
        return item.expandingDirections().testFlag(Qt::Horizontal) && !(hasGap && item.widget());
    }

    /// Returns the height that it takes.
    int place(const QRect& whole, bool moves) const {
        const QRect area = whole - contentsMargins();
        int y = area.y();
        for (auto first = items_.begin(); first != items_.end();) {
            int spare = area.width() + spacing();
            int height = 0;
            int stretchers = 0;
            auto end = first;
            for (; end != items_.end() && (height == 0 || lengthOf(**end) <= std::max(spare, 0)); ++end) {
                const QLayoutItem& item = **end;
                spare -= lengthOf(item);
                stretchers += stretches(item) ? 1 : 0;
                height = std::max(height,
                                  item.hasHeightForWidth()
                                      ? item.heightForWidth(std::min(item.sizeHint().width(), area.width()))
                                      : item.sizeHint().height());
            }
            for (int x = area.x(); first != end; ++first) {
                QLayoutItem& item = **first;
                const int length = lengthOf(item) + (stretches(item) ? std::max(spare, 0) / stretchers : 0);
                if (moves)
                    item.setGeometry(
                        {x, y, std::clamp(length - spacing(), 0, std::max(0, area.width())), height});
                x += length;
            }
            y += height + spacing();
        }
        return y - spacing() - whole.y() + contentsMargins().bottom();
    }

    std::vector<std::unique_ptr<QLayoutItem>> items_;
};

const QWidget& outermostWindowOf(const QWidget& widget) {
    const QWidget* window = widget.window();
    return window->parentWidget() ? outermostWindowOf(*window->parentWidget()) : *window;
}

void shrinkDialog(QDialog& dialog, const QSize& room) {
    QLayout* layout = dialog.layout();
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    dialog.setMinimumSize(0, 0);
    dialog.setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    const int width = std::min(dialog.width(), room.width());
    const int leastHeight =
        layout->hasHeightForWidth() ? layout->minimumHeightForWidth(width) : layout->minimumSize().height();
    if (layout->minimumSize().width() > width || leastHeight > room.height()) {
        QWidget* focus = dialog.focusWidget();
        auto* content = new QWidget;
        content->setLayout(layout);
        QScrollArea* scroller = scrollerOf(content);
        column(&dialog, {scroller});
        scroller->show();
        if (focus)
            focus->setFocus();
    }
    dialog.resize(width, std::min(std::max(dialog.height(), leastHeight), room.height()));
}

void fitDialog(QDialog& dialog) {
    const QSize room = roomForDialog(*dialog.parentWidget());
    for (QDialogButtonBox* buttons : dialog.findChildren<QDialogButtonBox*>())
        if (buttons->sizeHint().width() + 40 > room.width())
            buttons->setOrientation(Qt::Vertical);
    if (!dialog.layout() || dialog.inherits("QMessageBox")) // which keeps to the screen by itself
        return;
    if (dialog.size().boundedTo(room) != dialog.size())
        shrinkDialog(dialog, room);
    // Qt would leave no room for the frame of one that only just fits.
    if (const QSize spare = room - dialog.size(); std::min(spare.width(), spare.height()) < 48)
        dialog.move(
            outermostWindowOf(dialog).mapToGlobal(QPoint(spare.width() / 2 + 2, spare.height() / 2 + 4)));
}

class DialogFitter final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* target, QEvent* event) override {
        if (auto* dialog = event->type() == QEvent::Show ? qobject_cast<QDialog*>(target) : nullptr;
            dialog && dialog->parentWidget() && !event->spontaneous() && !dialog->inherits("QFileDialog"))
            fitDialog(*dialog);
        return false;
    }
};

} // namespace

QSize roomForDialog(const QWidget& parent) {
    return outermostWindowOf(parent).size() - QSize(12, 48);
}

bool isNarrow(const QWidget& parent) {
    return roomForDialog(parent).width() < 700;
}

QWidget* wrappingRowOf(const QList<QWidget*>& widgets, int spacing) {
    auto* holder = new QWidget;
    auto* layout = new WrappingLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets)
        if (widget)
            layout->addWidget(widget);
        else
            layout->addItem(new QSpacerItem(0, 0, QSizePolicy::Expanding));
    return holder;
}

QScrollArea* scrollerOf(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(content);
    return scroller;
}

void keepDialogsInside() {
    qApp->installEventFilter(new DialogFitter(qApp));
}

} // namespace downhill
