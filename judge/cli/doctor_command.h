#pragma once

#include "cli/command.h"

namespace judge {

CliCommand doctor_command();

}  // namespace judge
