#pragma once

#include <string_view>
#include <vector>

#include "catalog/problem.h"

namespace judge {

// Sorts a well-formed value at the levels whose order is ignored, so that equal answers become equal text.
Value sorted_answer(std::string_view value, const std::vector<int>& unordered);
// The same for all but the outermost level, without a second copy of a large answer.
void sort_inside_items(Value& value, const std::vector<int>& unordered);

// Two lists compared as multisets, in O(m log m). The items point into the lists, shortest first.
struct Difference {
    size_t expected = 0;  // Counts of items.
    size_t got = 0;
    std::vector<std::string_view> missing;
    std::vector<std::string_view> extra;     // Not expected at all; each is listed once.
    std::vector<std::string_view> repeated;  // One for each copy too many, be the item expected or extra.

    bool empty() const { return missing.empty() && extra.empty() && repeated.empty(); }
};

Difference difference_of(std::string_view expected, std::string_view got);

}  // namespace judge
