#pragma once

#include <vector>

#include "judging/runner.h"
#include "judging/workshop.h"

namespace judge {

struct ReferenceResult {
    Value answer;  // Sorted at its unordered levels, unless it comes from answer_as_given.
    double cpu_ms = 0;
};

// A problem's reference solution, built and ready for calls. Use it on one thread.
class Reference {
public:
    // Throws InputError if it is absent or does not compile.
    Reference(Workshop& workshop, const Problem& problem);

    // Throws InputError, naming the case, if the reference fails on it.
    ReferenceResult answer_as_given(const Case& test);
    // Also throws if the case expects something else.
    ReferenceResult answer(const Case& test);

private:
    const Problem& problem_;
    Runner runner_;
};

}  // namespace judge
