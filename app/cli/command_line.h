#pragma once

namespace downhill {

/// Runs a subcommand or the window. Returns 0, or 1 for bad input, or 2 for bad usage.
int runCommandLine(int argc, char** argv);

} // namespace downhill
