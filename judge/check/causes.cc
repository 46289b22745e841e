#include "check/causes.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

constexpr size_t kMostCounts = 3;

std::string wrong_type_message(const Problem& problem, const Case& test, const Comparison& comparison) {
    const TypeMismatch mismatch = comparison.mismatch.value_or(TypeMismatch());
    std::string cause;
    if (comparison.got == "null") {
        cause = " Likely cause: the function is void, or ends without returning the answer.";
    } else if (mismatch.wanted == "a string" && mismatch.found.starts_with("a list")) {
        cause = " Likely cause: a list of characters is not joined into a string.";
    }
    const std::string came = test.hidden ? ""
                                         : fmt::format(" For {} it has {} in place of {}.",
                                                       shorten(describe_input(problem, test.arguments), 40),
                                                       mismatch.found, mismatch.wanted);
    return fmt::format("The answer must be {}.{}{}", type_in_words(problem.returns), came, cause);
}

}  // namespace

void Causes::observe(const Case& test, const Comparison& comparison) {
    if (comparison.mismatch && !wrong_type_)
        wrong_type_ = Finding{"wrong_type", wrong_type_message(problem_, test, comparison)};
    if (!comparison.difference) return;
    const Difference& difference = *comparison.difference;
    tallies_.push_back({shorten(describe_input(problem_, test.arguments), 40), difference.expected, difference.got,
                        difference.missing.size(), difference.extra.size(), difference.repeated.size()});
    if (problem_.explainer == "queens") {
        if (!queens_) queens_.emplace();
        queens_->observe(std::stoi(test.arguments[0]), comparison);
    }
}

template <class Predicate>
bool Causes::any(Predicate predicate) const {
    return std::any_of(tallies_.begin(), tallies_.end(), predicate);
}

std::string Causes::counts() const {
    std::string text;
    size_t shown = 0;
    for (const Tally& tally : tallies_) {
        if (!tally.is_wrong() || ++shown > kMostCounts) continue;
        text += fmt::format("{}: got {}, expected {}\n", tally.input, count_of(tally.got, problem_.item),
                            with_commas(tally.expected));
    }
    return text;
}

bool Causes::is_not_copied() const {
    const auto differs = [](const Tally& t) { return t.got != t.expected || (t.got > 0 && t.repeated != t.got - 1); };
    return !any(differs) && any([](const Tally& t) { return t.repeated > 0; });
}

// All that came was valid.
std::vector<Finding> Causes::too_few() const {
    const std::string& item = problem_.item;
    if (!any([](const Tally& t) { return t.got != std::min<size_t>(t.expected, 1); })) {
        return {{"first_solution_only",
                 fmt::format("There is one valid {0} wherever there should be several. Likely cause: the search stops "
                             "at the first {0}. Record it, and carry on.",
                             item),
                 counts()}};
    }
    // One lost board always has its mirror, which proves nothing.
    const bool one_each_time = !any([](const Tally& t) { return t.missing > 1; });
    if (const auto mirrors = queens_ && !one_each_time ? queens_->mirrors_missing() : std::nullopt) return {*mirrors};
    const char* causes = one_each_time ? "a loop that ends one step early, or a first or last one that is not recorded"
                         : queens_     ? "a mark that is not undone after the recursive call, or a diagonal key that "
                                         "two diagonals share, as with abs(row - col)"
                                       : "a choice that is not undone after the recursive call, or a test or a loop "
                                         "bound that cuts off too much";
    return {{"over_pruning", fmt::format("Every {} is valid, but some are missing. Likely cause: {}.", item, causes),
             counts()}};
}

std::vector<Finding> Causes::findings() const {
    std::vector<Finding> findings;
    if (wrong_type_) return {*wrong_type_};
    // These causes are those of a search that collects lists.
    const bool collects = problem_.returns.depth > 0 && !problem_.unordered.empty();
    if (!collects || !any([](const Tally& t) { return t.got > 0; })) return {};
    const std::string& item = problem_.item;
    if (problem_.returns.depth > 1 && is_not_copied()) {
        return {{"board_not_copied",
                 fmt::format("The count is right, but every {0} is the same. Likely cause: the answer holds the one "
                             "{0} that the search keeps changing. Store a copy.",
                             item)}};
    }
    if (queens_) findings = queens_->invalid_boards();
    const bool all_valid = !any([](const Tally& t) { return t.extra > 0; });
    const bool repeats = any([](const Tally& t) { return t.repeated > 0; });
    if (repeats && all_valid) {
        findings.push_back({"duplicates",
                            fmt::format("The same {0} comes more than once. Likely cause: the search reaches one {0} "
                                        "in several ways, or adds it twice.",
                                        item),
                            counts()});
    } else if (all_valid && any([](const Tally& t) { return t.missing > 0; })) {
        findings = too_few();
    }
    // One drawing fits a screen.
    for (size_t i = 1; i < findings.size(); ++i) findings[i].evidence.clear();
    return findings;
}

}  // namespace judge
