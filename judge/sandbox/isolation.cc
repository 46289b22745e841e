#include "sandbox/isolation.h"

#include <algorithm>

namespace judge {

std::vector<Path> readable_paths(const Command& command) {
    // Not all of /usr: an installed judge keeps its solutions in share/, and containers keep work in src/.
    std::vector<Path> paths = {"/usr/bin",
                               "/usr/lib",
                               "/usr/lib64",
                               "/usr/libexec",
                               "/usr/local/lib",
                               "/bin",
                               "/lib",
                               "/lib64",
                               "/etc/ld.so.cache",
                               "/etc/alternatives",
                               "/dev/urandom",
                               "/dev/random",
                               "/sys/devices/system/cpu"};
    // A stray colon in LIBRARY_PATH makes a compiler name ".", which would be the folder that holds the class.
    std::ranges::copy_if(command.readable, std::back_inserter(paths), &Path::is_absolute);
    return paths;
}

std::vector<std::string> under_bubblewrap(const Path& bwrap, const std::vector<std::string>& arguments,
                                          const std::vector<Path>& readable, const Path& scratch, int filter) {
    std::vector<std::string> line = {bwrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"};
    const auto add = [&](const std::vector<std::string>& words) {
        line.insert(line.end(), words.begin(), words.end());
    };
    for (const Path& path : readable) {
        // Only a device bind lets a device be opened.
        add({path.string().starts_with("/dev/") && is_character_file(path) ? "--dev-bind" : "--ro-bind-try", path,
             path});
    }
    add({"--dev-bind", "/dev/null", "/dev/null", "--proc", "/proc", "--remount-ro", "/proc"});
    add({"--bind", scratch, scratch, "--chdir", scratch, "--remount-ro", "/"});
    add({"--seccomp", std::to_string(filter), "--"});
    add(arguments);
    return line;
}

}  // namespace judge
