#pragma once

#include "cli/command.h"

namespace judge {

CliCommand start_command();

}  // namespace judge
