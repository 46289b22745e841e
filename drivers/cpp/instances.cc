// Compiles what instances.h declares.

#include <string>
#include <unordered_set>
#include <vector>

#include "glue.h"

#define JUDGE_INSTANCE template
#include "instances.h"
