#pragma once

#include "widgets/controls/top_bar.h"

#include <QKeySequence>

namespace downhill {

class FileCommands;
class Session;

/// The window's commands with their keys, and the menu that lists them. Each has a stable id as its object
/// name.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(QWidget& window, Session& session, FileCommands& files);

    QMenu* menu() const { return menu_; }
    const TransportActions& transport() const { return transport_; }
    QAction* open() const { return open_; }

    void present(const Moment& moment);

private:
    QAction* add(QMenu* menu, const QString& id, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& act);
    void addFileActions(FileCommands& files);
    void addRunActions(QMenu* menu);
    void addViewActions(QMenu* menu);
    void scaleRate(double factor);

    QWidget& window_;
    Session& session_;
    QMenu* menu_;
    TransportActions transport_{};
    QAction* open_ = nullptr;
    bool showsPause_ = false;
};

} // namespace downhill
