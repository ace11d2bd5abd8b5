#pragma once

#include <QObject>
#include <QPointer>

class QAction;
class QMenu;

namespace downhill {

class FileCommands;
class LectureDesk;
class Session;
class Stage;
class StageActions;
class Tutor;

/// Presenter mode: full screen, enlarged, and driven by a clicker.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(QWidget& window, Session& session, Tutor& course, LectureDesk& desk, FileCommands& files);

    bool isOn() const { return on_; }
    void setOn(bool on);

    /// Adds its commands to a new menu. The list of keys has `otherKeys` among its own.
    void fill(QMenu* menu, const StageActions& buttons, const QList<QAction*>& otherKeys);
    void setStage(Stage& stage) { stage_ = &stage; }

    /// On a lesson's page in a hall: answers the question, steps, shows the task, and then turns the page.
    void clickOn();
    void clickBack();

Q_SIGNALS:
    /// The stage must be made afresh.
    void switched();

private:
    void setOnSoon(bool on);
    void listDemonstrations(QMenu& menu);
    void enlargeNextView();
    void toggleBlank();
    void toggleKeys();
    void escape();

    QWidget& window_;
    Session& session_;
    Tutor& course_;
    LectureDesk& desk_;
    FileCommands& files_;
    Stage* stage_ = nullptr;
    QList<QAction*> listedKeys_;
    bool on_ = false;
    int clicks_ = 0; ///< steps that the clicker has taken on this page
    bool solved_ = false;
    Qt::WindowStates stateBefore_;
    QPointer<QWidget> blank_;
    QPointer<QWidget> keys_;
};

} // namespace downhill
