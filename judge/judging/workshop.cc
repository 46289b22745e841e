#include "judging/workshop.h"

#include "base/error.h"
#include "base/places.h"
#include "base/terminal.h"
#include "language/builder.h"
#include "sandbox/sandbox.h"

namespace judge {
namespace {

Isolation choose_isolation(Workshop::Isolate isolate) {
    if (isolate == Workshop::Isolate::never) return {};
    Isolation isolation = detect_isolation();
    if (isolation.kind != Isolation::none) return isolation;
    const std::string lack = "this machine has neither Landlock nor a working bubblewrap (see judge doctor)";
    if (isolate == Workshop::Isolate::or_refuse) {
        throw MachineError(lack + ", so submissions would run with all your rights. To allow that, pass --no-sandbox.");
    }
    announce("WARNING: " + lack + ", so the solution runs with all your rights");
    return isolation;
}

Cache open_cache(const Sandbox& sandbox) {
    try {
        if (!cache_folder().empty()) return {cache_folder(), {}};
        announce("neither XDG_CACHE_HOME nor HOME is set, so nothing built is kept for the next run");
    } catch (const MachineError& error) {
        announce(std::string(error.what()) + ". Nothing built is kept; set XDG_CACHE_HOME to a folder of yours.");
    }
    return {sandbox.scratch_root().unused_name(), {}};
}

}  // namespace

Workshop::Workshop(Isolate isolate)
    : sandbox_(std::make_unique<Sandbox>(choose_isolation(isolate))),
      builder_(std::make_unique<Builder>(open_cache(*sandbox_),
                                         [this](const ToolJob& job) { return run_tool(*sandbox_, job); })) {}

Workshop::~Workshop() = default;

std::string Workshop::isolation() const { return sandbox_->isolation().name(); }

}  // namespace judge
