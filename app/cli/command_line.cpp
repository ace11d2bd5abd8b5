#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/open_homework.h"
#include "app/window/book_keeper.h"
#include "app/window/preferences.h"
#include "core/explain/verdict_words.h"
#include "core/lesson/built_in.h"

#include <QApplication>
#include <QFileInfo>
#include <QScopeGuard>

#include <cstdlib>

namespace downhill {
namespace {

struct CommandText {
    Q_DECLARE_TR_FUNCTIONS(CommandText)
};

std::vector<Command> commands() {
    return {trainCommand(),  predictCommand(), surfaceCommand(),   explainCommand(),
            renderCommand(), exportCommand(),  worksheetCommand(), handoutCommand(),
            gradeCommand(),  inspectCommand(), lessonsCommand()};
}

/// Found before the options are parsed, since their help and their errors are in that language.
std::optional<Language> languageAmong(const QStringList& words) {
    QCommandLineParser parser;
    parser.addOption({"language", {}, "CODE"});
    parser.parse(QStringList{"downhill"} + words);
    return fromName<Language>(parser.value("language"));
}

QString generalHelp(const Arguments& windowArguments) {
    QString help = CommandText::tr("Downhill shows how a neural network learns.\n\n"
                                   "Usage: downhill [SOURCE] [options]          opens the window\n"
                                   "       downhill COMMAND SOURCE [options]    needs no display\n\n"
                                   "SOURCE is a scene or a lecture (*.downhill), a table, or --lesson "
                                   "ID.\n\nCommands, each with its own --help:\n");
    for (const Command& command : commands())
        help += "  " + command.name.leftJustified(24) + command.summary + '\n';
    return help + '\n' + CommandText::tr("Options:") + '\n' + windowArguments.help() +
           QString("  --version").leftJustified(26) + CommandText::tr("show the version");
}

/// Qt allows one application object, and keeps the arguments by reference.
struct Application {
    int argc = 0;
    char** argv = nullptr;
    std::unique_ptr<QCoreApplication> instance;
} application;

/// Qt aborts if it cannot reach a screen. This ends in a message and status 1 instead.
void startWidgetApplication() {
    // Translated beforehand, as there is no translator while Qt starts.
    static const QString advice =
        CommandText::tr("The window cannot be opened (%1). Start Downhill from a desktop, or use the "
                        "commands, which need no display: see downhill --help.");
    static QStringList remarks;
    const QtMessageHandler speaker =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            remarks << text;
            if (type == QtFatalMsg) {
                printMessage(advice.arg(remarks.constFirst().simplified()));
                std::_Exit(1);
            }
        });
    application.instance.reset();
    application.instance = std::make_unique<QApplication>(application.argc, application.argv);
    qInstallMessageHandler(speaker);
    for (const QString& remark : std::as_const(remarks))
        qWarning("%s", qUtf8Printable(remark));
}

void runSubcommand(const Command& command, const QStringList& words) {
    const Arguments arguments(command, words);
    if (arguments.has("help"))
        return printResult((command.takesSource ? CommandText::tr("Usage: downhill %1 SOURCE [options]")
                                                : CommandText::tr("Usage: downhill %1 [options]"))
                               .arg(QString(command.name + ' ' + command.files).trimmed()) +
                           "\n\n" + command.summary + "\n\n" + arguments.help().chopped(1));
    if (command.takesSource && !arguments.hasSource())
        throw UsageError(CommandText::tr("%1 needs a scene or a table.").arg(command.name));
    if (command.draws)
        startGraphics(false);
    command.run(arguments);
}

void runWithoutSubcommand(const QStringList& words) {
    if (const QString first = words.value(0); !first.isEmpty() && !first.startsWith('-') &&
                                              !first.contains('.') && !first.contains('/') &&
                                              !QFileInfo::exists(first))
        throw UsageError(CommandText::tr("“%1” is neither a command nor a file.").arg(first));
    if (!languageAmong(words) && preferredLanguage() != currentLanguage())
        setLanguage(preferredLanguage());
    const Command window = windowCommand();
    const Arguments arguments(window, words);
    if (arguments.has("help"))
        return printResult(generalHelp(arguments));
    recallBook();
    window.run(arguments);
}

} // namespace

void startGraphics(bool onScreen) {
    if (!onScreen)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    startWidgetApplication();
    setLanguage(currentLanguage());
    QGuiApplication::setDesktopFileName("downhill");
    applyTheme(onScreen ? preferredLook() : Look::Light);
}

Opened sourceOf(const Arguments& arguments) {
    Opened opened = arguments.open();
    refuseOpenHomework(arguments, opened.scene);
    if (opened.lesson && isBuiltIn(*opened.lesson))
        opened.scene.lettering = lessonLettering();
    setLettering(opened.scene.lettering.value_or(Lettering()));
    for (const QString& note : opened.notes)
        printMessage(note);
    return opened;
}

void checkObstacle(const Arguments& arguments, const Obstacle& obstacle) {
    const Advice advice = adviceOn(obstacle);
    const QString message =
        arguments.sourceName() + ": " + advice.headline + ". " + advice.why + ' ' + advice.whatToTry;
    if (obstacle.blocksSteps())
        throw InputError(message);
    if (obstacle.kind != Obstacle::None)
        printMessage(message);
}

int runCommandLine(int argc, char** argv) {
    application = {argc, argv, nullptr};
    // Where the locale is not UTF-8, as in a container, Qt 6.5 and later mend that and then complain of it.
    const QtMessageHandler speaker =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    application.instance = std::make_unique<QCoreApplication>(application.argc, argv);
    qInstallMessageHandler(speaker);
    const auto beforeExit = qScopeGuard([] {
        wipeProgress();
        application.instance.reset();
    });
    nameApplication();
    const QStringList words = QCoreApplication::arguments().mid(1);
    setLanguage(languageAmong(words).value_or(systemLanguage()));
    try {
        const std::vector<Command> all = commands();
        if (const auto command = std::ranges::find(all, words.value(0), &Command::name); command != all.end())
            runSubcommand(*command, words.mid(1));
        else if (words == QStringList{"--version"})
            printResult(QString("Downhill " DOWNHILL_VERSION));
        else
            runWithoutSubcommand(words);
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
