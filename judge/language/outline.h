#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "catalog/problem.h"

namespace judge {

// A function that a file defines outside any other function.
struct Function {
    std::string name;
    std::vector<std::string> namespaces;  // Outermost first.
    std::vector<std::string> classes;     // Outermost first; empty for a free function.
    size_t required_parameters = 0;
    size_t parameters = 0;
    int line = 0;
    std::set<std::string> mentions;  // The names in its body.
};

// In the order of the file.
using Outline = std::vector<Function>;

struct Entry {
    const Problem* problem = nullptr;
    Function function;
    bool fits = false;               // It takes the problem's number of arguments.
    std::vector<std::string> notes;  // Why this one, where there was a choice.
};

// The function to judge, and so the problem, among those given. Nothing if the file has the entry of none.
std::optional<Entry> choose_entry(const Outline& outline, const std::vector<const Problem*>& problems);

}  // namespace judge
