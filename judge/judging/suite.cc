#include "judging/suite.h"

#include <fmt/format.h>

#include "base/hash.h"
#include "base/places.h"
#include "base/text.h"

namespace judge {

Suite::Suite(Workshop& workshop, const Problem& problem, std::vector<Case> cases)
    : problem_(problem), cases_(std::move(cases)) {
    reference_ = std::async(std::launch::async, [this, &workshop] {
        Reference reference(workshop, problem_);
        std::vector<ReferenceResult> results;
        results.reserve(cases_.size());
        for (const Case& test : cases_) results.push_back(reference.answer(test));
        return results;
    });
}

double Suite::max_score() const {
    double points = 0;
    for (const Case& test : cases_) points += test.points;
    return points;
}

std::string Suite::digest(const LimitFlags& flags) const {
    std::string facts =
        fmt::format("{} {} {} {} [{}] {}", version(), problem_.id, problem_.entry, type_in_words(problem_.returns),
                    fmt::join(problem_.unordered, " "), flags.reference_multiple.value_or(0));
    for (const Parameter& parameter : problem_.parameters) facts += " " + type_in_words(parameter.type);
    for (const Language* language : all_languages()) facts += fmt::format(" {}", time_factor(*language));
    std::vector<std::string> parts = {facts};
    for (size_t i = 0; i < cases_.size(); ++i) {
        const Case& test = cases_[i];
        const CaseLimits limits = limits_for(problem_, test, flags, 1, 0);
        const std::string terms = fmt::format("{} {} {} {} {} {} {} {}", test.points, test.hidden, limits.cpu_ms,
                                              limits.wall_ms, limits.memory_bytes, limits.output_bytes,
                                              flags.fixed.time_ms.has_value(), flags.fixed.wall_ms.has_value());
        parts.push_back(judge::digest({test.name, join(test.arguments, ","), reference()[i].answer, terms}));
    }
    return judge::digest({join(parts, "\n")});
}

}  // namespace judge
