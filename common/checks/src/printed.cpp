#include <Kokkos_Core.hpp>
#include <algorithm>
#include <dojo/checks/printed.hpp>
#include <iostream>
#include <iterator>
#include <sstream>

#include "temporary_file.hpp"

namespace dojo::check {
namespace {

void flush_output() {
  std::cout.flush();
  std::fflush(stdout);
}

/// Swaps the descriptor and not the stream, since a GPU's driver writes to it directly.
class Redirection {
 public:
  Redirection() {
    flush_output();
    dup2(file_.descriptor(), STDOUT_FILENO);
  }
  Redirection(const Redirection&) = delete;
  Redirection& operator=(const Redirection&) = delete;
  ~Redirection() {
    flush_output();
    dup2(original_, STDOUT_FILENO);
    close(original_);
    constexpr std::size_t bytes_shown = 2000;
    const std::string text = file_.text();
    std::cout << (text.size() <= bytes_shown ? text : text.substr(0, bytes_shown) + "...\n")
              << std::flush;
  }

  [[nodiscard]] std::vector<std::string> lines() const {
    flush_output();
    std::istringstream text(file_.text());
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) lines.push_back(line);
    return lines;
  }

 private:
  TemporaryFile file_;
  int original_ = dup(STDOUT_FILENO);
};

/// Describes the lines of @p sorted that @p other lacks, counting repeats.
std::string surplus_lines(const char* heading, const std::vector<std::string>& sorted,
                          const std::vector<std::string>& other) {
  std::vector<std::string> surplus;
  std::set_difference(sorted.begin(), sorted.end(), other.begin(), other.end(),
                      std::back_inserter(surplus));
  if (surplus.empty()) return "";
  std::string text = "\n  " + std::to_string(surplus.size()) + " " + heading + ", such as ";
  return text + testing::PrintToString(surplus.front().substr(0, 200));
}

}  // namespace

Printed printed_by(const std::function<void()>& call) {
  Kokkos::fence("dojo::check");
  const Redirection redirection;
  call();
  Printed printed;
  printed.on_return = redirection.lines();
  Kokkos::fence("dojo::check");
  printed.lines = redirection.lines();
  return printed;
}

Result same_lines_in_any_order(std::vector<std::string> actual, std::vector<std::string> expected) {
  std::sort(actual.begin(), actual.end());
  std::sort(expected.begin(), expected.end());
  if (actual == expected) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << "The output has " << actual.size() << (actual.size() == 1 ? " line" : " lines")
         << ", of " << expected.size() << " expected:" << surplus_lines("missing", expected, actual)
         << surplus_lines("too many", actual, expected) << "\n";
}

}  // namespace dojo::check
