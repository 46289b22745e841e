#pragma once

#include "language/language.h"

namespace judge {

const Language& java_language();

}  // namespace judge
