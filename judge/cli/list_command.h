#pragma once

#include "cli/command.h"

namespace judge {

CliCommand list_command();

}  // namespace judge
