#pragma once

#include <QFrame>

namespace downhill {

/// What the keys of some commands do, on a card over the middle of `parent`. A click closes it.
class KeyList : public QFrame {
    Q_OBJECT

public:
    KeyList(const QList<QAction*>& commands, QWidget* parent);

protected:
    void mousePressEvent(QMouseEvent*) override { deleteLater(); }
};

} // namespace downhill
