#include "judging/failure_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "base/text.h"
#include "language/diagnostics.h"

namespace judge {
namespace {

constexpr size_t kFirstLines = 7;
constexpr size_t kLastLines = 3;
constexpr size_t kLongestLine = 120;
constexpr size_t kMostFrames = 4;

const std::map<std::string_view, std::string_view> kAdvice = {
    {"out_of_bounds",
     "An index is out of bounds. Likely cause: it is negative or one too large, or the container was made too small."},
    {"stack_overflow",
     "The stack overflowed. Likely cause: a recursion that never ends, because a call comes no closer to the base "
     "case, or the base case does not return."},
    {"python2",
     "This is likely Python 2, and the judge runs Python 3. Write print(...) for print, and range for xrange."},
    {"asleep",
     "The time ran out while the solution was asleep. Likely cause: a sleep, or a wait for a thread or a lock."},
    {"dangling_reference",
     "Memory was used after its life ended. Likely cause: a reference or a pointer into a vector that has since "
     "grown, or to a local variable."},
    {"missing_return", "A function ended without a value. Likely cause: a return is missing on one path through it."},
    {"division_by_zero", "A division or a remainder has the divisor zero."},
    {"null_pointer",
     "A null pointer was used. Likely cause: a container or a pointer that was never given a size or a value."},
    {"undefined_behaviour", "The code does something that C++ leaves undefined, so it may fail anywhere."},
};

}  // namespace

std::string excerpt_of(const Printed& printed) {
    const bool is_whole = printed.head.size() + printed.tail.size() == printed.bytes;
    const std::string text = printed.head + (is_whole ? "" : "\n") + printed.tail;
    const std::string own = without_cpp_report(text);
    const std::vector<std::string_view> lines = split_lines(own);
    std::string excerpt;
    for (size_t i = 0; i < lines.size(); ++i) {
        if (i == kFirstLines && lines.size() > kFirstLines + kLastLines + 1) {
            excerpt += fmt::format("... ({} in all)\n", format_bytes(printed.bytes));
            i = lines.size() - kLastLines;
        }
        excerpt += shorten(lines[i], kLongestLine) + "\n";
    }
    return excerpt;
}

std::string traceback_of(const Source& source, const Call& call) {
    if (call.frames.empty()) {
        const int line = call.crash.line;
        return line == 0 ? "" : fmt::format("{}:{}\n{}", source.name, line, quote_line(source, line));
    }
    std::string text;
    std::vector<int> shown;  // A recursion passes the same lines many times.
    // In a recursion without end, the frames above the repeated line are chance.
    const auto is_blamed = [&](const Frame& frame) { return frame.line == call.crash.line; };
    for (const Frame& frame :
         std::span(std::find_if(call.frames.begin(), call.frames.end(), is_blamed), call.frames.end())) {
        if (shown.size() == kMostFrames || std::find(shown.begin(), shown.end(), frame.line) != shown.end()) continue;
        text += fmt::format("{}{}:{}, in {}\n{}", shown.empty() ? "" : "called from ", source.name, frame.line,
                            frame.function, quote_line(source, frame.line));
        shown.push_back(frame.line);
    }
    return text;
}

std::optional<Finding> finding_for(const Crash& crash) {
    const auto advice = kAdvice.find(crash.code);
    if (advice == kAdvice.end()) return std::nullopt;
    const std::string place = crash.line > 0 ? fmt::format("Line {}: ", crash.line) : "";
    return Finding{crash.code, place + std::string(advice->second), "", crash.line};
}

}  // namespace judge
