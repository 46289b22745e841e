#include "judging/judging.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/error.h"
#include "base/text.h"
#include "check/causes.h"
#include "judging/building.h"
#include "judging/failure_text.h"
#include "judging/runner.h"
#include "judging/scoring.h"
#include "language/diagnostics.h"

namespace judge {
namespace {

// Sanitized code is unoptimised, and checks every access.
constexpr double kSanitizerSlowdown = 10;

// After this many memory or output limits in a row, the rest would only take as long to fail.
constexpr int kMostOverflows = 3;

void record_compile_error(Submission& submission, const Build& build) {
    submission.verdict = Verdict::compile_error;
    submission.compiler_output = build.compiler_output;
    submission.line = build.line;
    submission.findings = build.findings;
    const std::vector<std::string_view> lines = split_lines(build.compiler_output);
    submission.message = lines.empty() ? build.findings.at(0).message : std::string(lines[0]);
}

// One built source against one suite.
class Trial {
public:
    Trial(Workshop& workshop, const Suite& suite, const Source& source, const JudgeSettings& settings, Program program,
          Judgement& judgement)
        : workshop_(workshop),
          suite_(suite),
          source_(source),
          settings_(settings),
          program_(std::move(program)),
          time_factor_(time_factor(*source.language)),
          judgement_(judgement),
          submission_(judgement.submission),
          order_(suite.cases().size()),
          visible_(suite.problem()),
          hidden_(suite.problem()) {
        // Hidden cases come last, so that no visible case can print what it has seen of them.
        std::iota(order_.begin(), order_.end(), 0);
        std::stable_partition(order_.begin(), order_.end(), [&](size_t index) { return !suite.cases()[index].hidden; });
    }

    void run() {
        Runner runner(workshop_.sandbox(), program_);
        size_t last_to_run = order_.size();
        int overflows = 0;
        for (const size_t index : order_) {
            if (index > last_to_run) continue;
            Call call = make_call(runner, index, settings_.sanitize);
            if (call.verdict == Verdict::compile_error) return record_refusal(call);
            if (call.verdict == Verdict::runtime_error && history_.empty() && call.frames.empty()) check_driver(index);
            history_.push_back(index);
            record(index, call);
            const bool overflowed = call.verdict == Verdict::memory_limit || call.verdict == Verdict::output_limit;
            overflows = overflowed ? overflows + 1 : 0;
            if (call.verdict == Verdict::time_limit || overflows >= kMostOverflows) last_to_run = index;
            if (call.failed_to_start) break;
        }
        submission_.notes.insert(submission_.notes.end(), runner.notes().begin(), runner.notes().end());
        std::vector<bool> expects_something;
        for (const ReferenceResult& reference : suite_.reference())
            expects_something.push_back(!is_nothing(reference.answer));
        conclude(submission_, expects_something);
        if (submission_.line > 0) submission_.message += fmt::format(" (line {})", submission_.line);
        if (submission_.verdict != Verdict::accepted) name_causes();
        if (stray_index_line_ > 0) mention_stray_index();
    }

private:
    bool is_native() const { return !program_.executable.empty(); }

    Call make_call(Runner& runner, size_t index, bool sanitized) {
        const Case& test = suite_.cases()[index];
        const ReferenceResult& reference = suite_.reference()[index];
        CaseLimits limits = limits_for(suite_.problem(), test, settings_.limits, time_factor_, reference.cpu_ms);
        limits.answer_bytes = std::max<std::uint64_t>(limits.answer_bytes, 4 * reference.answer.size());
        const double slowdown = sanitized && is_native() ? kSanitizerSlowdown : 1;
        const double cpu_limit_ms = limits.cpu_ms * slowdown;
        limits.wall_ms += cpu_limit_ms * settings_.time_grace - limits.cpu_ms;
        limits.cpu_ms = cpu_limit_ms * settings_.time_grace;
        Call call = runner.call(test.arguments, limits);
        if (call.cpu_ms > cpu_limit_ms && (call.answered() || call.verdict == Verdict::time_limit)) {
            judgement_.narrow_time_miss = judgement_.narrow_time_miss || call.answered();
            call.verdict = Verdict::time_limit;
            call.crash = {"", fmt::format("it ran past {} of CPU time", format_ms(cpu_limit_ms))};
        }
        return call;
    }

    // A failure at the very start is the learner's only if the starter gets further.
    void check_driver(size_t index) {
        const Language& language = *source_.language;
        const Source starter =
            make_source("starter" + language.facts().extensions[0], language.starter(suite_.problem()));
        const std::optional<Program> control =
            build_source(workshop_, suite_.problem(), starter, {}, settings_.sanitize).program;
        if (!control) return;
        Runner runner(workshop_.sandbox(), *control);
        const Call call = make_call(runner, index, settings_.sanitize);
        if (call.verdict != Verdict::runtime_error) return;
        throw MachineError(fmt::format("even an empty {} solution fails here: {}. {}", language.facts().title,
                                       call.crash.cause, shorten(call.printed.head, 500)));
    }

