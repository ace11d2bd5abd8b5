#include "app/cli/commands.h"

namespace downhill {

Command exportCommand() {
    return {"export", {}, {}, [](const Arguments&) { throw UsageError("Not built yet."); }};
}

} // namespace downhill
