#pragma once

#include <string_view>

#include "base/files.h"

namespace judge {

// A new folder for one test, removed afterwards.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const Path& path() const { return path_; }
    // Makes the file, and the folders above it, and returns its path.
    Path write(const Path& relative, std::string_view content) const;

private:
    Path path_;
};

}  // namespace judge