    void record_refusal(const Call& call) {
        const Crash& refusal = call.crash;
        const std::optional<Entry> entry = find_entry(source_, {&suite_.problem()});
        Build build = refusal.code == "no_entry"
                          ? no_entry_build(*source_.language, {&suite_.problem()}, entry ? &entry->function : nullptr)
                          : failed_build(source_, {{refusal.line, 0, refusal.cause}});
        if (const std::optional<Finding> finding = finding_for(refusal)) build.findings.push_back(*finding);
        for (CaseResult& result : submission_.cases)
            result = {result.name, Verdict::skipped, result.hidden, 0, result.max_score};
        record_compile_error(submission_, build);
    }

    void record(size_t index, Call& call) {
        const Problem& problem = suite_.problem();
        const Case& test = suite_.cases()[index];
        CaseResult& result = submission_.cases[index];
        result.verdict = call.verdict;
        result.cpu_ms = call.cpu_ms;
        result.wall_ms = call.wall_ms;
        result.memory_kib = call.peak_bytes / kKib;
        const bool is_first = !has_failed_;
        if (is_first && !test.hidden && stray_index_line_ == 0) stray_index_line_ = call.stray_index_line;
        if (call.answered()) {
            const Comparison comparison = compare_answer(problem, suite_.reference()[index].answer, call.answer);
            (test.hidden ? hidden_ : visible_).observe(test, comparison);
            returned_something_ = returned_something_ || !is_nothing(call.answer);
            if (comparison.is_right) return;
            result.verdict = Verdict::wrong_answer;
            result.message = summary_of(problem, comparison);
            if (is_first || is_smaller_example(index)) show(index, detail_of(problem, comparison), call);
        } else {
            if (is_native() && call.verdict == Verdict::runtime_error) read_report(call, program_);
            if (is_first) explain_crash(call, test.hidden);
            result.message = message_for(call);
            if (is_first) show(index, traceback_of(source_, call), call);
        }
        if (is_first) {
            has_failed_ = true;
            first_failure_is_hidden_ = test.hidden;
            leaks_state_ = call.earlier_calls > 0 && call.verdict != Verdict::time_limit && passes_alone(index);
        }
        if (test.hidden) result.message = lower_case(verdict_title(result.verdict)) + " on a hidden case";
    }

    // A user's own cases may come in any order, and the smallest wrong answer is the easiest to follow.
    bool is_smaller_example(size_t index) const {
        if (!shown_ || leaks_state_ || submission_.cases[*shown_].verdict != Verdict::wrong_answer) return false;
        const auto size_of = [&](size_t which) {
            const std::string input = join(suite_.cases()[which].arguments, ",");
            return std::tuple(input.size(), suite_.reference()[which].answer.size(), input);
        };
        return size_of(index) < size_of(*shown_);
    }

    // Only one case is shown in full, and never a hidden one.
    void show(size_t index, std::string detail, const Call& call) {
        const Case& test = suite_.cases()[index];
        if (test.hidden) return;
        if (shown_) {
            CaseResult& earlier = submission_.cases[*shown_];
            earlier.input = earlier.detail = earlier.printed = "";
        }
        shown_ = index;
        CaseResult& result = submission_.cases[index];
        result.input = shorten(describe_input(suite_.problem(), test.arguments), 200);
        result.detail = std::move(detail);
        result.printed = excerpt_of(call.printed);
    }

    static std::string message_for(const Call& call) {
        std::string message = call.crash.cause;

        if (call.failed_to_start) message += ", before the first call";
        if (call.verdict == Verdict::time_limit && call.printed.bytes > kMib) {
            message += ", having printed " + format_bytes(call.printed.bytes);
        }
        return message;
    }

    void read_report(Call& call, const Program& program) const {
        const auto report = read_cpp_crash(call.printed.head + call.printed.tail, program, workshop_.builder());
        if (!report) return;
        if (!report->cause.empty()) call.crash = *report;
        call.crash.line = report->line;
    }

    void explain_crash(Call& call, bool is_hidden) {
        if (is_native() && !settings_.sanitize && call.crashed && call.crash.line == 0) repeat_sanitized(call);
        if (is_hidden) call.crash.line = 0;  // The solution chooses it, and could make it spell out the input.
        crash_finding_ = finding_for(call.crash);
        submission_.line = call.crash.line;
    }

