#pragma once

#include "cli/command.h"

namespace judge {

CliCommand compare_command();

}  // namespace judge
