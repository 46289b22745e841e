#pragma once

#include <string>
#include <vector>

#include "report/report.h"

namespace judge {

// The stable order: by student, then student_id, then file, bytewise.
void sort_submissions(Report& report);

}  // namespace judge
