#pragma once

#include "judging/judging.h"

namespace judge {

// Neighbours on the other cores slow a program down. So among them a call may run to twice its limits, and if it
// needs that, the judgement is marked as a narrow miss: it stands only as a reason to judge again alone.
Judgement judge_with_grace(Workshop& workshop, const Suite& suite, const Source& source, JudgeSettings settings);

}  // namespace judge
