/// @file
/// Judging the file that a student is working on.
#pragma once

#include <optional>
#include <string>

#include "runner/judge/judge.hpp"

namespace dojo {

/// Judges @p answer, the bytes of the student's file. If there is no such file, the verdict is
/// Status::not_submitted and says how to get it back. It is Status::not_run if the answer passed,
/// but neither on SimGpu nor on a GPU.
Result judge_own_answer(const Judge& judge, const Exercise& exercise,
                        const std::optional<std::string>& answer, const JudgeOptions& options);

}  // namespace dojo
