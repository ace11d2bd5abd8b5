#include "app/cli/commands.h"

namespace downhill {

Command worksheetCommand() {
    return {"worksheet", {}, {}, [](const Arguments&) { throw UsageError("Not built yet."); }};
}

} // namespace downhill
