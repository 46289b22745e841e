#include "cli/doctor_command.h"

#include <fmt/format.h>
#include <unistd.h>

#include <memory>

#include "base/error.h"
#include "base/places.h"
#include "base/terminal.h"
#include "base/text.h"
#include "judging/workshop.h"
#include "language/cpp.h"
#include "sandbox/sandbox.h"

namespace judge {
namespace {

struct Check {
    std::string name;
    bool found = false;
    std::string detail;
};

Check check_isolation(const Isolation& isolation) {
    if (isolation.kind == Isolation::landlock) {
        return {"isolation", true, fmt::format("landlock (ABI {}), with seccomp", isolation.landlock_abi)};
    }
    if (isolation.kind == Isolation::bubblewrap)
        return {"isolation", true, "bubblewrap, with seccomp; the kernel has no Landlock"};
    return {"isolation", false,
            "none, so run warns and grade refuses. Use Linux 5.13 or later with Landlock among its security modules, "
            "or allow user namespaces and: sudo apt install bubblewrap"};
}

Check check_language(const Language& language, Workshop& workshop) {
    try {
        return {language.facts().id, true, language.toolchain(workshop.builder())};
    } catch (const MachineError& error) {
        return {language.facts().id, false, error.what()};
    }
}

std::string as_text(const std::vector<Check>& checks) {
    const Style style = Style::for_descriptor(STDOUT_FILENO);
    std::string text = fmt::format("judge {}\n", version());
    for (const Check& check : checks) {
        text += fmt::format("  {} {:<10} {}\n", check.found ? style.green("ok     ") : style.red("missing"), check.name,
                            printable_line(check.detail));
    }
    return text;
}

std::string as_json(const std::vector<Check>& checks) {
    std::string text = fmt::format(R"({{"format": 1, "version": {})", quote(version()));
    for (const Check& check : checks) {
        text += fmt::format(",\n {}: {{\"found\": {}, \"detail\": {}}}", quote(check.name), check.found,
                            quote(valid_utf8(check.detail)));
    }
    return text + "}\n";
}

int examine(const std::string& format) {
    std::vector<Check> checks = {check_isolation(detect_isolation())};
    Workshop workshop(Workshop::Isolate::never);  // It runs nothing but the toolchains' version checks.
    bool can_judge = false;
    for (const Language* language : all_languages()) {
        checks.push_back(check_language(*language, workshop));
        if (language == &cpp_language()) can_judge = checks.back().found;  // The references are C++.
    }
    checks.push_back({"data", exists(data_folder() / "drivers"), data_folder()});
    checks.push_back({"cache", access(cache_folder().c_str(), W_OK) == 0, cache_folder()});
    print(format == "json" ? as_json(checks) : as_text(checks));
    return can_judge ? kExitAccepted : kExitJudgeFailed;
}

}  // namespace

CliCommand doctor_command() {
    const auto format = std::make_shared<std::string>("text");
    return {"doctor",
            "Show the compilers and the isolation found, and how to get the rest",
            {{"--format", "NAME", "What to print (default text)", format.get(), false, {"text", "json"}}},
            {"judge doctor"},
            [format] { return examine(*format); }};
}

}  // namespace judge
