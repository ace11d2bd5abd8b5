#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/export/animation.h"
#include "app/window/main_window.h"
#include "core/support/save_file.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace downhill {
namespace {

struct RenderText {
    Q_DECLARE_TR_FUNCTIONS(RenderText)
};

std::optional<QSize> sizeOf(const Arguments& arguments, PictureFormat format) {
    const auto [smallest, largest] = sidesAllowed(format);
    if (!arguments.has("size"))
        return std::nullopt;
    const auto match = QRegularExpression("^(\\d{1,5})[xX×х](\\d{1,5})$").match(arguments.text("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < smallest || std::max(size.width(), size.height()) > largest)
        arguments.refuse(
            "size",
            RenderText::tr("a size such as 1600x900, each side from %1 to %2").arg(smallest).arg(largest));
    return size;
}

PictureRequest pictureRequestOf(const Arguments& arguments, PictureFormat format) {
    PictureRequest request{.view = arguments.choice<ViewId>("view"),
                           .title = arguments.text("title"),
                           .medium = arguments.choice<Medium>("for").value_or(Medium::Screen),
                           .millimetres = arguments.positive("width").value_or(0),
                           .dark = arguments.has("dark")};
    request.size = sizeOf(arguments, format).value_or(usualSize(format, !request.view, request.medium));
    if (constexpr Interval allowed = PictureRequest::widthsAllowed;
        arguments.has("width") && !allowed.contains(request.millimetres))
        arguments.refuse("width",
                         RenderText::tr("millimetres, from %1 to %2").arg(allowed.from).arg(allowed.to));
    if (request.title.size() > PictureRequest::longestTitle)
        arguments.refuse("title", RenderText::tr("at most %1 characters").arg(PictureRequest::longestTitle));
    return request;
}

void renderAnimation(Scene scene, const PictureRequest& request, bool stepGiven, const QString& output) {
    const StepCount wanted = scene.position.step;
    const auto lastStep = stepGiven || wanted > 0 ? std::optional(wanted) : std::nullopt;
    const StepCount reached =
        saveAnimation({std::move(scene), request, lastStep, output}, progressOf(RenderText::tr("Drawing")));
    if (reached < wanted)
        printMessage(
            RenderText::tr("The run cannot go past step %1, so the animation ends there.").arg(reached));
}

void runRender(const Arguments& arguments) {
    const QString output = arguments.neededOutput(namesOf<PictureFormat>());
    const PictureFormat format =
        fromName<PictureFormat>(QFileInfo(output).suffix()).value_or(PictureFormat::Png);
    const PictureRequest request = pictureRequestOf(arguments, format);
    const std::optional<ViewId> view = request.view;
    if (request.dark && !view)
        applyTheme(Look::Dark);
    Opened opened = sourceOf(arguments);
    Scene& scene = opened.scene;
    arguments.choosePosition(scene);
    if (format == PictureFormat::Gif && arguments.has("present"))
        throw UsageError(RenderText::tr("--present is for still pictures."));
    if (format == PictureFormat::Gif)
        return renderAnimation(std::move(scene), request, arguments.has("step"), output);

    checkWritable(output);
    const StepCount wanted = scene.position.step;
    const auto save = [&](const Session& session, const Picture& picture) {
        if (const StepCount reached = session.scene().position.step; reached != wanted)
            printMessage(
                RenderText::tr("The run cannot go past step %1, so that is the step shown.").arg(reached));
        if (picture.typeFallsShort())
            printMessage(RenderText::tr("Larger type would not fit, so the labels are %1 pt.")
                             .arg(picture.labelPoints(), 0, 'f', 1));
        saveFile(output, picture.file(format));
    };
    if (view) {
        scene.display.enlarged = view;
        Session session(std::move(scene));
        session.settle();
        return save(session, Picture(session.moment(), request));
    }
    MainWindow window(std::move(scene), {}, Origin{{}, opened.lesson, opened.page});
    window.presenter().setOn(arguments.has("present"));
    window.showUnseen();
    save(window.session(), Picture(window.sight(), request));
}

} // namespace

Command renderCommand() {
    return {
        "render", RenderText::tr("draw the window or one view as PNG, SVG or PDF, or the run as GIF"),
        Arguments::positionOptions() +
            QList<QCommandLineOption>{
                {"phase",
                 RenderText::tr("show phase K of that arithmetic, counting from 1; 0 shows it whole"), "K"},
                {"view", RenderText::tr("draw one view and not the window"), "NAME"},
                {"present", RenderText::tr("draw it as in presenter mode")},
                {"size", RenderText::tr("in pixels"), "WxH"},
                {"title", RenderText::tr("over the picture; formulas go between dollars"), "TEXT"},
                {"for", RenderText::tr("size the type for a screen, a slide or a paper"),
                 "screen|slide|paper"},
                {"width", RenderText::tr("as printed or projected, in millimetres"), "MM"},
                {"dark", RenderText::tr("draw it on a dark ground")},
                Arguments::outputOption("FILE.png")},
        runRender, true};
}

} // namespace downhill
