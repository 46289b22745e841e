#pragma once

#include <memory>
#include <string>
#include <vector>

#include "judging/limits.h"
#include "language/cpp_crash.h"
#include "language/language.h"
#include "sandbox/output_pipe.h"

namespace judge {

class Conversation;
class Sandbox;
struct Exchange;

struct Frame {
    int line = 0;
    std::string function;
};

// What came of one call of the entry function.
struct Call {
    // `accepted` here says only that it answered within the limits. `compile_error` is a driver refusing the file.
    Verdict verdict = Verdict::accepted;
    Value answer;
    Crash crash;                   // Why it did not answer.
    std::vector<Frame> frames;     // The learner's, innermost first.
    bool crashed = false;          // By a signal or an exception.
    bool failed_to_start = false;  // So no other case can fare better.
    int stray_index_line = 0;      // Where it has indexed outside a plain array, and gone on.
    size_t earlier_calls = 0;      // In the same process.
    Printed printed;
    double cpu_ms = 0;
    double wall_ms = 0;
    std::uint64_t peak_bytes = 0;

    bool answered() const { return verdict == Verdict::accepted; }
};

// Makes calls in one process, as LeetCode does, and starts another after a failure. It speaks the protocol of
// drivers/README.md, and trusts nothing that comes back. Use it on one thread.
class Runner {
public:
    Runner(const Sandbox& sandbox, Program program);
    ~Runner();

    // Throws MachineError if no process can be started.
    Call call(const std::vector<Value>& arguments, const CaseLimits& limits);
    // What the driver chose or dropped.
    const std::vector<std::string>& notes() const { return notes_; }

private:
    void await_ready(std::string_view text, const CaseLimits& limits, Call& call);

    const Sandbox& sandbox_;
    Program program_;
    std::unique_ptr<Conversation> conversation_;
    std::uint64_t memory_bytes_ = 0;  // That the process was started with.
    std::uint64_t idle_bytes_ = 0;    // That it held before the first call.
    size_t calls_ = 0;
    std::vector<std::string> notes_;
};

}  // namespace judge
