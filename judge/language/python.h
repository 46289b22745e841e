#pragma once

#include "language/language.h"

namespace judge {

const Language& python_language();

}  // namespace judge
