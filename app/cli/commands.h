#pragma once

#include "app/cli/arguments.h"
#include "core/training/obstacle.h"

/// The subcommands, one to a source file. Each throws InputError or UsageError.
namespace downhill {

void trainCommand(const Arguments& arguments);
void surfaceCommand(const Arguments& arguments);
void explainCommand(const Arguments& arguments);
void inspectCommand(const Arguments& arguments);
void renderCommand(const Arguments& arguments);

/// The command's scene, with what was left out of a table said on standard error.
Scene sceneOf(const Arguments& arguments);

/// Refuses a scene on which no step can be taken, and remarks on one where steps change nothing.
void checkObstacle(const Arguments& arguments, const Obstacle& obstacle);

} // namespace downhill
