#include "report/formats.h"

#include "report/json.h"
#include "report/run_text.h"

namespace judge {

std::vector<std::string> format_names() { return {"text", "json"}; }

std::string render_report(const std::string& format, const Report& report, const Style& style) {
    if (format == "json") return json_report(report);
    std::string text;
    for (const Submission& submission : report.submissions) text += run_text(submission, style);
    return text;
}

}  // namespace judge
