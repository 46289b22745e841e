#include "check/difference.h"

#include <algorithm>

namespace judge {
namespace {

// Puts numbers in order of value, and short lists first.
bool comes_before(std::string_view left, std::string_view right) {
    const bool is_negative = left.starts_with('-');
    if (is_negative != right.starts_with('-')) return is_negative;
    if (is_negative) std::swap(left, right);
    return left.size() != right.size() ? left.size() < right.size() : left < right;
}

std::vector<std::string_view> sorted_items(std::string_view list) {
    std::vector<std::string_view> items = items_of(list);
    std::sort(items.begin(), items.end(), comes_before);
    return items;
}

// Sorting moves no byte out of the list that it is in.
void sort_in_place(char* text, size_t size, int level, const std::vector<int>& unordered) {
    if (std::none_of(unordered.begin(), unordered.end(), [&](int other) { return other >= level; })) return;
    const std::string_view list(text, size);
    for (const std::string_view item : items_of(list)) {
        sort_in_place(text + (item.data() - text), item.size(), level + 1, unordered);
    }
    if (std::find(unordered.begin(), unordered.end(), level) == unordered.end()) return;
    list_of(sorted_items(list)).copy(text, size);
}

}  // namespace

Value sorted_answer(std::string_view value, const std::vector<int>& unordered) {
    Value sorted(value);
    sort_in_place(sorted.data(), sorted.size(), 1, unordered);
    return sorted;
}

void sort_inside_items(Value& value, const std::vector<int>& unordered) {
    std::vector<int> inner = unordered;
    std::erase(inner, 1);
    sort_in_place(value.data(), value.size(), 1, inner);
}

Difference difference_of(std::string_view expected, std::string_view got) {
    const std::vector<std::string_view> wanted = sorted_items(expected);
    const std::vector<std::string_view> given = sorted_items(got);
    Difference difference{wanted.size(), given.size()};
    size_t next = 0;
    for (size_t i = 0; i < given.size(); ++i) {
        while (next < wanted.size() && comes_before(wanted[next], given[i]))
            difference.missing.push_back(wanted[next++]);
        if (next < wanted.size() && wanted[next] == given[i]) {
            ++next;
        } else {
            (i > 0 && given[i - 1] == given[i] ? difference.repeated : difference.extra).push_back(given[i]);
        }
    }
    difference.missing.insert(difference.missing.end(), wanted.begin() + next, wanted.end());
    return difference;
}

}  // namespace judge
