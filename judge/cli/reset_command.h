#pragma once

#include "cli/command.h"

namespace judge {

CliCommand reset_command();

}  // namespace judge
