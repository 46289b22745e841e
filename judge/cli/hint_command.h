#pragma once

#include "cli/command.h"

namespace judge {

CliCommand hint_command();

}  // namespace judge
