#include "tests/bench/bench.h"

#include "app/course/handout_camera.h"
#include "core/lesson/built_in.h"
#include "core/scene/starter.h"
#include "tests/bench/frames.h"

#include <QPlainTextEdit>

namespace downhill::bench {
namespace {

void timeTypingInLecture(Bench& bench, const Lesson& lesson, const QString& name) {
    MainWindow window(starterScene());
    showSettled(window);
    window.desk().recover(std::make_shared<const Lesson>(lesson));
    window.desk().tryOut(0); // so that the page on screen is set again too
    window.session().settle();
    auto* field = window.findChild<QPlainTextEdit*>("lectureNote");
    field->setFocus();
    const double keystroke = bestMilliseconds(10, [&] {
        field->insertPlainText("$w_1$ ");
        finishPainting(window);
    });
    bench.check("A keystroke in " + name, inMilliseconds(keystroke), "one frame", keystroke <= oneFrame);
}

void timeHandout(Bench& bench, const Lesson& lesson, const QString& name) {
    const auto shared = std::make_shared<const Lesson>(lesson);
    double hold = 0;
    qsizetype bytes = 0;
    const double whole = bestMilliseconds(1, [&] {
        HandoutCamera camera(shared, nullptr);
        for (; !camera.isDone(); camera.settle())
            hold = std::max(hold, bestMilliseconds(1, [&camera] { camera.advance(); }));
        bytes = handoutPdf({shared, true, true}, camera.takeScenes()).size();
    });
    Bench::note("The handout of " + name, QString("%1, %2 kB").arg(inMilliseconds(whole)).arg(bytes / 1000));
    bench.check("    which holds the window", inMilliseconds(hold), "three frames", hold <= 3 * oneFrame);
}

} // namespace

void benchAuthoring(Bench& bench) {
    const LessonPtr lecture = builtInLesson("lecture");
    for (const int count : {20, Lesson::mostPages}) {
        Lesson lesson;
        for (int page = 0; page < count; ++page)
            lesson.pages.push_back(lecture->pages[page % lecture->pages.size()]);
        const QString name = QString("a lecture of %1 pages").arg(count);
        timeTypingInLecture(bench, lesson, name);
        timeHandout(bench, lesson, name);
    }
}

} // namespace downhill::bench
