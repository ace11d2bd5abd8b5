#include "tests/app/driver.h"

#include "widgets/controls/readout.h"
#include "widgets/course/prose.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QTextBrowser>

namespace downhill::test {
namespace {

void sendMouse(QWidget& widget, QEvent::Type type, const QPointF& point, Qt::MouseButtons held) {
    QMouseEvent event(type, point, widget.mapToGlobal(point),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {});
    QApplication::sendEvent(&widget, &event);
}

void dragAlong(QWidget& widget, const QPointF& from, const QPointF& to) {
    constexpr int moves = 6;
    sendMouse(widget, QEvent::MouseButtonPress, from, Qt::LeftButton);
    for (int move = 1; move <= moves; ++move) {
        sendMouse(widget, QEvent::MouseMove, from + (to - from) * move / moves, Qt::LeftButton);
        QTest::qWait(5);
    }
    sendMouse(widget, QEvent::MouseButtonRelease, to, Qt::NoButton);
}

} // namespace

Driver::Driver(Scene scene, const QSize& size, const KnownFile& file, const Origin& origin)
    : window_(std::move(scene), file, origin) {
    window_.resize(size);
    window_.show();
    window_.activateWindow();
    if (!QTest::qWaitForWindowActive(&window_))
        qFatal("The window did not open");
    settle();
}

void Driver::settle() {
    if (!session().isPlaying())
        session().settle();
    QApplication::processEvents();
}

QString Driver::text(const QString& id) {
    auto* widget = find<QWidget>(id);
    if (const auto* readout = qobject_cast<Readout*>(widget))
        return readout->text();
    if (const auto* rich = qobject_cast<QTextBrowser*>(widget))
        return rich->toPlainText().remove(QChar(0x2060));
    if (const auto* prose = qobject_cast<Prose*>(widget))
        return prose->text();
    return widget->property("text").toString();
}

void Driver::click(const QString& id, int times) {
    for (int time = 0; time < times; ++time) {
        auto* button = find<QAbstractButton>(id);
        clickAt(*button, {8, button->height() / 2});
    }
}

void Driver::clickAt(QWidget& widget, const QPoint& point) {
    QTest::mouseClick(&widget, Qt::LeftButton, {}, point);
    settle();
}

void Driver::hover(QWidget& widget, const QPoint& point) {
    sendMouse(widget, QEvent::MouseMove, point, Qt::NoButton);
    settle();
}

void Driver::drag(QWidget& widget, const QPoint& from, const QPoint& to) {
    dragAlong(widget, from, to);
    settle();
}

void Driver::drag(Slider& slider, double value) {
    const double now = slider.scale().at(1.0 * slider.value() / slider.maximum());
    dragAlong(slider, {slider.xOf(now), 10}, {slider.xOf(value), 10});
    settle();
}

void Driver::press(Qt::Key key, int times, Qt::KeyboardModifiers modifiers) {
    for (int time = 0; time < times; ++time) {
        QTest::keyClick(window_.windowHandle(), key, modifiers);
        settle();
    }
}

void Driver::type(const QString& id, const QString& text) {
    auto* field = find<QLineEdit>(id);
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    settle();
}

void Driver::choose(const QString& id, const QString& item) {
    auto* list = find<QComboBox>(id);
    const int index = list->findText(item);
    QVERIFY2(index >= 0, qPrintable(item));
    list->setCurrentIndex(index);
    Q_EMIT list->activated(index);
    settle();
}

void Driver::trigger(const QString& id) {
    auto* action = window_.findChild<QAction*>(id);
    QVERIFY2(action && action->isEnabled(), qPrintable(id));
    action->trigger();
    settle();
}

void Driver::chooseFile(const QString& path) {
    auto* dialog = find<QDialog>("saveFile");
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    dialog->accept();
    settle();
}

void Driver::playToStop() {
    press(Qt::Key_Space);
    QTRY_VERIFY_WITH_TIMEOUT(!session().isPlaying(), 60'000);
    settle();
}

QString writeFile(const QString& path, const QByteArray& content) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Could not write %s", qPrintable(path));
    return path;
}

int countPixels(const QImage& image, const QColor& colour) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            count += image.pixel(x, y) == colour.rgb() ? 1 : 0;
    return count;
}

} // namespace downhill::test
