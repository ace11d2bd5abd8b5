#pragma once

#include "core/support/random.h"
#include "tests/app/driver.h"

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

private:
    template <class List>
    auto pick(const List& list) {
        return list[random_.below(static_cast<int>(std::size(list)))];
    }
    /// One that is on show and enabled; null if there is none.
    template <class Widget>
    Widget* pickWidget();
    QPoint pickPoint(const QWidget& widget);
    void note(const QString& action);

    void doSomething();
    void useMenu(QMenu& menu);
    void pressButton();
    void chooseItem();
    void typeText();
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
    Driver driver_;
    QTimer dismisser_;
    QStringList recent_;
};

} // namespace downhill::test
