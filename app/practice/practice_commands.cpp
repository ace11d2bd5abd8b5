#include "app/practice/practice_commands.h"

namespace downhill {

void PracticeCommands::fill(QMenu*) {}

} // namespace downhill
