// Finds the functions that a kernel calls although they have no KOKKOS_ annotation.
//
// With GCC the annotations switch -finstrument-functions off, so only the others call the hook
// here.
#include <array>
#include <unordered_set>

#include "core/settings.hpp"
#include "core/text.hpp"
#include "reporting/program_image.hpp"
#include "reporting/source_lines.hpp"
#include "scheduling/kernel_run.hpp"

namespace dojo::sim::detail {
namespace {

/// Addresses that need no second look. Threads may overwrite each other's entries.
using Cache = std::array<Address, 4096>;
constinit Cache seen_on_host{};
constinit Cache seen_in_kernel{};

Address& slot_of(Cache& cache, Address address) { return cache[(address >> 2U) % cache.size()]; }

struct Functions {
  std::unordered_set<Address> run_on_host;
  std::unordered_set<Address> judged_calls;
};

/// Returns whether a lambda is written in host code. One inside annotated code needs no annotation.
bool is_written_in_host_code(std::string_view mangled) {  // NOLINT(misc-no-recursion)
  if (!mangled.starts_with("_ZZ")) return true;
  for (const Address function : the<Functions>().run_on_host) {
    const std::string_view name = symbol_at(function).name;
    const std::string prefix = name.starts_with("_Z") ? text({"_ZZ", name.substr(2), "E"})
                                                      : text({"_ZZ", name.size(), name, "E"});
    if (mangled.starts_with(prefix)) return is_written_in_host_code(name);
  }
  return false;
}

/// Returns a function's name without its result, template arguments and parameters.
std::string short_name(std::string_view mangled) {
  const std::string full = demangle(mangled);
  std::string name;
  int depth = 0;
  for (const char c : full) {
    if (depth == 0 && name.ends_with("operator"))
      return name + (c == '(' ? "()" : std::string(1, c));
    if (c == '<' || c == '(') ++depth;
    if (depth == 0) name = c == ' ' ? "" : name + c;
    if (c == '>' || c == ')') --depth;
    if (depth == 0 && c == ')' && full.find("::", &c - full.data()) == std::string::npos) break;
  }
  return name.starts_with("::") ? name.substr(2) : name;
}

/// Returns whether the qualified @p name is `std::` and one of the space-separated @p words.
bool is_standard_one_of(std::string_view name, std::string_view words) {
  return name.starts_with("std::") &&
         text({" ", words, " "}).find(text({" ", name.substr(5), " "})) != std::string::npos;
}

void judge_standard_call(KernelRun& run, const std::string& name, Address call) {
  // These are constexpr, which is enough for every GPU compiler but nvcc. It warns, and drops the
  // code around the call. It does fold std::move and std::numeric_limits.
  const bool is_constexpr = is_standard_one_of(
      name,
      "array pair make_pair tuple make_tuple tie get complex optional span swap exchange min max "
      "minmax clamp gcd lcm lerp midpoint popcount sort reverse copy copy_n fill fill_n iota "
      "accumulate inner_product partial_sum transform for_each find find_if count count_if "
      "min_element max_element lower_bound upper_bound binary_search");
  if (!is_constexpr &&
      !is_standard_one_of(name,
                          "vector function map set unordered_map __cxx11::basic_string "
                          "mersenne_twister_engine linear_congruential_engine")) {
    return;
  }
  if (is_library_name(qualified_name(symbol_at(call - 1).name)) || !is_user_call(call)) return;
  Finding finding{
      text({run.operation.name, " uses ", name.ends_with("string") ? "std::string" : name}),
      {run.place(current_site())},
      "The standard library is host code: nvcc refuses it, or warns and builds a kernel that does "
      "not work. Use Kokkos::min, Kokkos::max, Kokkos::Array, Kokkos::pair, Kokkos::complex, a "
      "View and the like."};
  if (is_constexpr) {
    run.note_unportable(Kind::host_only_call, std::move(finding));
  } else {
    run.unannotated_call = std::move(finding);
  }
}

std::optional<Finding> judge_own_call(const KernelRun& run, std::string_view mangled) {
  // The compiler writes constructors, destructors, assignments and comparisons of its own, and GCC
  // drops the annotation of a mutable lambda.
  if (contains_any(mangled, {"C1E", "C2E", "C1I", "C2I", "CI1", "CI2", "D0E", "D1E", "D2E", "aSE",
                             "eqE", "ssE", "ENUl", "_FUN", "_cvP"}) ||
      !is_written_in_host_code(mangled)) {
    return {};
  }
  if (demangle(mangled).find("}::operator()") != std::string::npos) {
    return Finding{text({run.operation.name, " runs a lambda that is not marked KOKKOS_LAMBDA"}),
                   {run.place(current_site())},
                   "nvcc compiles a plain lambda for the host alone, and refuses this. Write "
                   "KOKKOS_LAMBDA in place of [=] or [&]."};
  }
  return Finding{text({run.operation.name, " calls ", short_name(mangled),
                       ", which is not marked KOKKOS_FUNCTION"}),
                 {run.place(current_site())},
                 "nvcc compiles such a function for the host alone, and refuses the call. Put "
                 "KOKKOS_INLINE_FUNCTION or KOKKOS_FUNCTION in front of it."};
}

void note_entry(Address function, Address call) {
  const RuntimeScope scope;
  auto& functions = the<Functions>();
  if (scope.before() == Mode::host) {
    slot_of(seen_on_host, function) = function;
    functions.run_on_host.insert(function);
    return;
  }
  slot_of(seen_in_kernel, call) = call ^ function;
  KernelRun& run = *running_kernel;
  if (!settings().checks_annotations || run.unannotated_call) return;
  if (!functions.judged_calls.insert(call ^ (function << 20U)).second) return;
  const std::string_view mangled = symbol_at(function).name;
  if (const std::string name = qualified_name(mangled); is_library_name(name)) {
    judge_standard_call(run, name, call);
  } else {
    run.unannotated_call = judge_own_call(run, mangled);
  }
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" void __cyg_profile_func_enter(void* function, void* call) {
  const Mode mode = this_thread.mode;
  if (mode == Mode::runtime) return;
  const Address callee = address_of(function);
  const bool is_known =
      mode == Mode::host ? slot_of(seen_on_host, callee) == callee
                         : slot_of(seen_in_kernel, address_of(call)) == (address_of(call) ^ callee);
  if (!is_known) note_entry(callee, address_of(call));
}

extern "C" void __cyg_profile_func_exit(void* /*function*/, void* /*call*/) {}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

}  // namespace dojo::sim::detail
