#include "report/formats.h"

#include "report/class_text.h"
#include "report/json.h"

namespace judge {

std::vector<std::string> format_names() { return {"text", "json"}; }

std::string render_report(const std::string& format, const Report& report, const Style& style) {
    return format == "json" ? json_report(report) : class_text(report, style);
}

}  // namespace judge
