#pragma once

#include <string>

#include "report/report.h"

namespace judge {

// A gradebook with a row for each student: RFC 4180, in UTF-8 with the byte-order mark that Excel needs.
std::string csv_report(const Report& report);

}  // namespace judge
