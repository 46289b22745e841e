#pragma once

#include <vector>

#include "compare/race.h"
#include "judging/workshop.h"
#include "language/language.h"

namespace judge {

// Times the sources, which must build, and the problem's rungs at growing sizes, each run in a fresh process.
// The budget covers the runs, and not the builds. Throws InputError for a bad problem.
Race measure_race(Workshop& workshop, const Problem& problem, const std::vector<Source>& sources, double budget_ms);

}  // namespace judge
