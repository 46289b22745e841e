#pragma once

#include <string>

#include "cli/command.h"
#include "language/language.h"

// The arguments that the commands of the learner's path share.

namespace judge {

inline constexpr const char* kDefaultLanguage = "cpp";

inline Option problem_argument(std::string& target) {
    return {"ID", "", "A problem, as `judge list` names it", &target, true};
}

inline Option language_option(std::string& target, const std::string& help) {
    Option option{"--lang", "NAME", help, &target};
    for (const Language* language : all_languages()) option.choices.push_back(language->facts().id);
    return option;
}

}  // namespace judge
