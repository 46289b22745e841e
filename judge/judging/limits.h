#pragma once

#include <string>

#include "catalog/problem.h"

namespace judge {

// The limit flags as typed; empty where not given.
struct LimitTexts {
    std::string time;    // "500ms", "2s", "20x".
    std::string wall;    // "500ms", "2s".
    std::string memory;  // "256M", "1GiB", or a number of MiB.
    std::string output;
};

struct LimitFlags {
    LimitSettings fixed;
    std::optional<double> reference_multiple;
};

// Throws InputError.
LimitFlags parse_limit_flags(const LimitTexts& texts);
// Throws InputError naming the flag.
double parse_duration_ms(const std::string& flag, const std::string& text);

struct CaseLimits {
    double cpu_ms = 0;
    double wall_ms = 0;
    std::uint64_t memory_bytes = 0;
    std::uint64_t output_bytes = 0;
    std::uint64_t answer_bytes = 64 * kMib;
};

// A flag beats the case, which beats the problem. The language's factor scales every time limit but a typed duration.
CaseLimits limits_for(const Problem& problem, const Case& test, const LimitFlags& flags, double time_factor,
                      double reference_cpu_ms);

}  // namespace judge
