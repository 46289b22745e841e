#pragma once

#include "cli/command.h"

namespace judge {

CliCommand trace_command();

}  // namespace judge
