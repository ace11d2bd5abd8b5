#pragma once

#include "widgets/controls/top_bar.h"

#include <QKeySequence>
#include <QMenu>

namespace downhill {

class MainWindow;
class Session;

/// The window's commands with their keys, and the menu that lists them. Each has a stable id as its object
/// name.
class Actions : public QObject {
    Q_OBJECT

public:
    explicit Actions(MainWindow& window);

    QMenu* menu() const { return menu_.get(); }
    const TransportActions& transport() const { return transport_; }
    QAction* open() const { return open_; }

    void present(const Moment& moment);

private:
    QAction* add(QMenu* menu, const QString& id, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& act);
    void addUndoActions();
    void addRunActions(QMenu* menu);
    void scaleRate(double factor);

    MainWindow& window_;
    Session& session_;
    std::unique_ptr<QMenu> menu_;
    TransportActions transport_{};
    QAction* open_ = nullptr;
    bool showsPause_ = false;
};

} // namespace downhill
