#pragma once

#include <future>
#include <string>
#include <vector>

#include "catalog/problem.h"
#include "judging/limits.h"
#include "judging/reference.h"
#include "judging/workshop.h"

namespace judge {

// Cases, with the reference's answers to them. The reference runs in the background while a submission compiles.
class Suite {
public:
    // The workshop and the problem must outlive the suite.
    Suite(Workshop& workshop, const Problem& problem, std::vector<Case> cases);
    Suite(const Suite&) = delete;
    Suite& operator=(const Suite&) = delete;

    const Problem& problem() const { return problem_; }
    const std::vector<Case>& cases() const { return cases_; }
    double max_score() const;
    // One for each case. Waits for the reference. Throws InputError if it fails or contradicts an `expected`.
    const std::vector<ReferenceResult>& reference() const { return reference_.get(); }
    // Changes with anything that could change a result: the judge's version, the problem, its answers, the cases
    // and the limits. It holds no path, so it is the same on every machine. Waits for the reference.
    std::string digest(const LimitFlags& flags) const;

private:
    const Problem& problem_;
    std::vector<Case> cases_;
    std::shared_future<std::vector<ReferenceResult>> reference_;
};

}  // namespace judge
