#pragma once

#include <functional>
#include <string>
#include <vector>

#include "grade/intake.h"
#include "grade/journal.h"
#include "judging/judging.h"

namespace judge {

// Whether other submissions may be running.
enum class Company { together, alone };

struct Grader {
    // As judge_source with a suite that is known to be good. Called from several threads, and then once more, alone,
    // for each narrow time miss.
    std::function<Judgement(const Source&, Company)> judge;
    Submission blank;  // The problem, isolation and max_score, for a result without a judgement.
    int jobs = 1;
};

// One result for each handin, in their order. What the journal has is not judged again, and what is judged goes into
// it. A fault with one submission becomes its judge_error.
std::vector<Submission> grade_all(const Intake& intake, const Grader& grader, Journal& journal);

}  // namespace judge
