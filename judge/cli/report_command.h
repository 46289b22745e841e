#pragma once

#include "cli/command.h"

namespace judge {

CliCommand report_command();

}  // namespace judge
