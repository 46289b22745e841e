#pragma once

#include <string>

#include "report/report.h"

namespace judge {

// One page that loads nothing else, and reads in full without scripts.
std::string html_report(const Report& report);

}  // namespace judge
