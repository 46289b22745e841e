#pragma once

#include <optional>
#include <string>

#include "check/difference.h"

namespace judge {

// An answer beside the expected one. It points into both.
struct Comparison {
    bool is_right = false;
    std::string_view expected;
    std::string_view got;
    std::optional<TypeMismatch> mismatch;
    std::optional<Difference> difference;  // For a list of the right type.
};

// `expected` comes from sorted_answer. `got` may be any text, and has its items sorted inside.
Comparison compare_answer(const Problem& problem, std::string_view expected, Value& got);

// For a wrong answer: "expected 2 boards, got 7: 5 extra".
std::string summary_of(const Problem& problem, const Comparison& comparison);
// A few of the missing, extra and repeated items, for a fixed-width font.
std::string detail_of(const Problem& problem, const Comparison& comparison);
// A list of short strings as a line each, as befits a board; anything else as JSON on one line.
std::string draw_item(std::string_view item);

}  // namespace judge
