#include "judging/building.h"

#include "language/diagnostics.h"

namespace judge {

std::optional<Entry> find_entry(const Source& source, const std::vector<const Problem*>& problems) {
    std::optional<Entry> entry = choose_entry(source.outline, problems);
    return entry ? entry : guess_entry(source.outline, problems);
}

Build build_source(Workshop& workshop, const Problem& problem, const Source& source, const std::optional<Entry>& chosen,
                   bool sanitize) {
    const std::optional<Entry> entry = chosen ? chosen : find_entry(source, {&problem});
    if (!entry) return no_entry_build(*source.language, {&problem}, misspelt_entry(source.outline, problem));
    Build build = source.language->build({source, problem, entry->function, sanitize}, workshop.builder());
    build.notes.insert(build.notes.begin(), entry->notes.begin(), entry->notes.end());
    return build;
}

}  // namespace judge
