#pragma once

#include <optional>
#include <string>

#include "language/builder.h"
#include "language/language.h"

namespace judge {

// Why a program failed, as its driver or its runtime told.
struct Crash {
    std::string code;   // Such as out_of_bounds or stack_overflow; empty if there is no name for it.
    std::string cause;  // A few words.
    int line = 0;       // The learner's; 0 if unknown.
};

// Reads the report of a failed library assertion or a sanitizer out of what a C++ program printed.
std::optional<Crash> read_cpp_crash(std::string_view printed, const Program& program, const Builder& builder);
// The text without any such report.
std::string without_cpp_report(std::string_view printed);

}  // namespace judge
