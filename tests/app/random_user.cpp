#include "tests/app/random_user.h"

#include "app/files/examples.h"
#include "core/explain/numbers.h"
#include "core/lesson/built_in.h"
#include "core/scene/starter.h"
#include "core/support/limits.h"
#include "tests/app/screen_text.h"
#include "tests/support/awkward_scenes.h"
#include "tests/support/class_work.h"
#include "tests/support/workbooks.h"
#include "widgets/controls/notice.h"
#include "widgets/stage/magnifier.h"
#include "widgets/views/view.h"

#include <QMenu>

namespace downhill::test {
namespace {

/// Qt's own scroll bars and spin boxes run an event loop for their context menus.
bool waitsInItsMenu(const QWidget& widget) {
    return widget.inherits("QScrollBar") || widget.inherits("QAbstractSpinBox") ||
           (widget.parent() && widget.parent()->inherits("QAbstractSpinBox"));
}

} // namespace

RandomUser::RandomUser(std::uint64_t seed) : random_(seed), driver_(starterScene(), {1024, 640}) {
    for (Example& example : exampleScenes())
        scenes_.push_back(std::move(example.scene));
    for (auto& [name, scene] : awkwardScenes())
        scenes_.push_back(std::move(scene));
    const Scene homework = setForClass(linkedExample("backpropagation"));
    homeworks_ = {homework, signedAs(homework, "Ada"), workedOn(signedAs(homework, "7"))};

    writeFile(folder_.filePath("homework.downhill"), sceneText(homework));
    writeFile(folder_.filePath("Bob.downhill"), sceneText(workedOn(signedAs(homework, "Bob"), 5, 1)));
    writeFile(folder_.filePath("damaged.downhill"), sceneText(homework).left(200));
    writeFile(folder_.filePath("class.csv"), "name\nAda\nBob\nCy\n");
    writeFile(folder_.filePath("table.csv"), "a;b;kind\n0,5;1;x\n2;;y\n1,5;3;z\n4;0;x\n3;2;y\n");
    writeFile(folder_.filePath("book.xlsx"),
              xlsxOf({{"A", xlsxRows("x,y\n1,2\n2,5\n3,5")}, {"B", xlsxRows("u,kind\n1,a\n2,b\n3,a")}}));
    QByteArray pixels;
    for (int cell = 0; cell < 12 * 64; ++cell)
        pixels += QByteArray::number(cell * cell % 17) + (cell % 64 < 63    ? ","
                                                          : cell % 128 < 64 ? ",0\n"
                                                                            : ",1\n");
    writeFile(folder_.filePath("pixels.csv"), pixels);
}

QDialog* RandomUser::openDialog() {
    QList<QDialog*> dialogs = driver_.window().findChildren<QDialog*>();
    dialogs.removeIf([](const QDialog* dialog) { return !dialog->isVisible(); });
    return dialogs.isEmpty() ? nullptr : dialogs.back();
}

template <class Widget>
Widget* RandomUser::pickWidget() {
    const QWidget* dialog = openDialog();
    QList<Widget*> widgets = (dialog ? dialog : &driver_.window().stage())->findChildren<Widget*>();
    widgets.removeIf([](const QWidget* widget) {
        const bool isControl = widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton") ||
                               qobject_cast<const View*>(widget);
        const bool isOffstage = widget->mapTo(widget->window(), QPoint()).x() < -limits::pictureSide;
        return !isControl || isOffstage || !widget->isVisible() || !widget->isEnabled();
    });
    return curiosity_.choose(widgets, random_);
}

QPoint RandomUser::pickPoint(const QWidget& widget) {
    return {random_.below(std::max(1, widget.width())), random_.below(std::max(1, widget.height()))};
}

void RandomUser::note(const QString& action) {
    recent_ = recent_.mid(recent_.size() < 25 ? 0 : 1) << action;
    if (qEnvironmentVariableIsSet("DOWNHILL_RANDOM_LOG")) // to see what led to a crash
        qInfo("%s", qUtf8Printable(action));
}

QString RandomUser::act() {
    const int roll = random_.below(200);
    QString fault;
    if (const QPointer<QWidget> popup = QApplication::activePopupWidget()) {
        if (auto* menu = qobject_cast<QMenu*>(popup))
            useMenu(*menu);
        if (popup)
            popup->close();
    }
    if (openDialog()) // much of what it offers comes from the background
        QTest::qWait(random_.below(10));
    if (QDialog* dialog = openDialog())
        useDialog(*dialog);
    else if (roll < 3)
        fault = faultInUndo();
    else if (roll < 4)
        fault = faultInSaving();
    else
        doSomething();
    if (roll % 5 == 0) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    if (fault.isEmpty() && roll % 40 == 0)
        if (const QString piece = firstNonNumber(paintedText(driver_.window().stage())); !piece.isEmpty())
            return "The screen shows " + piece;
    return fault.isEmpty() ? faultOnScreen() : fault;
}

void RandomUser::doSomething() {
    const int roll = random_.below(100);
    if (roll < 16)
        useMenu(*driver_.window().findChild<QMenu*>("mainMenu"));
    else if (roll < 58)
        useControl();
    else if (roll < 66)
        useMouse(pickWidget<Slider>());
    else if (roll < 82)
        useMouse(pickWidget<View>());
    else if (roll < 92)
        pressKey();
    else if (roll < 95)
        for (int answers = random_.below(30); answers > 0; --answers)
            answerRightly();
    else if (roll < 98)
        showView();
    else
        openScene();
}

void RandomUser::useDialog(QDialog& dialog) {
    auto* files = qobject_cast<QFileDialog*>(&dialog);
    if (random_.below(files ? 5 : 25) == 0) {
        note("close " + dialog.objectName());
        dialog.close();
    } else if (files) {
        chooseFile(*files);
    } else {
        useControl();
    }
}

/// It opens any of its files, whatever kind is asked for.
void RandomUser::chooseFile(QFileDialog& dialog) {
    QString name;
    if (dialog.acceptMode() == QFileDialog::AcceptSave)
        name = "file" + QString::number(random_.below(4));
    else if (dialog.fileMode() != QFileDialog::Directory)
        name = pick(QDir(folder_.path()).entryList(QDir::Files));
    note("file " + name);
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(folder_.filePath(name));
    static_cast<QDialog&>(dialog).accept();
}

void RandomUser::useMenu(QMenu& menu) {
    Q_EMIT menu.aboutToShow();
    QList<QAction*> actions = menu.actions();
    actions.removeIf([](const QAction* action) {
        return action->isSeparator() || !action->isEnabled() || !action->isVisible() ||
               action->objectName() == "quit";
    });
    // The submenus hold most of the commands. Those that rebuild the window or open a dialog are slow, and so
    // rarer.
    for (int tries = 0; tries < 6 && !actions.isEmpty(); ++tries) {
        QAction* action = curiosity_.choose(actions, random_);
        const QString id = action->objectName();
        const bool isSlow = action->text().endsWith(u'…') || id.startsWith("language") ||
                            id.startsWith("copy") || id == "save" || id == "about" || id == "present" ||
                            id == "nextLook" || fromName<Look>(id);
        if (action->menu()) {
            curiosity_.use(*action);
            return useMenu(*action->menu());
        }
        if (curiosity_.isNew(*action) ||
            random_.below(isSlow ? 5 : (menu.objectName() == "mainMenu" ? 4 : 1)) == 0) {
            note("menu " + action->text());
            curiosity_.use(*action);
            return action->trigger();
        }
    }
}

void RandomUser::useControl() {
    auto* control = pickWidget<QWidget>();
    if (!control)
        return;
    curiosity_.use(*control);
    if (auto* button = qobject_cast<QAbstractButton*>(control))
        pressButton(*button);
    else if (auto* list = qobject_cast<QComboBox*>(control))
        chooseItem(list);
    else if (control->inherits("QLineEdit") || control->inherits("QPlainTextEdit") ||
             control->inherits("QAbstractSpinBox"))
        typeText(control);
    else
        useMouse(control);
}

void RandomUser::pressButton(QAbstractButton& button) {
    if (button.objectName() == "present" && random_.below(4) > 0)
        return;
    note("click " + button.objectName());
    if (const auto* tool = qobject_cast<QToolButton*>(&button))
        if (QMenu* menu = tool->defaultAction() ? tool->defaultAction()->menu() : tool->menu())
            return useMenu(*menu);
    button.click();
}

void RandomUser::chooseItem(QComboBox* list) {
    if (!list || list->count() == 0)
        return;
    const int index = random_.below(list->count());
    if (!list->model()->flags(list->model()->index(index, 0)).testFlag(Qt::ItemIsEnabled))
        return;
    note("choose " + list->objectName() + ' ' + list->itemText(index));
    const QPointer<QComboBox> alive = list;
    list->setCurrentIndex(index);
    if (alive)
        Q_EMIT list->activated(index);
}

void RandomUser::typeText(QWidget* chosen) {
    static const QStringList texts{"0",     "1", "2",    "7",         "40",      "0.5", "0,03", "-1",  "1e-9",
                                   "1e300", "",  "<b>x", "x^2 - y^3", "ln(x)*y", "1/x", "$w_1", "=1+1"};
    if (chosen)
        type(chosen, pick(texts));
}

void RandomUser::type(const QPointer<QWidget>& field, const QString& text) {
    note("type " + field->objectName() + ' ' + text);
    field->setFocus();
    if (!field)
        return;
    QMetaObject::invokeMethod(field, "selectAll");
    QKeyEvent typed(QEvent::KeyPress, text.isEmpty() ? Qt::Key_Delete : 0, {}, text);
    QApplication::sendEvent(field, &typed);
    if (field)
        QTest::keyClick(field, Qt::Key_Return);
}

void RandomUser::useMouse(QWidget* chosen) {
    if (!chosen)
        return;
    note("mouse on " + chosen->objectName());
    curiosity_.use(*chosen);
    // As the window system would, give the events to whichever child is under the pointer.
    QWidget* child = chosen->childAt(pickPoint(*chosen));
    QPointer<QWidget> widget = child ? child : chosen;
    QPoint at = pickPoint(*widget);
    // In a hall the pen and the pointer see them first.
    if (const auto* hall = driver_.window().findChild<Magnifier*>();
        hall && widget->window() == &hall->stage()) {
        at = hall->mapFromScene(widget->mapTo(&hall->stage(), at));
        widget = hall->viewport();
    }
    const Qt::MouseButton button = random_.below(8) == 0 ? Qt::RightButton : Qt::LeftButton;
    const auto send = [&](QEvent::Type type, Qt::MouseButtons held) {
        if (!widget || !widget->isVisible())
            return;
        QMouseEvent event(type, at, widget->mapToGlobal(at),
                          type == QEvent::MouseMove ? Qt::NoButton : button, held, {});
        QApplication::sendEvent(widget, &event);
    };
    send(QEvent::MouseMove, {});
    const int kind = random_.below(6);
    if (kind == 0 && widget) {
        QWheelEvent wheel(at, widget->mapToGlobal(at), {}, {0, pick(std::array{-360, 120})}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(widget, &wheel);
    }
    if (kind < 2)
        return;
    send(QEvent::MouseButtonPress, button);
    if (kind > 3) {
        at += {random_.below(300) - 150, random_.below(300) - 150};
        send(QEvent::MouseMove, button);
    }
    send(QEvent::MouseButtonRelease, {});
    if (kind == 2 && random_.below(2) == 0) {
        send(QEvent::MouseButtonDblClick, button);
        send(QEvent::MouseButtonRelease, {});
    }
    if (button == Qt::RightButton && widget && !waitsInItsMenu(*widget)) {
        QContextMenuEvent wish(QContextMenuEvent::Mouse, at, widget->mapToGlobal(at));
        QApplication::sendEvent(widget, &wish);
    }
}

/// Random numbers are never right, and would keep it from all that follows a right answer.
void RandomUser::answerRightly() {
    const std::shared_ptr<const Exercise> exercise = driver_.moment().exercise;
    auto* field = driver_.window().stage().findChild<QLineEdit*>("answer");
    const std::optional<Practice>& practice = driver_.scene().practice;
    if (!exercise || !field || !field->isVisible() || !practice || practice->work.empty())
        return;
    const int open = openQuestion(practice->work.back());
    if (open < std::ssize(exercise->questions))
        type(field, QString::number(exercise->questions[open].line.result.value, 'g', 12));
}

void RandomUser::pressKey() {
    using enum Qt::Key;
    static constexpr std::array keys{Key_Space,  Key_Space,     Key_Right,  Key_Right, Key_Left, Key_Up,
                                     Key_Down,   Key_PageDown,  Key_PageUp, Key_Home,  Key_End,  Key_Tab,
                                     Key_Escape, Key_Return,    Key_1,      Key_2,     Key_3,    Key_R,
                                     Key_N,      Key_G,         Key_H,      Key_V,     Key_T,    Key_Z,
                                     Key_Z,      Key_Y,         Key_Plus,   Key_D,     Key_A,    Key_O,
                                     Key_E,      Key_Backspace, Key_Minus,  Key_0};
    const Qt::Key key = pick(keys);
    note("key " + QKeySequence(key).toString());
    QTest::keyClick(driver_.window().windowHandle(), key,
                    key == Key_Z || key == Key_Y ? Qt::ControlModifier : Qt::NoModifier);
}

void RandomUser::showView() {
    const auto view = static_cast<ViewId>(random_.below(Names<ViewId>::all.size()));
    note("view " + nameOf(view));
    if (view != ViewId::Step)
        driver_.session().showView(driver_.scene(), view);
    else
        driver_.window().resize(1024 + random_.below(400), 600 + random_.below(200));
}

void RandomUser::openScene() {
    if (random_.below(3) == 0) {
        const LessonPtr lesson = builtInLesson(pick(builtInLessons()).id);
        const int page = random_.below(static_cast<int>(lesson->pages.size()));
        note("lesson " + lesson->source + ' ' + QString::number(page + 1));
        return driver_.window().course().open(lesson, page);
    }
    if (random_.below(4) == 0) {
        note("homework");
        driver_.window().files().openBuiltIn(pick(homeworks_), {});
        if (random_.below(2) == 0)
            driver_.window().findChild<QAction*>("markHandIns")->trigger();
        return;
    }
    const int index = random_.below(static_cast<int>(scenes_.size()));
    note("scene " + QString::number(index));
    driver_.window().files().openBuiltIn(scenes_[index], {});
}

QString RandomUser::faultOnScreen() {
    const Moment& now = driver_.moment();
    for (const Panel* panel : driver_.window().stage().findChildren<Panel*>())
        if (panel->isVisible() && &panel->moment().frame->forLayout() != now.frame.get())
            return panel->metaObject()->className() + QString(" shows another frame than the rest");
    if (!std::isfinite(largestMagnitude(now.frame->parameters())))
        return "A parameter is not finite";
    const auto* slider = driver_.window().stage().findChild<Slider*>("rate");
    const auto* field = driver_.window().stage().findChild<QLineEdit*>("rateField");
    if (const auto shown = parseNumber(field->text());
        field->isVisible() && !field->isModified() &&
        (!shown || std::abs(slider->scale().shareOf(*shown) * slider->maximum() - slider->value()) > 1))
        return "The rate's slider and its number disagree at " + field->text();
    return {};
}

QString RandomUser::faultInUndo() {
    note("check undo");
    QApplication::processEvents();
    driver_.session().setPlaying(false);
    QUndoStack& history = driver_.session().document().history();
    const Scene before = driver_.scene();
    const QUndoCommand* last = history.command(history.index() - 1);
    const int changesBefore = history.count() - history.index();
    if (random_.below(2) == 0)
        chooseItem(pickWidget<QComboBox>());
    else
        typeText(pickWidget<QLineEdit>());
    // Anything but one new edit, such as one merged into the last, is not for this check.
    if (changesBefore > 0 || history.command(history.index() - 1) == last ||
        history.command(history.index() - 2) != last)
        return {};
    history.undo();
    const Scene& after = driver_.scene();
    return after.plan == before.plan && after.stop == before.stop && after.pinned == before.pinned &&
                   after.position.step == before.position.step
               ? QString()
               : "Undo did not bring the scene back";
}

QString RandomUser::faultInSaving() {
    note("check saving");
    Session& session = driver_.session();
    session.setPlaying(false);
    // A large network's map of starts would take minutes to settle.
    session.changeDisplay([](Display& display) { display.overlay = Overlay::Height; });
    session.settle();
    const QString path = folder_.filePath("scene.downhill");
    if (!driver_.window().files().saveTo(path))
        return "Saving failed: " + driver_.window().notice().text();
    session.settle(); // saving asks for a frame, and a scene has its state only once that has come
    const Vector theta = driver_.moment().frame->parameters();
    const QByteArray saved = sceneText(session.sceneToSave());
    if (const QByteArray read = sceneText(loadScene(path)); read != saved) {
        const qsizetype same = std::ranges::mismatch(read, saved).in1 - read.begin();
        const qsizetype from = std::max<qsizetype>(0, same - 120);
        return "The file reads back as " + read.mid(from, 300) + " and not as " + saved.mid(from, 300);
    }
    driver_.window().files().openBuiltIn(loadScene(path), {});
    session.settle();
    return driver_.moment().frame->parameters() == theta ? QString()
                                                         : "The saved scene opens with other parameters";
}

} // namespace downhill::test
