#pragma once
#include <dojo/backend.hpp>
#include <optional>
#include <string>
#include <vector>

namespace answer {

/// What the answer says of one tag.
struct TagFacts {
  std::string name;
  bool available;
};

/// What an AnySpace says of itself.
struct SpaceFacts {
  std::string name;
  int concurrency;
  bool host_can_read;
};

/// The answer's own list, or the checks': Abacus (disabled), Given (dojo::Exec), Loom (disabled),
/// Twin (dojo::Exec again). The second is the same in every build, and is how SimGpu gets in.
enum class List : bool { all_backends, of_the_checks };

/// How SpaceRegistry::make ended.
struct Made {
  std::optional<SpaceFacts> space;
  std::string error;  ///< The type of what it threw.
  std::string message;
};

/// The answer's six tags, and then Given and Abacus.
std::vector<TagFacts> tags();
int count_available(List list);
int count_available_in_empty_list();
SpaceFacts facts_of_handle();
std::vector<std::string> available(List list);
std::vector<std::string> disabled(List list);
Made make(List list, const std::string& name);
/// Through the handle of dojo::Exec.
void axpy(double a, const std::vector<double>& x, std::vector<double>& y);

}  // namespace answer
