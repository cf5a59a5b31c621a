// The places in which nvcc refuses a KOKKOS_LAMBDA, and other compilers do not.
#include <dojo/sim/lambda_marks.hpp>

#include "core/text.hpp"
#include "scheduling/kernel_run.hpp"

namespace dojo::sim::detail {
namespace {

bool has_deduced_result(std::string_view signature) {
  // Clang shows a lambda's own result, which does not matter.
  if (contains_any(signature, {"(anonymous class)::", "(lambda"})) return false;
  for (const std::string_view word : {"static ", "constexpr ", "const "}) {
    if (signature.starts_with(word)) signature.remove_prefix(word.size());
  }
  return starts_with_any(signature, {"auto ", "auto&", "auto*", "decltype(auto) "});
}

/// Only GCC's signatures show this.
bool is_in_generic_lambda(std::string_view signature) {
  const std::size_t lambda = signature.rfind("::<lambda(");
  return signature.ends_with(")>") && lambda != std::string_view::npos &&
         contains_any(signature.substr(lambda), {"auto:"});
}

}  // namespace

void check_lambda_place(const char* function, bool is_nested) {
  const ModeScope mode(Mode::runtime);
  std::string_view signature = function;
  signature = signature.substr(0, signature.find(" ["));  // Drops the template's arguments.
  const char* where = "inside another";
  const char* repair = "A lambda inside a kernel needs no mark: write [&] or [=].";
  if (has_deduced_result(signature)) {
    where = "in a function that returns auto";
    repair = "Write out the function's return type.";
  } else if (!is_nested) {
    if (!is_in_generic_lambda(signature)) return;
    where = "in a lambda with an auto parameter";
    repair = "Move the kernel into a function template.";
  }
  const RuntimeScope scope;
  const Finding finding{text({"a KOKKOS_LAMBDA stands ", where}),
                        {{current_site()}},
                        text({"nvcc refuses this. ", repair})};
  if (mode.before() == Mode::kernel) {
    running_kernel->note_unportable(Kind::host_only_call, finding);
  } else {
    object_to(Kind::host_only_call, finding);
  }
}

}  // namespace dojo::sim::detail
