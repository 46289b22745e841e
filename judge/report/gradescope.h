#pragma once

#include <string>

#include "report/report.h"

namespace judge {

// Gradescope's results.json: a test for each case. With several students, a test for each, seen only by staff.
std::string gradescope_report(const Report& report);

}  // namespace judge
