#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/main_window.h"
#include "core/support/limits.h"
#include "core/support/save_file.h"
#include "widgets/board.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace downhill {
namespace {

struct RenderText {
    Q_DECLARE_TR_FUNCTIONS(RenderText)
};

QSize sizeOf(const Arguments& arguments, bool wholeWindow) {
    constexpr int smallest = 64;
    if (!arguments.has("size"))
        return wholeWindow ? QSize(1600, 900) : QSize(1100, 800);
    const auto match = QRegularExpression("^(\\d{1,5})[xX×х](\\d{1,5})$").match(arguments.text("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < smallest ||
        std::max(size.width(), size.height()) > limits::pictureSide)
        arguments.refuse("size", RenderText::tr("a size such as 1600x900, each side from %1 to %2")
                                     .arg(smallest)
                                     .arg(limits::pictureSide));
    return size;
}

/// A picture much larger or smaller than a window shows the same layout, scaled.
QImage pictureOf(MainWindow& window, QWidget& subject, const QSize& size, const QSizeF& least,
                 const QSizeF& most) {
    const auto fitted = [&size](const QSizeF& bounds) {
        return std::min(size.width() / bounds.width(), size.height() / bounds.height());
    };
    const double scale = std::min(fitted(least), std::max(1.0, fitted(most)));
    subject.setFixedSize(qCeil(size.width() / scale), qCeil(size.height() / scale));
    window.show();
    window.session().settle();
    QCoreApplication::processEvents();

    QImage image(size, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(window.palette().color(QPalette::Base));
    subject.render(&image);
    return image;
}

void runRender(const Arguments& arguments) {
    const auto view = arguments.choice<ViewId>("view");
    const QSize size = sizeOf(arguments, !view);
    const QString output = arguments.outputFile("output");
    if (output.isEmpty())
        throw UsageError(RenderText::tr("Name the picture with -o FILE.png."));
    if (!output.endsWith(".png", Qt::CaseInsensitive))
        arguments.refuse("output", RenderText::tr("a name that ends in .png"));
    Scene scene = sceneOf(arguments);
    arguments.choosePosition(scene);
    const StepCount wanted = scene.position.step;
    if (view)
        scene.display.enlarged = view;

    MainWindow window(std::move(scene));
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.session().settle();
    if (const StepCount reached = window.session().scene().position.step; reached != wanted)
        printMessage(
            RenderText::tr("The run cannot go past step %1, so that is the step shown.").arg(reached));
    const QImage image =
        view ? pictureOf(window, window.board().card(*view).view(), size, {280, 200}, {1100, 800})
             : pictureOf(window, window, size, {1280, 720}, {1920, 1080});
    saveFile(output, [&image](QIODevice& file) { return image.save(&file, "PNG"); });
}

} // namespace

Command renderCommand() {
    return {
        "render", RenderText::tr("draw the window or one view to a picture"),
        Arguments::positionOptions() +
            QList<QCommandLineOption>{
                {"phase",
                 RenderText::tr("show phase K of that arithmetic, counting from 1; 0 shows it whole"), "K"},
                {"view", RenderText::tr("draw one view and not the window"), "NAME"},
                {"size", RenderText::tr("in pixels"), "WxH"},
                Arguments::outputOption("FILE.png")},
        runRender, true};
}

} // namespace downhill
