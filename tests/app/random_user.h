#pragma once

#include "tests/app/curiosity.h"
#include "tests/app/driver.h"

#include <QComboBox>
#include <QFileDialog>
#include <QPointer>
#include <QTemporaryDir>

namespace downhill::test {

/// Does anything that the window offers, in a seeded order, and mostly without waiting for it to catch up.
class RandomUser {
public:
    explicit RandomUser(std::uint64_t seed);

    /// Does one thing, and returns what is wrong afterwards; empty if nothing is.
    QString act();

    /// What it did last, oldest first.
    QString recentActions() const { return recent_.join("; "); }
    const Curiosity& curiosity() const { return curiosity_; }

private:
    template <class List>
    auto pick(const List& list) {
        return list[random_.below(static_cast<int>(std::size(list)))];
    }
    /// One that is on show and enabled, in the dialog if one is open; null if there is none.
    template <class Widget>
    Widget* pickWidget();
    QPoint pickPoint(const QWidget& widget);
    void note(const QString& action);

    QDialog* openDialog();
    void doSomething();
    void useDialog(QDialog& dialog);
    void chooseFile(QFileDialog& dialog);
    void useMenu(QMenu& menu);
    void useControl();
    void pressButton(QAbstractButton& button);
    void chooseItem(QComboBox* list);
    void typeText(QWidget* chosen);
    void type(const QPointer<QWidget>& field, const QString& text);
    void answerRightly();
    void useMouse(QWidget* chosen);
    void pressKey();
    void openScene();
    void showView();

    QString faultOnScreen();
    QString faultInUndo();
    QString faultInSaving();

    Random random_;
    QTemporaryDir folder_;
    std::vector<Scene> scenes_;
    std::vector<Scene> homeworks_; ///< as set, signed and done
    Driver driver_;
    Curiosity curiosity_;
    QStringList recent_;
};

} // namespace downhill::test
