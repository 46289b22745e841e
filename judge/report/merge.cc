#include "report/merge.h"

#include <algorithm>
#include <tuple>

namespace judge {

void sort_submissions(Report& report) {
    std::ranges::stable_sort(report.submissions, {}, [](const Submission& submission) {
        return std::tie(submission.student, submission.student_id, submission.file);
    });
}

}  // namespace judge
