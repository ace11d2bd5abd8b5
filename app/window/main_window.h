#pragma once

#include "app/course/lecture_desk.h"
#include "app/course/practice_commands.h"
#include "app/course/presenter.h"
#include "app/course/tutor.h"
#include "app/export/export_commands.h"
#include "app/files/file_commands.h"

#include <QMainWindow>

namespace downhill {

class Actions;
class Board;
class Keeper;
class Stage;

/// Holds the parts of the program together, and hands the stage every moment.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Scene scene, const QString& path = {}, const Origin& origin = {});
    ~MainWindow() override;

    Session& session() { return session_; }
    FileCommands& files() { return files_; }
    Tutor& course() { return course_; }
    LectureDesk& desk() { return desk_; }
    Presenter& presenter() { return presenter_; }
    ExportCommands& exports() { return exports_; }
    PracticeCommands& practice() { return practice_; }
    Notice& notice() { return *notice_; }
    Stage& stage() { return *stage_; }
    Board& board();

    /// Makes the menu and the panels afresh, for another language or for a hall.
    void rebuild();

    /// A scene without a file is then kept on closing, and not asked about.
    void setKeeper(Keeper* keeper) { keeper_ = keeper; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    void present(const Moment& moment);
    void presentLecture();
    void updateTitle();

    Session session_;
    Notice* notice_;
    FileCommands files_;
    Tutor course_;
    LectureDesk desk_;
    Presenter presenter_;
    ExportCommands exports_;
    PracticeCommands practice_;
    std::unique_ptr<Actions> actions_;
    Stage* stage_ = nullptr;
    LectureEditor* editor_ = nullptr;
    Keeper* keeper_ = nullptr;
};

} // namespace downhill
