#pragma once

#include <string>

#include "base/terminal.h"
#include "report/report.h"

namespace judge {

// One submission for a person to read: its cases, the first failure, the likely cause, and last the verdict.
std::string run_text(const Submission& submission, const Style& style);

}  // namespace judge
