#pragma once

#include <vector>

#include "report/report.h"

namespace judge {

// Sets the verdict and the scores from the cases. `expects_something` says, for each, whether its answer is more
// than an empty list or a zero: passing only the others earns nothing.
void conclude(Submission& submission, const std::vector<bool>& expects_something);

}  // namespace judge
