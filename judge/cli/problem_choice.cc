#include "cli/problem_choice.h"

#include "judging/building.h"

namespace judge {

std::vector<const Problem*> all_problems(const Catalog& catalog) {
    std::vector<const Problem*> problems;
    for (const Problem& problem : catalog.problems()) problems.push_back(&problem);
    return problems;
}

ProblemChoice choose_problem(const Catalog& catalog, const std::string& id, const Source& source) {
    if (!id.empty()) return {&catalog.problem(id)};
    if (const std::optional<Entry> entry = find_entry(source, all_problems(catalog))) return {entry->problem, entry};
    for (const Problem& problem : catalog.problems()) {
        if (misspelt_entry(source.outline, problem) != nullptr) return {&problem};
    }
    return {};
}

}  // namespace judge
