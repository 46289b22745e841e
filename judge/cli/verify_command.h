#pragma once

#include "cli/command.h"

namespace judge {

CliCommand verify_command();

}  // namespace judge
