// Kernel lambdas that only nvcc refuses.
#include "mistake.hpp"

namespace mistakes {

MISTAKE(kernel_lambdas_are_nested, "host-only call", "KOKKOS_LAMBDA stands inside another", "[&]") {
  const Ints out("out", n);
  Kokkos::parallel_for(
      "rows", Teams(1, Kokkos::AUTO), KOKKOS_LAMBDA(const Team& team) {
        const auto range = Kokkos::TeamThreadRange(team, n);
        if (repaired) return Kokkos::parallel_for(range, [&](auto i) { out(i) = 1; });
        Kokkos::parallel_for(range, KOKKOS_LAMBDA(int i) { out(i) = 1; });  // here
      });
  return element(out, 5) == 1;
}

template <class View>
auto fill_with_deduced_result(View out) {
  Kokkos::parallel_for(Range(0, n), KOKKOS_LAMBDA(int i) { out(i) = 1; });  // here
  return out;
}

/// Neither a trailing return type, an `auto` parameter nor a plain lambda around it does harm.
template <class View>
auto fill_with_written_result(View out, auto value) -> View {
  Kokkos::parallel_for(Range(0, n), KOKKOS_LAMBDA(int i) { out(i) = 0; });
  const auto fill = [&](int count) {
    const View copy = out;
    const int number = value(1);
    Kokkos::parallel_for(Range(0, count), KOKKOS_LAMBDA(int i) { copy(i) = number; });
  };
  fill(n);
  return out;
}

MISTAKE(kernel_in_a_function_that_returns_auto, "host-only call", "returns auto") {
  const Ints out("out", n);
  if (!repaired) return element(fill_with_deduced_result(out), 5) == 1;
  return element(fill_with_written_result(out, [](auto number) { return number; }), 5) == 1;
}

MISTAKE(kernel_has_an_auto_parameter, "host-only call",
        "kernel \"count\" is a lambda with an auto") {
  int total = 0;
  const auto generic = KOKKOS_LAMBDA(auto, int& sum) { ++sum; };
  const auto plain = KOKKOS_LAMBDA(int, int& sum) { ++sum; };
  if (!repaired) Kokkos::parallel_reduce("count", Range(0, n), generic, total);  // here
  if (repaired) Kokkos::parallel_reduce("count", Range(0, n), plain, total);
  return total == n;
}

#ifndef __clang__
MISTAKE(kernel_in_a_generic_lambda, "host-only call", "in a lambda with an auto parameter") {
  const auto launch = [](auto count) {
    Kokkos::parallel_for(Range(0, count), KOKKOS_LAMBDA(int){});  // here
  };
  if (!repaired) launch(n);
  return true;
}
#endif

}  // namespace mistakes
