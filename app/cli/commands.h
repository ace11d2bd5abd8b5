#pragma once

#include "app/cli/arguments.h"
#include "core/training/obstacle.h"

/// The subcommands, one to a source file.
namespace downhill {

struct Command {
    QString name;
    QString summary;
    QList<QCommandLineOption> options;
    void (*run)(const Arguments&); ///< throws InputError or UsageError
    bool draws = false;            ///< it needs fonts and widgets, though no display
    bool needsSource = true;
};

Command trainCommand();
Command surfaceCommand();
Command explainCommand();
Command inspectCommand();
Command renderCommand();
Command exportCommand();
Command worksheetCommand();

/// The command's scene, with what was left out of a table said on standard error.
Scene sceneOf(const Arguments& arguments);

/// Refuses a scene on which no step can be taken, and remarks on one where steps change nothing.
void checkObstacle(const Arguments& arguments, const Obstacle& obstacle);

} // namespace downhill
