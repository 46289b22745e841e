#pragma once

#include <string_view>

#include "language/outline.h"

namespace judge {

// Read without starting Python, which would cost more than judging does. Python 2 and broken code give a best effort.
Outline outline_of_python(std::string_view text);

}  // namespace judge
