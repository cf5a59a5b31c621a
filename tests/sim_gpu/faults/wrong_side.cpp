#include <cstring>
#include <numeric>

#include "mistake.hpp"

namespace mistakes {

MISTAKE(host_indexes_a_matrix, "wrong side", "the device View \"grid\" at (2, 3)") {
  const Matrix grid("grid", 4, 5);
  if (repaired) return Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), grid)(2, 3) == 0;
  return grid(2, 3) == 0;  // here
}

MISTAKE(host_sums_through_data, "wrong side", "host code read the device View \"values\"") {
  const Ints values = iota();
  const auto mirror = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), values);
  const int* data = repaired ? mirror.data() : values.data();
  return std::accumulate(data, data + n, 0) == 4950;  // here
}

MISTAKE(host_copies_into_data, "wrong side", "host code wrote to the device View \"target\"") {
  const Ints target("target", n);
  std::vector<int> source(n, 3);
  if (repaired) Kokkos::deep_copy(target, HostInts(source.data(), n));
  if (!repaired) std::memcpy(target.data(), source.data(), source.size() * sizeof(int));  // here
  return element(target, 9) == 3;
}

MISTAKE(device_pointer_in_a_host_view, "wrong side", "host code read the device View \"values\"") {
  const Ints values = iota();
  const HostInts host("host", n);
  if (repaired) Kokkos::deep_copy(host, Ints(values.data(), n));
  if (!repaired) Kokkos::deep_copy(host, HostInts(values.data(), n));  // here
  return host(5) == 5;
}

MISTAKE(host_kernel_gets_a_default_view, "wrong side", "kernel \"fill\" ran on the host") {
  const Kokkos::View<int*> out("out", n);
  const auto fill = KOKKOS_LAMBDA(int i) { out(i) = 1; };  // here
  using OnHost = Kokkos::RangePolicy<Kokkos::DefaultHostExecutionSpace>;
  repaired ? Kokkos::parallel_for("fill", n, fill)
           : Kokkos::parallel_for("fill", OnHost(0, n), fill);
  return element(out, 9) == 1;
}

template <class View>
bool fill_and_sum(View out) {
  int sum = 0;
  const auto body = KOKKOS_LAMBDA(int i, int& part) {
    part += out(i) = 1;  // here
  };
  Kokkos::parallel_reduce("fill", n, body, sum);
  return sum == n;
}

MISTAKE(default_kernel_gets_a_host_view, "wrong side", "the host View \"out\"", "the default one") {
  return repaired ? fill_and_sum(Kokkos::View<int*>("out", n)) : fill_and_sum(HostInts("out", n));
}

MISTAKE(host_indexes_a_default_view, "wrong side", "the device View \"squares\" at (5)") {
  const Kokkos::View<int*> squares("squares", n);
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { squares(i) = i * i; });
  if (!repaired) return squares(5) == 25;  // here
  return element(squares, 5) == 25;
}

MISTAKE(host_reads_the_shared_space_at_once, "too early", "the shared View \"out\"") {
  const Kokkos::View<int*, Kokkos::SharedSpace> out("out", n);
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { out(i) = i; });
  if (repaired) Kokkos::fence();
  return out(5) == 5;  // here
}

KOKKOS_INLINE_FUNCTION int one(bool on_both_sides) {
  int result = 0;
  KOKKOS_IF_ON_HOST((result = 1;))  // here
  if (on_both_sides) KOKKOS_IF_ON_DEVICE((result = 1;))
  return result;
}

MISTAKE(work_stands_in_the_hosts_branch, "likely cause of the failure", "KOKKOS_IF_ON_HOST") {
  const Ints out("out", n);
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { out(i) = one(repaired); });
  return element(out, 5) == 1 && one(false) == 1;
}

MISTAKE(kernel_captures_a_vector, "wrong side", "kernel \"copy\" read host memory") {
  const std::vector<int> host(n, 5);
  const Ints values = iota();
  const Ints out("out", n);
  Kokkos::parallel_for(
      "copy", Range(0, n), KOKKOS_LAMBDA(int i) {
        out(i) = repaired ? values(i) : host[i];  // here
      });
  return element(out, 5) == 5;
}

MISTAKE(kernel_captures_by_reference, "wrong side", "kernel \"fill\"", "the host's stack") {
  const Ints out("out", n);
  const auto by_reference = [&](int i) { out(i) = 1; };  // here
  if (!repaired) Kokkos::parallel_for("fill", Range(0, n), by_reference);
  if (repaired) Kokkos::parallel_for("fill", Range(0, n), KOKKOS_LAMBDA(int i) { out(i) = 1; });
  return element(out, 5) == 1;
}

