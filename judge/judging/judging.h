#pragma once

#include <vector>

#include "judging/suite.h"
#include "judging/workshop.h"
#include "language/language.h"
#include "report/report.h"

namespace judge {

struct JudgeSettings {
    LimitFlags limits;
    bool sanitize = false;
    // A call may run to this multiple of its time limit. It fails all the same, but a narrow miss shows.
    double time_grace = 1;
    std::optional<Entry> entry;  // If the caller has chosen it already, among several problems.
};

struct Judgement {
    Submission submission;          // Complete but for the student.
    bool narrow_time_miss = false;  // A call finished after its time limit, within the grace.
};

// Builds the source, runs it on the suite's cases, and explains any failure. Safe to call from several threads.
// A source without the problem's entry function is a compile_error. Throws InputError for a bad case file, and
// MachineError for a fault of the judge or its machine, such as a missing compiler.
Judgement judge_source(Workshop& workshop, const Suite& suite, const Source& source, const JudgeSettings& settings);
// The result for a file in which the entry of none of these problems can be found.
Submission without_entry(const Workshop& workshop, const Source& source, const std::vector<const Problem*>& problems);

}  // namespace judge
