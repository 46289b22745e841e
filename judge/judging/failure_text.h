#pragma once

#include <optional>
#include <string>

#include "judging/runner.h"

namespace judge {

// The start and the end of what was printed, cut to part of a screen.
std::string excerpt_of(const Printed& printed);
// The learner's lines on the way to a crash, innermost first.
std::string traceback_of(const Source& source, const Call& call);
// Advice for a crash that has a code. Its message tells nothing of the case.
std::optional<Finding> finding_for(const Crash& crash);

}  // namespace judge
