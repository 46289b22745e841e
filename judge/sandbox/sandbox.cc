#include "sandbox/sandbox.h"

#include <sys/prctl.h>

#include "base/places.h"
#include "sandbox/landlock.h"

namespace judge {

Sandbox::Sandbox(Isolation isolation) : isolation_(std::move(isolation)), watchdog_(scratch_root_.path()) {}

Isolation detect_isolation() {
    const bool has_seccomp = prctl(PR_GET_SECCOMP) >= 0;
    if (!has_seccomp) return {};
    if (const int abi = landlock_abi(); abi > 0) return {Isolation::landlock, abi};
    Isolation bubblewrap{Isolation::bubblewrap, 0, find_program("bwrap")};
    if (bubblewrap.bwrap.empty()) return {};
    // It is often installed where user namespaces are refused.
    return run_tool(Sandbox(bubblewrap), {.command = {{"/bin/true"}}}).succeeded ? bubblewrap : Isolation{};
}

}  // namespace judge
