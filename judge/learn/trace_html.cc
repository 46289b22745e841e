#include <fmt/format.h>

#include "base/places.h"
#include "base/text.h"
#include "learn/trace.h"

namespace judge {
namespace {

// Only numbers and fixed words, so it is safe inside a <script>. pages/trace.js reads it.
std::string trace_as_json(const Trace& trace) {
    constexpr std::array<const char*, 4> kKindNames = {"refuse", "place", "undo", "solution"};
    std::vector<std::string> steps;
    steps.reserve(trace.steps.size());
    for (const TraceStep& step : trace.steps) {
        const std::string holders =
            step.kind == TraceStep::refuse ? fmt::format(",{}", fmt::join(step.holders, ",")) : "";
        steps.push_back(fmt::format(R"(["{}",{},{}{}])", kKindNames[step.kind], step.row, step.col, holders));
    }
    return fmt::format(R"({{"n":{},"tries":{},"placements":{},"solutions":{},"wholeLength":{},"steps":[{}]}})", trace.n,
                       trace.tries, trace.placements, trace.solutions, trace.whole_length(), join(steps, ","));
}

}  // namespace

std::string trace_as_html(const Trace& trace) {
    std::string page = replace_all(read_data_file("pages/trace.html"), "{{n}}", std::to_string(trace.n));
    page = replace_all(std::move(page), "/* trace.css */", read_data_file("pages/trace.css"));
    page = replace_all(std::move(page), "/* trace.js */", read_data_file("pages/trace.js"));
    return replace_all(std::move(page), "{{trace}}", trace_as_json(trace));
}

}  // namespace judge