int global_offset = 7;

MISTAKE(kernel_reads_a_global, "wrong side", "variable \"mistakes::global_offset\"") {
  const Ints out("out", n);
  const int offset = global_offset;
  Kokkos::parallel_for(
      "shift", Range(0, n), KOKKOS_LAMBDA(int i) {
        out(i) = repaired ? offset : global_offset;  // here
      });
  return element(out, 5) == 7;
}

struct Rule {
  virtual ~Rule() = default;
  [[nodiscard]] KOKKOS_FUNCTION virtual int value() const { return 4; }
};

MISTAKE(kernel_calls_a_host_object, "wrong side", "kernel \"apply\" read host memory") {
  const auto owner = std::make_unique<Rule>();
  const Rule* rule = owner.get();
  const int value = rule->value();
  const Ints out("out", n);
  Kokkos::parallel_for(
      "apply", Range(0, n), KOKKOS_LAMBDA(int i) {
        out(i) = repaired ? value : rule->value();  // here
      });
  return element(out, 5) == 4;
}

KOKKOS_INLINE_FUNCTION int value_of(const Rule& rule) { return rule.value(); }  // here

MISTAKE(kernel_calls_a_captured_object, "wrong side", "kernel \"apply\" makes a virtual call") {
  const Rule rule;
  const Ints out("out", n);
  Kokkos::parallel_for(
      "apply", Range(0, n), KOKKOS_LAMBDA(int i) {
        const Rule own = rule;
        out(i) = value_of(repaired ? own : rule);
      });
  return element(out, 5) == 4;
}

MISTAKE(kernel_calls_an_uploaded_object, "wrong side", "virtual call", "placement new") {
  const Kokkos::View<Rule*, Exec> rules("rules", n);
  Kokkos::deep_copy(rules, Kokkos::create_mirror_view(rules));
  const Ints out("out", n);
  Kokkos::parallel_for(
      "apply", Range(0, n), KOKKOS_LAMBDA(int i) {
        if (repaired) new (&rules(i)) Rule();
        out(i) = value_of(rules(i));
      });
  return element(out, 5) == 4;
}

KOKKOS_FUNCTION int doubled(int value) { return 2 * value; }
using Function = int (*)(int);

struct Step {
  Function function = nullptr;
  int offset = 0;
};

Function taken_by_a_kernel() {
  const Kokkos::View<Step> slot("slot");
  Kokkos::parallel_for(1, KOKKOS_LAMBDA(int) { slot().function = doubled; });
  return Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), slot)().function;
}

MISTAKE(kernel_captures_a_host_function, "wrong side", "a pointer that the host has taken") {
  const Function function = repaired ? taken_by_a_kernel() : doubled;
  const Ints out("out", n);
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { out(i) = function(i); });  // here
  return element(out, 5) == 10;
}

MISTAKE(kernel_calls_an_uploaded_function, "wrong side", "a pointer that the host has taken") {
  const Kokkos::View<Step*> steps("steps", 1);
  const auto mirror = Kokkos::create_mirror_view(steps);
  mirror(0) = {.function = doubled, .offset = 5};
  Kokkos::deep_copy(steps, mirror);
  const Ints out("out", n);
  Kokkos::parallel_for(
      n, KOKKOS_LAMBDA(int i) {
        const Function function = steps(0).function;
        out(i) = repaired ? steps(0).offset + i : function(i);  // here
      });
  Kokkos::deep_copy(mirror, steps);
  return element(out, 5) == mirror(0).function(5);
}

MISTAKE(kernel_prints_a_host_string, "wrong side", "kernel \"greet\" read") {
  const std::string name(40, ' ');
  const char* text = repaired ? "" : name.c_str();
  Kokkos::parallel_for(
      "greet", Range(0, 1), KOKKOS_LAMBDA(int) {
        Kokkos::printf("%s", text);  // here
      });
  Kokkos::fence();
  return true;
}

MISTAKE(result_is_said_to_be_on_the_device, "wrong side", "the result of kernel \"max\"") {
  int most = 0;
  const auto body = KOKKOS_LAMBDA(int i, int& high) { high = Kokkos::max(high, i); };
  using OnDevice = Kokkos::Max<int, Exec>;
  if (!repaired) Kokkos::parallel_reduce("max", Range(0, n), body, OnDevice(most));  // here
  if (repaired) Kokkos::parallel_reduce("max", Range(0, n), body, Kokkos::Max<int>(most));
  return most == n - 1;
}

}  // namespace mistakes
