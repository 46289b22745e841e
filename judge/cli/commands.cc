#include "cli/command.h"

namespace judge {

std::vector<CliCommand> all_commands() {
    std::vector<CliCommand> commands;
    // The learner's path.

    // Judging.

    // A class.

    // Upkeep.
    return commands;
}

}  // namespace judge
