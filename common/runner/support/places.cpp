#include "runner/support/places.hpp"

#include <cstdlib>

#include "runner/support/error.hpp"

namespace dojo {
namespace {

fs::path place_or(const char* variable, const fs::path& fallback) {
  const std::string value = environment_variable(variable);
  return value.empty() ? fallback : fs::weakly_canonical(fs::absolute(value));
}

fs::path enclosing_course() {
  for (fs::path folder = fs::current_path();; folder = folder.parent_path()) {
    // `tests/` has a `lessons/` folder too, but no `tests/` of its own.
    if (fs::is_directory(folder / "lessons") && fs::is_directory(folder / "tests")) return folder;
    if (folder == folder.parent_path()) break;
  }
  throw UserError("there is no course in or above " + fs::current_path().string() +
                  ". Go to the course's folder, or set DOJO_COURSE.");
}

}  // namespace

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

Places Places::from_environment() {
  Places places;
  places.course = place_or("DOJO_COURSE", {});
  if (places.course.empty()) places.course = enclosing_course();
  places.build = place_or("DOJO_BUILD", places.course / "build" / "dojo");
  places.toolchain = place_or("DOJO_TOOLCHAIN", places.build / "toolchain.json");
  places.cache = place_or("DOJO_CACHE", places.build / "cache");
  return places;
}

}  // namespace dojo
