#pragma once

#include "cli/command.h"

namespace judge {

CliCommand run_command();

}  // namespace judge
