#pragma once

#include "app/cli/arguments.h"
#include "core/training/obstacle.h"

/// The subcommands, one to a source file.
namespace downhill {

Command windowCommand();
Command trainCommand();
Command predictCommand();
Command surfaceCommand();
Command explainCommand();
Command inspectCommand();
Command lessonsCommand();
Command renderCommand();
Command exportCommand();
Command worksheetCommand();
Command handoutCommand();
Command gradeCommand();

/// Puts an application with widgets in place of the core one, which comes first so that help and errors need
/// no display.
void startGraphics(bool onScreen);

/// The command's source, with what was left out of a table said on standard error. It refuses a homework
/// whose answers the command would give away.
Opened sourceOf(const Arguments& arguments);

/// Refuses a scene on which no step can be taken, and remarks on one where steps change nothing.
void checkObstacle(const Arguments& arguments, const Obstacle& obstacle);

} // namespace downhill
