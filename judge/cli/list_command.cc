#include "cli/list_command.h"

#include <unistd.h>

#include <memory>

#include "base/error.h"
#include "learn/track.h"

namespace judge {
namespace {

struct ListOptions {
    std::string format = "text";
    std::string root;
};

int list(const ListOptions& options) {
    const Catalog catalog(options.root);
    const Progress progress = ProgressFile().read();
    print(options.format == "json" ? track_as_json(catalog, progress)
                                   : track_as_text(catalog, progress, Style::for_descriptor(STDOUT_FILENO)));
    return kExitAccepted;
}

}  // namespace

CliCommand list_command() {
    const auto options = std::make_shared<ListOptions>();
    return {
        "list",
        "List the problems and your progress",
        {{"--format", "NAME", "What to print", &options->format, false, {"text", "json"}}, root_option(options->root)},
        {"judge list", "judge list --format json"},
        [options] { return list(*options); }};
}

}  // namespace judge
