#include "cli/compare_command.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <memory>

#include "base/error.h"
#include "catalog/cases.h"
#include "cli/outputs.h"
#include "cli/problem_choice.h"
#include "compare/measuring.h"
#include "compare/race_formats.h"
#include "judging/judging.h"

namespace judge {
namespace {

struct CompareArguments {
    std::vector<std::string> files;
    std::string problem;
    std::string root;
    std::string budget = "10s";
    bool no_sandbox = false;
    Outputs outputs{.formats = {"text", "json", "html"}};
};

// Null if no file points to a problem.
const Problem* common_problem(const Catalog& catalog, const std::string& id, const std::vector<Source>& sources) {
    const Problem* common = nullptr;
    for (const Source& source : sources) {
        const Problem* problem = choose_problem(catalog, id, source).problem;
        if (common != nullptr && problem != nullptr && problem != common) {
            throw InputError(fmt::format("{} solves {}, and an earlier file {}. Compare files of one problem.",
                                         source.name, problem->id, common->id));
        }
        if (problem != nullptr) common = problem;
    }
    return common;
}

std::vector<Submission> failures_of(Workshop& workshop, const Problem& problem, const std::vector<Source>& sources) {
    const Suite suite(workshop, problem, load_cases(problem, problem.cases_folder));
    std::vector<Submission> failures;
    for (const Source& source : sources) {
        Submission result = judge_source(workshop, suite, source, {}).submission;
        result.student = Path(source.name).stem();
        if (result.verdict != Verdict::accepted) failures.push_back(std::move(result));
    }
    return failures;
}

std::string render(const std::string& format, const Race& race, const Style& style) {
    return format == "json" ? race_as_json(race) : format == "html" ? race_as_html(race) : race_as_text(race, style);
}

int compare(const CompareArguments& arguments) {
    check_outputs(arguments.outputs, arguments.files);
    const double budget_ms = parse_duration_ms("--budget", arguments.budget);
    const Catalog catalog(arguments.root);
    std::vector<Source> sources;
    sources.reserve(arguments.files.size());
    for (const std::string& file : arguments.files) sources.push_back(read_source(file));
    const Problem* problem = common_problem(catalog, arguments.problem, sources);

    Workshop workshop(arguments.no_sandbox ? Workshop::Isolate::never : Workshop::Isolate::if_possible);
    const Report failures{problem != nullptr ? failures_of(workshop, *problem, sources)
                                             : std::vector{without_entry(workshop, sources[0], all_problems(catalog))}};
    if (!failures.submissions.empty()) {
        write_outputs(arguments.outputs, failures);
        announce("nothing was compared, since only right solutions can be");
        return kExitNotAccepted;
    }
    const Race race = measure_race(workshop, *problem, sources, budget_ms);
    for (const ReportFile& file : report_files(arguments.outputs))
        write_file_atomically(file.path, render(file.format, race, {}));
    print(render(arguments.outputs.format, race, Style::for_descriptor(STDOUT_FILENO)));
    const auto failed = [](const Contender& contender) { return contender.is_users && contender.failed; };
    return std::any_of(race.contenders.begin(), race.contenders.end(), failed) ? kExitNotAccepted : kExitAccepted;
}

}  // namespace

CliCommand compare_command() {
    const auto arguments = std::make_shared<CompareArguments>();
    std::vector<Option> options = {
        {"FILE", "", "Right solutions of one problem, in any of the languages", &arguments->files, true},
        {"--problem", "ID", "The problem (default: the one whose function the files define)", &arguments->problem},
        {"--budget", "TIME", "How long to measure (default 10s)", &arguments->budget},
    };
    add_format_options(options, arguments->outputs);
    options.push_back(root_option(arguments->root));
    options.push_back({"--no-sandbox", "", "Run the solutions with all your rights", &arguments->no_sandbox});
    return {"compare",
            "Time solutions beside the reference ones, as the input grows",
            std::move(options),
            {"judge compare queens.cpp", "judge compare old.py new.py --budget 30s --report html=speed.html"},
            [arguments] { return compare(*arguments); }};
}

}  // namespace judge
