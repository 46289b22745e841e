#include "cli/outputs.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <set>

#include "base/error.h"
#include "base/files.h"
#include "base/places.h"
#include "base/terminal.h"
#include "base/text.h"
#include "report/feedback.h"
#include "report/formats.h"
#include "report/github.h"

namespace judge {
namespace {

struct ReportFile {
    std::string format;
    Path path;
};

ReportFile parse_report_flag(const std::string& text) {
    const size_t equals = text.find('=');
    if (equals == std::string::npos || equals + 1 == text.size()) {
        throw InputError(fmt::format("--report takes NAME=PATH, such as html=report.html, not \"{}\".", text));
    }
    const std::string format = text.substr(0, equals);
    const std::vector<std::string> names = format_names();
    if (std::ranges::count(names, format) == 0) {
        throw InputError(fmt::format("--report: there is no format \"{}\".{}", format, suggest(format, names)));
    }
    return {format, text.substr(equals + 1)};
}

// The folder may be absent, if it can be made.
void check_folder(const Path& folder, const std::string& flag) {
    std::error_code ignored;
    Path existing = absolute(folder, ignored);
    while (!exists(symlink_status(existing, ignored)) && existing.has_relative_path())
        existing = existing.parent_path();
    if (!is_directory(existing, ignored)) {
        throw InputError(fmt::format("{}: {} is not a folder. Choose another place.", flag, existing.string()));
    }
    if (access(existing.c_str(), W_OK | X_OK) != 0) {
        const std::string reason = std::generic_category().message(errno);
        throw InputError(
            fmt::format("{}: cannot write in {}: {}. Choose another place.", flag, existing.string(), reason));
    }
}

}  // namespace

void add_output_options(std::vector<Option>& options, Outputs& outputs) {
    options.push_back({"--format", "NAME", "What to print (default text)", &outputs.format, false, format_names()});
    options.push_back({"--report", "NAME=PATH", "Also write a file in that format; repeatable", &outputs.reports});
    options.push_back({"--feedback", "DIR", "Write one text file for each student", &outputs.feedback});
}

void check_outputs(const Outputs& outputs) {
    std::set<Path> taken;
    for (const std::string& text : outputs.reports) {
        const Path path = parse_report_flag(text).path;
        const std::string flag = "--report " + text;
        std::error_code ignored;
        if (is_other(status(path, ignored))) continue;  // A device or a pipe is written in place.
        if (is_directory(path, ignored) || !path.has_filename()) {
            throw InputError(flag + ": that is a folder. Name a file in it.");
        }
        const Path target = weakly_canonical(absolute(path, ignored), ignored);
        check_folder((target.empty() ? absolute(path, ignored) : target).parent_path(), flag);
        if (!taken.insert(target).second) throw InputError(flag + ": two reports name this file. Give each its own.");
    }
    if (!outputs.feedback.empty()) check_folder(outputs.feedback, "--feedback " + outputs.feedback);
}

void write_outputs(const Outputs& outputs, const Report& report) {
    bool is_for_github = outputs.format == "github";
    // Files come first, so that a closed pipe on standard output loses none.
    for (const std::string& text : outputs.reports) {
        const ReportFile file = parse_report_flag(text);
        write_file_atomically(file.path, render_report(file.format, report));
        is_for_github = is_for_github || file.format == "github";
    }
    if (!outputs.feedback.empty()) write_feedback(outputs.feedback, report);
    if (const std::string summary = environment("GITHUB_STEP_SUMMARY"); is_for_github && !summary.empty()) {
        append_step_summary(summary, report);
    }
    print(render_report(outputs.format, report, Style::for_descriptor(STDOUT_FILENO)));
}

}  // namespace judge
