#include "runner/student/own_answer.hpp"

namespace dojo {

Result judge_own_answer(const Judge& judge, const Exercise& exercise,
                        const std::optional<std::string>& answer, const JudgeOptions& options) {
  if (answer) return judge.judge(exercise, *answer, options);
  return unjudged_result(exercise, Status::not_submitted,
                         display_path(exercise.student_file(), exercise.root) +
                             " is missing or cannot be read. `dojo reset " + exercise.name +
                             "` brings the stub back.");
}

}  // namespace dojo
