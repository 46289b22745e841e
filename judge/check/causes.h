#pragma once

#include <string>
#include <vector>

#include "base/verdict.h"
#include "check/comparison.h"
#include "check/queens.h"

namespace judge {

// Names the likely causes of wrong answers, from the answers alone. A finding's message tells nothing of a hidden
// case, but its evidence may.
class Causes {
public:
    explicit Causes(const Problem& problem) : problem_(problem) {}

    // Call this for every answer, right or wrong. It keeps no reference to it.
    void observe(const Case& test, const Comparison& comparison);
    // The most specific first. Empty if the evidence fits no cause.
    std::vector<Finding> findings() const;

private:
    // One case's answer, in numbers.
    struct Tally {
        std::string input;
        size_t expected = 0;
        size_t got = 0;
        size_t missing = 0;
        size_t extra = 0;
        size_t repeated = 0;

        bool is_wrong() const { return missing + extra + repeated > 0; }
    };

    template <class Predicate>
    bool any(Predicate predicate) const;
    std::string counts() const;
    bool is_not_copied() const;
    std::vector<Finding> too_few() const;

    const Problem& problem_;
    std::vector<Tally> tallies_;
    std::optional<Finding> wrong_type_;
    std::optional<QueensEvidence> queens_;
};

}  // namespace judge
