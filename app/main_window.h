#pragma once

#include "app/actions.h"
#include "app/export/export_commands.h"
#include "app/file_commands.h"
#include "app/practice/practice_commands.h"

#include <QMainWindow>

namespace downhill {

class Board;

/// Lays the panels out and hands each of them every moment.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Scene scene, const QString& path = {});
    ~MainWindow() override;

    Session& session() { return session_; }
    FileCommands& files() { return files_; }
    Notice& notice() { return *notice_; }
    Board& board() { return *board_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    void present(const Moment& moment);
    void updateTitle();

    Session session_;
    Notice* notice_;
    FileCommands files_;
    ExportCommands exports_;
    PracticeCommands practice_;
    Actions actions_;
    Board* board_;
    QList<Panel*> panels_;
};

} // namespace downhill
