#pragma once

#include <string>
#include <vector>

#include "base/terminal.h"
#include "report/report.h"

namespace judge {

std::vector<std::string> format_names();
// `format` is one of format_names(). Only `text` uses the style.
std::string render_report(const std::string& format, const Report& report, const Style& style = {});

}  // namespace judge
