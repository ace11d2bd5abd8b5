#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/main_window.h"
#include "core/explain/verdict_words.h"
#include "core/support/language.h"
#include "widgets/controls/notice.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>

namespace downhill {
namespace {

struct CommandText {
    Q_DECLARE_TR_FUNCTIONS(CommandText)
};

std::vector<Command> commands() {
    return {trainCommand(),  surfaceCommand(),   explainCommand(), renderCommand(),
            exportCommand(), worksheetCommand(), inspectCommand()};
}

/// Found before the options are parsed, since their help and their errors are in that language.
std::optional<Language> languageAmong(const QStringList& words) {
    QCommandLineParser parser;
    parser.addOption({"language", {}, "CODE"});
    parser.parse(QStringList{"downhill"} + words);
    return fromName<Language>(parser.value("language"));
}

QString generalHelp(const Arguments& windowArguments) {
    QString help = CommandText::tr(
        "Downhill shows how a neural network learns.\n\n"
        "Usage: downhill [SOURCE] [options]          opens the window\n"
        "       downhill COMMAND SOURCE [options]    needs no display\n\n"
        "SOURCE is a scene (*.downhill) or a table.\n\nCommands, each with its own --help:\n");
    for (const Command& command : commands())
        help += "  " + command.name.leftJustified(24) + command.summary + '\n';
    return help + '\n' + CommandText::tr("Options:") + '\n' + windowArguments.help() +
           QString("  --version").leftJustified(26) + CommandText::tr("show the version");
}

/// Holds the one application object that Qt allows. A core one comes first, so that help and errors need no
/// display.
class Application {
public:
    Application(int argc, char** argv)
        : argc_(argc), argv_(argv), instance_(std::make_unique<QCoreApplication>(argc_, argv_)) {
        QCoreApplication::setOrganizationName("Downhill");
        QCoreApplication::setApplicationName("Downhill");
    }

    void startGraphics(bool onScreen) {
        if (!onScreen)
            qputenv("QT_QPA_PLATFORM", "offscreen");
        instance_.reset();
        instance_ = std::make_unique<QApplication>(argc_, argv_);
        setLanguage(currentLanguage());
        applyTheme(onScreen ? fromName<Look>(QSettings().value("look").toString()).value_or(Look::Light)
                            : Look::Light);
    }

private:
    int argc_;
    char** argv_;
    std::unique_ptr<QCoreApplication> instance_;
};

void runSubcommand(Application& application, const Command& command, const QStringList& words) {
    const Arguments arguments(words, command.options);
    if (arguments.has("help"))
        return printResult(CommandText::tr("Usage: downhill %1 SOURCE [options]").arg(command.name) + "\n\n" +
                           command.summary + "\n\n" + arguments.help().chopped(1));
    if (command.needsSource && arguments.source().isEmpty() && !arguments.has("table"))
        throw UsageError(CommandText::tr("%1 needs a scene or a table.").arg(command.name));
    if (command.draws)
        application.startGraphics(false);
    command.run(arguments);
}

void runWindow(Application& application, const QStringList& words) {
    if (const QString first = words.value(0); !first.isEmpty() && !first.startsWith('-') &&
                                              !first.contains('.') && !first.contains('/') &&
                                              !QFileInfo::exists(first))
        throw UsageError(CommandText::tr("“%1” is neither a command nor a file.").arg(first));
    const Arguments arguments(words,
                              {{"play", CommandText::tr("start playing at once")},
                               {"speed", CommandText::tr("steps a second while playing"), "STEPS_PER_S"}});
    if (arguments.has("help"))
        return printResult(generalHelp(arguments));
    const auto speed = arguments.positive("speed");
    Opened opened = arguments.open();
    opened.scene.display.speed = std::min(speed.value_or(opened.scene.display.speed), 1e6);
    // A scene that options have altered is no longer what its file holds, so Save must ask for a name.
    const bool asSaved = isSceneFile(arguments.source()) &&
                         std::ranges::none_of(QStringList{"table", "rate", "seed", "scaling"},
                                              [&](const QString& option) { return arguments.has(option); });

    application.startGraphics(true);
    MainWindow window(std::move(opened.scene), asSaved ? arguments.source() : QString());
    window.notice().tell(opened.notes.join(' '));
    if (const QString file = arguments.source().isEmpty() ? arguments.text("table") : arguments.source();
        !file.isEmpty() && !isSceneFile(file))
        window.files().tables().remember(file, arguments.tableRequest());
    window.resize(QSize(1600, 900).boundedTo(window.screen()->availableSize()));
    window.show();
    window.activateWindow();
    window.session().setPlaying(arguments.has("play"));
    QApplication::exec();
}

} // namespace

Scene sceneOf(const Arguments& arguments) {
    Opened opened = arguments.open();
    for (const QString& note : opened.notes)
        printMessage(note);
    return std::move(opened.scene);
}

void checkObstacle(const Arguments& arguments, const Obstacle& obstacle) {
    const Advice advice = adviceOn(obstacle);
    const QString message =
        arguments.source() + ": " + advice.headline + ". " + advice.why + ' ' + advice.whatToTry;
    if (obstacle.blocksSteps())
        throw InputError(message);
    if (obstacle.kind != Obstacle::None)
        printMessage(message);
}

int runCommandLine(int argc, char** argv) {
    Application application(argc, argv);
    const QStringList words = QCoreApplication::arguments().mid(1);
    setLanguage(languageAmong(words).value_or(systemLanguage()));
    try {
        const std::vector<Command> all = commands();
        if (const auto command = std::ranges::find(all, words.value(0), &Command::name); command != all.end())
            runSubcommand(application, *command, words.mid(1));
        else if (words == QStringList{"--version"})
            printResult(QString("Downhill " DOWNHILL_VERSION));
        else
            runWindow(application, words);
    } catch (const UsageError& error) {
        printMessage(error.message() + ' ' + CommandText::tr("See downhill --help."));
        return 2;
    } catch (const InputError& error) {
        printMessage(error.message());
        return 1;
    }
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return 0;
    printMessage(CommandText::tr("The result could not be written."));
    return 1;
}

} // namespace downhill
