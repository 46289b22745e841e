#pragma once

#include "report/report.h"

namespace judge {

// From 0 to 100. With no points to earn, the verdict decides.
double percent_of(const Submission& submission);
// Accepted, or at the report's pass score. A judge_error never passes, and only `accepted` passes at 100.
bool passes(const Report& report, const Submission& submission);
// 3 if any submission is a judge_error, else 1 if any does not pass, else 0.
int exit_status(const Report& report);

}  // namespace judge
