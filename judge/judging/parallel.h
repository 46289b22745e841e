#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace judge {

// Calls `work` for each index on all cores, with a progress bar. An exception stops the rest, and is thrown again.
void for_each_index(size_t count, std::string_view label, const std::function<void(size_t)>& work);

}  // namespace judge