    // The calls before the crash are repeated too, since one of them may have done the damage.
    void repeat_sanitized(Call& call) {
        try {
            sanitized_ = build_source(workshop_, suite_.problem(), source_, settings_.entry, true).program;
        } catch (const MachineError& error) {
            submission_.notes.push_back(fmt::format("The line of the crash is unknown: {}", error.what()));
        }
        if (!sanitized_) return;
        Runner runner(workshop_.sandbox(), *sanitized_);
        for (size_t i = history_.size() - 1 - call.earlier_calls; i < history_.size(); ++i) {
            Call again = make_call(runner, history_[i], true);
            if (again.answered()) continue;
            again.crash = call.crash;
            if (again.verdict == Verdict::runtime_error) read_report(again, *sanitized_);
            call.crash = again.crash;
            return;
        }
    }

    bool passes_alone(size_t index) {
        Runner runner(workshop_.sandbox(), sanitized_.value_or(program_));
        Call call = make_call(runner, index, sanitized_ || settings_.sanitize);
        return call.answered() &&
               compare_answer(suite_.problem(), suite_.reference()[index].answer, call.answer).is_right;
    }

    // It may well be why the answer is wrong, and outranks what the answers suggest.
    void mention_stray_index() {
        std::optional<Finding> finding = finding_for({"out_of_bounds", "", stray_index_line_});
        if (submission_.verdict == Verdict::wrong_answer && finding) {
            finding->evidence = quote_line(source_, stray_index_line_);
            submission_.findings.insert(submission_.findings.begin(), *finding);
            submission_.line = stray_index_line_;
        } else if (submission_.verdict == Verdict::accepted) {
            submission_.notes.push_back(
                fmt::format("Line {} indexes outside an array, which fails under --sanitize.", stray_index_line_));
        }
    }

    void name_causes() {
        std::vector<Finding>& findings = submission_.findings;
        if (leaks_state_) {
            findings.push_back({"state_leak",
                                "The case passes on its own, and fails after an earlier call. Likely cause: a global, "
                                "static or class variable, or a default argument, keeps its contents between calls. "
                                "As on LeetCode, all cases run in one process: set it afresh in the entry function."});
        }
        if (crash_finding_) findings.push_back(*crash_finding_);
        if (!findings.empty()) return;
        findings = (first_failure_is_hidden_ ? hidden_ : visible_).findings();
        for (Finding& finding : findings) {
            if (first_failure_is_hidden_) finding.evidence.clear();
        }
        if (submission_.verdict == Verdict::wrong_answer && !returned_something_ && history_.size() > 1) {
            submission_.notes.emplace_back("Every answer was empty or zero, which scores nothing.");
        }
    }

    Workshop& workshop_;
    const Suite& suite_;
    const Source& source_;
    const JudgeSettings& settings_;
    Program program_;
    std::optional<Program> sanitized_;
    double time_factor_;
    Judgement& judgement_;
    Submission& submission_;

    std::vector<size_t> order_;
    std::vector<size_t> history_;  // The cases run so far.
    Causes visible_;
    Causes hidden_;
    std::optional<Finding> crash_finding_;
    int stray_index_line_ = 0;  // Up to the first failure.
    std::optional<size_t> shown_;
    bool has_failed_ = false;
    bool first_failure_is_hidden_ = false;
    bool leaks_state_ = false;
    bool returned_something_ = false;
};

Submission about(const Workshop& workshop, const Source& source) {
    return {.file = source.name,
            .file_digest = source.digest,
            .language = source.language->facts().id,
            .isolation = workshop.isolation()};
}

}  // namespace

Judgement judge_source(Workshop& workshop, const Suite& suite, const Source& source, const JudgeSettings& settings) {
    const Build build = build_source(workshop, suite.problem(), source, settings.entry, settings.sanitize);
    Judgement judgement{about(workshop, source)};
    Submission& submission = judgement.submission;
    submission.problem = suite.problem().id;
    submission.max_score = suite.max_score();
    submission.notes = build.notes;
    for (size_t i = 0; i < suite.cases().size(); ++i) {
        const Case& test = suite.cases()[i];
        submission.cases.push_back({.name = test.name,
                                    .hidden = test.hidden,
                                    .max_score = test.points,
                                    .reference_cpu_ms = suite.reference()[i].cpu_ms});
    }
    if (!build.program) {
        record_compile_error(submission, build);
        return judgement;
    }
    if (settings.sanitize && build.program->executable.empty()) {
        submission.notes.emplace_back("--sanitize is for C++. This language checks its indexes already.");
    }
    Trial(workshop, suite, source, settings, *build.program, judgement).run();
    return judgement;
}

Submission without_entry(const Workshop& workshop, const Source& source, const std::vector<const Problem*>& problems) {
    Submission submission = about(workshop, source);
    record_compile_error(submission, no_entry_build(*source.language, problems, nullptr));
    return submission;
}

}  // namespace judge
