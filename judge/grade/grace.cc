#include "grade/grace.h"

namespace judge {

Judgement judge_with_grace(Workshop& workshop, const Suite& suite, const Source& source, JudgeSettings settings) {
    settings.time_grace = 2;
    Judgement judgement = judge_source(workshop, suite, source, settings);
    // The grace also lets a call sleep for longer, or live to crash, where `judge run` would have stopped it.
    const double factor = time_factor(*source.language);
    for (size_t i = 0; i < suite.cases().size(); ++i) {
        const CaseResult& result = judgement.submission.cases[i];
        const CaseLimits limits =
            limits_for(suite.problem(), suite.cases()[i], settings.limits, factor, result.reference_cpu_ms);
        const bool overran = result.cpu_ms > limits.cpu_ms || result.wall_ms > limits.wall_ms;
        if (overran && result.verdict != Verdict::time_limit) judgement.narrow_time_miss = true;
    }
    return judgement;
}

}  // namespace judge
