#pragma once

#include "app/cli/arguments.h"

namespace downhill {

/// Throws InputError if the command would give away the answers of a homework that is still to be done.
void refuseOpenHomework(const Arguments& arguments, const Scene& scene);

} // namespace downhill
