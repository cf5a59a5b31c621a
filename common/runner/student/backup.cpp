#include "runner/student/backup.hpp"

#include "runner/support/error.hpp"
#include "runner/support/file_lock.hpp"

namespace dojo {

fs::path keep_copy(const fs::path& course_root, const std::string& file_name,
                   std::string_view bytes) {
  const fs::path folder = course_root / ".dojo" / "backups";
  const FileLock lock(folder / ".lock");
  const fs::path name(file_name);
  for (int number = 1;; ++number) {
    fs::path copy =
        folder / (name.stem().string() + "." + std::to_string(number) + name.extension().string());
    if (fs::exists(copy)) continue;
    write_file_atomically(copy, bytes);
    return copy;
  }
}

std::string reset_exercise(const Exercise& exercise) {
  const fs::path file = exercise.student_file();
  const std::string shown = display_path(file, exercise.root);
  const std::optional<std::string> stub = exercise.pristine_stub();
  if (!stub) {
    throw UserError("the course has no untouched " + shown +
                    ", in a solution's marks or under tests/stubs");
  }
  std::string message = shown + " is the stub again.";
  if (fs::exists(file)) {
    const std::string work = read_file(file);
    if (work == stub) return shown + " is already the untouched stub.";
    const fs::path copy = keep_copy(exercise.root, exercise.file_name(), work);
    message += " Your work is kept in " + display_path(copy, exercise.root);
  }
  write_file_atomically(file, *stub);
  return message;
}

}  // namespace dojo
