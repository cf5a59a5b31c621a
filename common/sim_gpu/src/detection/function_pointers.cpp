#include "detection/function_pointers.hpp"

#include <set>
#include <span>
#include <vector>

#include "reporting/report.hpp"
#include "symbols/program_image.hpp"
#include "work/kernel_run.hpp"

namespace dojo::sim::detail {
namespace {

struct FunctionPointers {
  std::vector<std::pair<Address*, Address>> hidden;
  std::set<Address> taken_by_kernels;
};

std::span<Address> words_of(Span bytes) {
  if (bytes.begin % sizeof(Address) != 0) return {};
  return {pointer_to<Address>(bytes.begin), bytes.size / sizeof(Address)};
}

[[noreturn]] void fail_host_function() {
  const RuntimeScope scope;
  fail(Kind::wrong_side,
       {(running_kernel != nullptr ? running_kernel->operation.name : "a kernel") +
            " calls a function through a pointer that the host has taken",
        {{current_site()}},
        "That is the address of the host's copy of the function, and a GPU stops with an illegal "
        "address. Pass a functor or a KOKKOS_LAMBDA in place of the pointer."});
}

}  // namespace

void hide_function_pointers(Span bytes) {
  auto& pointers = the<FunctionPointers>();
  const auto trap = reinterpret_cast<Address>(fail_host_function);
  for (Address& word : words_of(bytes)) {
    if (!may_point_at_code(word) || word == trap || pointers.taken_by_kernels.contains(word))
      continue;
    if (const Symbol symbol = symbol_at(word); symbol.name.empty() || symbol.span.begin != word)
      continue;
    pointers.hidden.emplace_back(&word, word);
    word = trap;
  }
}

void restore_function_pointers() {
  auto& hidden = the<FunctionPointers>().hidden;
  for (const auto& [word, function] : hidden) {
    if (*word == reinterpret_cast<Address>(fail_host_function)) *word = function;
  }
  hidden.clear();
}

void note_device_functions(Span bytes) {
  for (const Address word : words_of(bytes)) {
    if (may_point_at_code(word)) the<FunctionPointers>().taken_by_kernels.insert(word);
  }
}

}  // namespace dojo::sim::detail
