#include "widgets/controls/key_list.h"

#include "widgets/theme.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>

namespace downhill {
namespace {

QString keyName(const QKeySequence& keys) {
    const std::pair<Qt::Key, const char*> arrows[] = {
        {Qt::Key_Left, "←"}, {Qt::Key_Right, "→"}, {Qt::Key_Up, "↑"}, {Qt::Key_Down, "↓"}};
    for (const auto& [key, arrow] : arrows)
        if (keys == key)
            return arrow;
    return keys.toString(QKeySequence::NativeText);
}

} // namespace

KeyList::KeyList(const QList<QAction*>& commands, QWidget* parent) : QFrame(parent) {
    setObjectName("keyList");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(18, 14, 18, 14);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(5);
    grid->setColumnMinimumWidth(2, 8);
    const int rows = static_cast<int>(commands.size() + 1) / 2;
    for (int index = 0; index < commands.size(); ++index) {
        auto* key = new QLabel(keyName(commands[index]->shortcut()));
        key->setFont(textFont(13, true));
        auto* meaning = new QLabel(commands[index]->text());
        meaning->setFont(textFont(13));
        grid->addWidget(key, index % rows, index / rows * 3, Qt::AlignRight);
        grid->addWidget(meaning, index % rows, index / rows * 3 + 1);
    }
    adjustSize();
    move(parent->rect().center() - rect().center());
    show();
}

} // namespace downhill
