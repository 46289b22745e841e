#pragma once

#include <string>

#include "report/report.h"

namespace judge {

// JUnit XML as GitLab and Jenkins read it: a suite for each student, and a test for each case.
std::string junit_report(const Report& report);

}  // namespace judge
