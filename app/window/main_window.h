#pragma once

#include "app/course/handout_commands.h"
#include "app/course/lecture_desk.h"
#include "app/course/practice_commands.h"
#include "app/course/presenter.h"
#include "app/course/revision.h"
#include "app/course/tutor.h"
#include "app/export/answer_commands.h"
#include "app/export/export_commands.h"
#include "app/export/export_job.h"
#include "app/files/file_commands.h"
#include "app/window/book_keeper.h"
#include "app/window/guide.h"
#include "app/window/homework_commands.h"
#include "app/window/keeper.h"

#include <QMainWindow>

namespace downhill {

class Board;
class Stage;
class StageActions;

/// Puts the parts of the program together, and hands the stage every moment. None of them knows of it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Scene scene, const KnownFile& file = {}, const Origin& origin = {});
    ~MainWindow() override;

    // For the command line, the page and the tests.
    Session& session() { return session_; }
    FileCommands& files() { return files_; }
    Tutor& course() { return course_; }
    LectureDesk& desk() { return desk_; }
    Presenter& presenter() { return presenter_; }
    bool isExporting() const { return jobs_.isBusy(); }
    Notice& notice() { return *notice_; }
    Stage& stage() { return *stage_; }
    Board& board();
    Sight sight();

    /// Gets ready for pictures without coming on the screen, and blocks until the background work is done.
    void showUnseen();

    /// A scene without a file is then kept on closing, and not asked about.
    void keepWith(Keeper& keeper, const KnownFile& unsavedCopy = {});

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// Makes the menu and the panels afresh, for another language or for a hall.
    void rebuild();
    void fillMenu();
    void switchLanguage(Language language);
    void present(const Moment& moment);
    void presentLecture();
    void updateTitle();
    void offerUndo(StepCount steps, int changes);
    /// Asks about all that closing would lose, and goes on with `then` unless the user would rather stay.
    void settleUp(const Then& then);

    Session session_;
    Notice* notice_;
    FileCommands files_;
    Tutor course_;
    LectureDesk desk_;
    Presenter presenter_;
    ExportJobs jobs_;
    CommandParts parts_{*this, session_, files_.chooser(), jobs_, *notice_};
    ExportCommands exports_{parts_, [this] { return sight(); }};
    AnswerCommands answers_{parts_};
    PracticeCommands practice_{parts_};
    Revision revision_{*this, session_};
    HandoutCommands handouts_{parts_, desk_};
    BookKeeper books_{parts_, course_};
    Guide guide_{session_, files_};
    std::unique_ptr<StageActions> actions_;
    HomeworkCommands homework_{parts_, files_, practice_};
    Stage* stage_ = nullptr;
    LectureEditor* editor_ = nullptr;
    Keeper* keeper_ = nullptr;
    const QUndoCommand* costlyEdit_ = nullptr; ///< that Undo is on offer for
    bool isAskedToClose_ = false;              ///< by an event that is being handled
    Position shownPosition_;
    bool mayClose_ = false;
};

} // namespace downhill
