#include "judging/reference.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/text.h"
#include "check/comparison.h"
#include "judging/building.h"

namespace judge {
namespace {

// The reference sets the standard, so these only keep a bad problem or case from hanging the judge.
constexpr CaseLimits kLimits = {30e3, 60e3, 2048 * kMib, 256 * kMib, 256 * kMib};

Program build_reference(Workshop& workshop, const Problem& problem) {
    const Build build = build_source(workshop, problem, read_source(problem.reference));
    if (build.program) return *build.program;
    throw InputError(fmt::format("the reference {} does not build. {}", problem.reference.string(),
                                 build.findings.empty() ? build.compiler_output : build.findings[0].message));
}

}  // namespace

Reference::Reference(Workshop& workshop, const Problem& problem)
    : problem_(problem), runner_(workshop.sandbox(), build_reference(workshop, problem)) {}

ReferenceResult Reference::answer_as_given(const Case& test) {
    Call call = runner_.call(test.arguments, kLimits);
    const std::string name = problem_.reference.filename();
    if (call.failed_to_start && call.verdict != Verdict::compile_error && call.frames.empty()) {
        throw MachineError(fmt::format("the reference {} cannot start: {}. {}", name, call.crash.cause,
                                       shorten(call.printed.head, 500)));
    }
    if (!call.answered()) {
        throw InputError(
            fmt::format("{}: the reference {} fails on it: {}. Make the case smaller, or mend the reference.",
                        test.origin, name, call.crash.cause));
    }
    if (const auto mismatch = find_type_mismatch(call.answer, problem_.returns)) {
        throw InputError(fmt::format("{}: the reference {} returns {} where problem.json wants {}.", test.origin, name,
                                     mismatch->found, mismatch->wanted));
    }
    return {std::move(call.answer), call.cpu_ms};
}

ReferenceResult Reference::answer(const Case& test) {
    ReferenceResult result = answer_as_given(test);
    result.answer = sorted_answer(result.answer, problem_.unordered);
    if (!test.expected) return result;
    Value stated = *test.expected;
    const Comparison comparison = compare_answer(problem_, result.answer, stated);
    if (comparison.is_right) return result;
    throw InputError(
        fmt::format("{}: the reference contradicts \"expected\". Checking the file against it: {}. Correct "
                    "\"expected\", or remove it to use the reference's answer.",
                    test.origin, summary_of(problem_, comparison)));
}

}  // namespace judge
