#pragma once

#include <optional>

#include "judging/workshop.h"
#include "language/language.h"

namespace judge {

// The entry that the file has, or seems to have. Failing that, nothing.
std::optional<Entry> find_entry(const Source& source, const std::vector<const Problem*>& problems);

// Builds the source for the problem, with the entry given or else the one found. The notes say what was chosen.
Build build_source(Workshop& workshop, const Problem& problem, const Source& source,
                   const std::optional<Entry>& chosen = {}, bool sanitize = false);

}  // namespace judge
