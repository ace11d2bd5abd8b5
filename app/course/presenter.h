#pragma once

#include <QObject>
#include <QPointer>

class QMenu;

namespace downhill {

class MainWindow;

/// Presenter mode: full screen, enlarged, and driven by a clicker.
class Presenter : public QObject {
    Q_OBJECT

public:
    explicit Presenter(MainWindow& window);

    bool isOn() const { return on_; }
    void setOn(bool on);

    /// Adds its commands to the menu of a window that has just been built.
    void fill(QMenu* menu);

    /// On a lesson's page in a hall: answers the question, steps, shows the task, and then turns the page.
    void clickOn();
    void clickBack();

private:
    void setOnSoon(bool on);
    void listDemonstrations(QMenu& menu);
    void enlargeNextView();
    void toggleBlank();
    void toggleKeys();
    void escape();

    MainWindow& window_;
    bool on_ = false;
    int clicks_ = 0; ///< steps that the clicker has taken on this page
    bool solved_ = false;
    Qt::WindowStates stateBefore_;
    QPointer<QWidget> blank_;
    QPointer<QWidget> keys_;
};

} // namespace downhill
