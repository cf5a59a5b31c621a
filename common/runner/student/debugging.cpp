#include "runner/student/debugging.hpp"

#include "runner/judge/check_run.hpp"
#include "runner/support/text.hpp"

namespace dojo {

void prepare_for_debugging(JudgeOptions& options, const fs::path& folder) {
  options.answer_flags = {"-g"};
  options.keep_executables_in = folder;
}

std::string debugging_advice(const Exercise& exercise, const Result& result,
                             const JudgeOptions& options) {
  const BackendResult* chosen = nullptr;
  for (const BackendResult& backend : result.backends) {
    if (backend.checks.empty()) continue;
    if (chosen == nullptr ||
        (first_cause(backend) != nullptr &&
         (first_cause(*chosen) == nullptr || backend.message == result.message))) {
      chosen = &backend;
    }
  }
  if (chosen == nullptr) return "\nThere is nothing to debug, since no check was run.\n";

  std::vector<std::string> words;
  for (const auto& [name, value] : thread_environment()) {
    if (name.starts_with("OMP_")) words.push_back(name + "=" + value);
  }
  words.insert(words.end(),
               {"DOJO_SEED=" + std::to_string(options.seed), "gdb", "-d", exercise.root.string(),
                "--args", options.kept_executable(exercise.name, chosen->name).string()});
  const CheckResult* cause = first_cause(*chosen);
  if (cause != nullptr && cause->name != whole_program_check) {
    words.push_back("--gtest_filter=" + cause->name);
  }
  for (std::string& word : words) word = shell_quote(word);
  return printable("\nTo debug it on " + chosen->name + ", run this, then `break " +
                   fs::path(result.file).filename().string() + ":LINE` and `run`:\n  " +
                   join(words, " ") + "\n");
}

}  // namespace dojo
