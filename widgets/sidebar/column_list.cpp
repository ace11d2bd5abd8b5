#include "widgets/sidebar/column_list.h"

#include "widgets/controls/cell_editor.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/notice.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace downhill {
namespace {

struct ColumnWords {
    QString title, add, rename, remove;
};

ColumnWords columnWords(ColumnGroup kind) {
    if (kind == ColumnGroup::Input)
        return {ColumnList::tr("Inputs"), ColumnList::tr("Add an input"), ColumnList::tr("Rename the input"),
                ColumnList::tr("Remove the input")};
    if (kind == ColumnGroup::Output)
        return {ColumnList::tr("Outputs"), ColumnList::tr("Add an output"),
                ColumnList::tr("Rename the output"), ColumnList::tr("Remove the output")};
    return {ColumnList::tr("Classes"), ColumnList::tr("Add a class"), ColumnList::tr("Rename the class"),
            ColumnList::tr("Remove the class and its rows")};
}

} // namespace

ColumnList::ColumnList(Intents& intents, ColumnGroup kind)
    : intents_(intents), kind_(kind), list_(new QListWidget) {
    const ColumnWords words = columnWords(kind);
    const auto button = [&](const QString& id, const QString& icon, const QString& text, const auto& act) {
        QToolButton* made = iconButton(id + '-' + nameOf(kind), themedIcon(icon), text, act);
        made->setIconSize({12, 12});
        return made;
    };
    list_->setObjectName("list-" + nameOf(kind));
    list_->setAccessibleName(words.title);
    list_->setItemDelegate(new CellEditor(list_));
    list_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                           QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setUniformItemSizes(true);
    connect(list_, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem* item) { rename(list_->row(item), item->text()); });
    column(
        this,
        {rowOf({captionLabel(words.title), nullptr,
                button("rename", "pencil", words.rename, [this] { list_->editItem(list_->currentItem()); }),
                button("remove", "dash-lg", words.remove, [this] { remove(); }),
                button("add", "plus-lg", words.add, [this] { add(); })},
               0),
         list_},
        2);
}

bool ColumnList::present(const Problem& problem) {
    problem_ = problem;
    return fill();
}

bool ColumnList::fill() {
    constexpr int mostInSight = 5;
    const QStringList labels = columnLabels(problem_, kind_);
    const QSignalBlocker quiet(list_);
    while (list_->count() > labels.size())
        delete list_->item(list_->count() - 1);
    for (int index = 0; index < labels.size(); ++index) {
        QListWidgetItem* item = index < list_->count() ? list_->item(index) : new QListWidgetItem(list_);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(labels[index].simplified());
    }
    if (list_->currentRow() < 0)
        list_->setCurrentRow(0);
    list_->ensurePolished();
    list_->setFixedHeight(std::min(list_->count(), mostInSight) * list_->sizeHintForRow(0) + 8);
    return !labels.isEmpty();
}

bool ColumnList::refuses(const QString& reason) const {
    if (!reason.isEmpty())
        Notice::complain(*this, reason);
    return !reason.isEmpty();
}

void ColumnList::add() {
    if (refuses(whyNotAdd(problem_, kind_)))
        return;
    ScenePtr edited;
    intents_.edit(columnWords(kind_).add, [&](Scene& scene) {
        addColumn(scene, kind_);
        edited = std::make_shared<const Scene>(scene);
    });
    list_->setCurrentRow(list_->count() - 1);
    intents_.showView(*edited, ViewId::Table); // its values are still to be typed
}

void ColumnList::rename(int index, const QString& name) {
    if (!refuses(whyNotRename(problem_, kind_, index, name)))
        intents_.edit(columnWords(kind_).rename,
                      [&](Scene& scene) { renameColumn(scene, kind_, index, name); });
    fill(); // the list shows only what holds
}

void ColumnList::remove() {
    const int index = list_->currentRow();
    list_->closePersistentEditor(list_->currentItem());
    if (!refuses(whyNotRemove(problem_, kind_, index)))
        intents_.edit(columnWords(kind_).remove, [&](Scene& scene) { removeColumn(scene, kind_, index); });
}

} // namespace downhill
