// The source check as a program, so that it runs under the same limits and sandbox as a compiler.
#include <iostream>

#include "source_check/front_end.hpp"

int main(int count, char** words) {
  const std::vector<std::string> arguments(words + 1, words + count);
  if (arguments.empty() || arguments[0] == "--help") {
    std::cerr << "usage: dojo_source_check FILE [COMPILER_FLAG...]\n";
    return 2;
  }
  const bool worked =
      arguments[0] == "--precompile"
          ? dojo::source::precompile()
          : dojo::source::check_file(arguments[0], {arguments.begin() + 1, arguments.end()});
  return worked ? 0 : 2;
}
