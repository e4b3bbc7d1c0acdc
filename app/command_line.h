// Chooses and runs a command.
#pragma once

namespace clearspan {

/// Returns the exit status: 0 done, 1 bad input or refused, 2 bad usage.
int runCommandLine(int argc, char** argv);

}  // namespace clearspan
