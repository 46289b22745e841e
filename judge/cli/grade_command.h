#pragma once

#include "cli/command.h"

namespace judge {

CliCommand grade_command();

}  // namespace judge
