#pragma once

#include <string>

#include "base/terminal.h"
#include "compare/race.h"

namespace judge {

// A table of all sizes, bars at one size, and where each file stands.
std::string race_as_text(const Race& race, const Style& style);
std::string race_as_json(const Race& race);
// One self-contained page, with a plot on a log scale.
std::string race_as_html(const Race& race);

// Milliseconds to about three digits, without the unit.
std::string format_figure(double milliseconds);
// With a star if it is beyond the constraints.
std::string size_label(const Size& size);

}  // namespace judge
