#include "cli/command.h"
#include "cli/report_command.h"

namespace judge {

std::vector<CliCommand> all_commands() {
    std::vector<CliCommand> commands;
    // The learner's path.

    // Judging.

    // A class.
    commands.push_back(report_command());

    // Upkeep.
    return commands;
}

}  // namespace judge
