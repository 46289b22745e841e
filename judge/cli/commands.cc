#include "cli/command.h"
#include "cli/compare_command.h"
#include "cli/doctor_command.h"
#include "cli/grade_command.h"
#include "cli/hint_command.h"
#include "cli/list_command.h"
#include "cli/report_command.h"
#include "cli/reset_command.h"
#include "cli/run_command.h"
#include "cli/show_command.h"
#include "cli/start_command.h"
#include "cli/trace_command.h"
#include "cli/verify_command.h"

namespace judge {

std::vector<CliCommand> all_commands() {
    std::vector<CliCommand> commands;
    // The learner's path.
    commands.push_back(list_command());
    commands.push_back(start_command());
    commands.push_back(show_command());
    commands.push_back(hint_command());
    commands.push_back(trace_command());
    commands.push_back(reset_command());

    // Judging.
    commands.push_back(run_command());
    commands.push_back(compare_command());

    // A class.
    commands.push_back(grade_command());
    commands.push_back(report_command());

    // Upkeep.
    commands.push_back(verify_command());
    commands.push_back(doctor_command());
    return commands;
}

}  // namespace judge
