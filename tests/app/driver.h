#pragma once

#include "app/window/main_window.h"
#include "tests/support/scenes.h"
#include "widgets/controls/slider.h"
#include "widgets/stage/stage.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QLineEdit>
#include <QToolButton>

namespace downhill::test {

/// A user at the real window. After each action it waits for the background work, unless the scene is
/// playing.
class Driver {
public:
    explicit Driver(Scene scene, const QSize& size = {1600, 900}, const KnownFile& file = {},
                    const Origin& origin = {});

    MainWindow& window() { return window_; }
    Session& session() { return window_.session(); }
    const Scene& scene() { return session().scene(); }
    const Moment& moment() { return session().moment(); }

    /// The visible widget with this id.
    template <class Widget>
    Widget* find(const QString& id) {
        for (Widget* widget : window_.findChildren<Widget*>(id))
            if (widget->isVisible())
                return widget;
        for (Widget* widget :
             window_.stage().findChildren<Widget*>(id)) // in a hall it is no child of the window
            if (widget->isVisible())
                return widget;
        qFatal("Nothing on screen is called %s", qPrintable(id));
    }

    QString text(const QString& id);

    void click(const QString& id, int times = 1);
    void clickAt(QWidget& widget, const QPoint& point);
    void hover(QWidget& widget, const QPoint& point);
    void drag(QWidget& widget, const QPoint& from, const QPoint& to);
    void drag(Slider& slider, double value);
    void press(Qt::Key key, int times = 1, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& id, const QString& text);
    void choose(const QString& id, const QString& item);
    /// A command from one of the menus.
    void trigger(const QString& id);
    /// Answers the dialog that asks where to save.
    void chooseFile(const QString& path);
    void playToStop();
    void settle();

private:
    MainWindow window_;
};

QString writeFile(const QString& path, const QByteArray& content);
int countPixels(const QImage& image, const QColor& colour);

} // namespace downhill::test
