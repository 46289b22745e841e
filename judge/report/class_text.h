#pragma once

#include <string>

#include "base/terminal.h"
#include "report/report.h"

namespace judge {

// A row for each student, then the summary, where it stays on the screen.
std::string class_text(const Report& report, const Style& style);

}  // namespace judge
