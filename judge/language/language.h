#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/command.h"
#include "base/verdict.h"
#include "catalog/problem.h"
#include "language/outline.h"

namespace judge {

class Builder;
class Language;

inline constexpr size_t kMaxSourceBytes = 256 * kKib;

// A solution file, read but not yet built.
struct Source {
    std::string name;    // As the user knows it.
    std::string text;    // UTF-8 with \n line ends and no byte-order mark.
    std::string digest;  // Of the bytes as saved.
    const Language* language = nullptr;
    Outline outline;
};

// Starts a driver that speaks the protocol of drivers/README.md.
struct Program {
    Command command;
    Path executable;  // Native code with line numbers in it, after a build with sanitizers.
};

// What came of building a source.
struct Build {
    std::optional<Program> program;  // Absent after a compile error.
    std::string compiler_output;     // About the learner's lines only.
    int line = 0;                    // Of the first error.
    std::vector<Finding> findings;
    std::vector<std::string> notes;  // What was chosen or dropped.
};

struct BuildRequest {
    const Source& source;
    const Problem& problem;
    const Function& entry;
    bool sanitize = false;
};

class Language {
public:
    struct Facts {
        std::string id;                       // "cpp".
        std::string title;                    // "C++".
        std::vector<std::string> extensions;  // Lower case, the usual one first: ".cpp".
    };
    virtual ~Language() = default;

    virtual const Facts& facts() const = 0;
    // The entry function as this language declares it.
    virtual std::string signature(const Problem& problem) const = 0;
    // A file that compiles as it is and returns nothing.
    virtual std::string starter(const Problem& problem) const = 0;
    // Never fails, whatever the text.
    virtual Outline outline(std::string_view text) const = 0;
    // These throw MachineError, with the package to install, if the toolchain is missing.
    virtual Build build(const BuildRequest& request, Builder& builder) const = 0;
    // The toolchain's version and place.
    virtual std::string toolchain(Builder& builder) const = 0;
};

const std::vector<const Language*>& all_languages();
// By the extension, in any case; null if there is none for it.
const Language* language_of(const Path& file);
// How many times a problem's time limit the language gets, from drivers/<id>/language.json.
double time_factor(const Language& language);
// A file of drivers/, with each @NAME@ replaced.
std::string fill_template(const Path& file, const std::vector<std::pair<std::string, std::string>>& values);

// These throw InputError for an unsupported language, a file past the size limit, or one that is not text.
Source make_source(const std::string& name, std::string_view bytes);
Source read_source(const Path& file);

}  // namespace judge
