#pragma once

#include <string>

#include "report/report.h"

namespace judge {

// GitHub Flavored Markdown, with no HTML in it.
std::string markdown_report(const Report& report);
// At most `bytes` long: it ends early, between parts, and says so.
std::string markdown_report_within(const Report& report, size_t bytes);

}  // namespace judge
