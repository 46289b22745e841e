#pragma once

#include "cli/command.h"

namespace judge {

CliCommand show_command();

}  // namespace judge
