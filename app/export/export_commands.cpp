#include "app/export/export_commands.h"

namespace downhill {

void ExportCommands::fill(QMenu*) {}

} // namespace downhill
