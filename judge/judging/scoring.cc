#include "judging/scoring.h"

#include <algorithm>

namespace judge {
namespace {

// For a solution that failed only cases worth no points.
constexpr double kShareBelowFull = 0.99;

}  // namespace

void conclude(Submission& submission, const std::vector<bool>& expects_something) {
    std::vector<CaseResult>& cases = submission.cases;
    const auto failed = std::find_if(cases.begin(), cases.end(), [](const CaseResult& result) {
        return result.verdict != Verdict::accepted && result.verdict != Verdict::skipped;
    });
    submission.verdict = failed == cases.end() ? Verdict::accepted : failed->verdict;
    if (failed != cases.end()) submission.message = failed->name + ": " + failed->message;

    bool found_something = false;
    bool lost_points = false;
    for (size_t i = 0; i < cases.size(); ++i) {
        const bool passed = cases[i].verdict == Verdict::accepted;
        found_something = found_something || (passed && expects_something[i]);
        lost_points = lost_points || (!passed && cases[i].max_score > 0);
    }
    const double share = failed == cases.end() ? 1 : !found_something ? 0 : lost_points ? 1 : kShareBelowFull;
    submission.score = submission.max_score = 0;
    for (CaseResult& result : cases) {
        result.score = result.verdict == Verdict::accepted ? share * result.max_score : 0;
        submission.score += result.score;
        submission.max_score += result.max_score;
    }
}

}  // namespace judge
