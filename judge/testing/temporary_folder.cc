#include "testing/temporary_folder.h"

#include "base/hash.h"

namespace judge {

TemporaryFolder::TemporaryFolder() : path_(std::filesystem::temp_directory_path() / ("judge-test-" + random_token())) {
    create_directory(path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

Path TemporaryFolder::write(const Path& relative, std::string_view content) const {
    Path file = path_ / relative;
    create_directories(file.parent_path());
    write_file(file, content);
    return file;
}

}  // namespace judge
