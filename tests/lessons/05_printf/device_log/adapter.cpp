#include "adapter.hpp"

// The second macro lets its argument expand before the first quotes it.
#define DOJO_QUOTE(...) #__VA_ARGS__
#define DOJO_QUOTE_EXPANSION(...) DOJO_QUOTE(__VA_ARGS__)

// The answer is included twice, first with its switch on and then with it off.
#undef DEVICE_LOG_ENABLED
#define DEVICE_LOG_ENABLED 1
#include <device_log.hpp>

namespace answer {

using LogRange = Kokkos::RangePolicy<dojo::Exec>;

void log_while_on(Kokkos::View<const int*, dojo::Exec> values,
                  Kokkos::View<int*, dojo::Exec> evaluations) {
  Kokkos::parallel_for(
      "log_while_on", LogRange(0, values.size()), KOKKOS_LAMBDA(int i) {
        // Captured here, since nvcc allows no first capture inside an answer's `if constexpr`.
        [[maybe_unused]] int& count = evaluations(i);
        const int value = values(i);
        if (value > 0)
          DEVICE_LOG("element %d is %d", i, (++count, value));
        else
          DEVICE_LOG("not positive");
      });
}

int log_from_host() {
  DEVICE_LOG("on the host");
  return __LINE__ - 1;
}

const char* expansion_while_on() { return DOJO_QUOTE_EXPANSION(DEVICE_LOG("%d", 1);); }

}  // namespace answer

#undef DEVICE_LOG_ENABLED
#define DEVICE_LOG_ENABLED 0
#include <device_log.hpp>  // NOLINT(readability-duplicate-include)

const char* answer::expansion_while_off() { return DOJO_QUOTE_EXPANSION(DEVICE_LOG("%d", 1);); }

void answer::log_while_off(Kokkos::View<const int*, dojo::Exec> values,
                           Kokkos::View<int*, dojo::Exec> evaluations) {
  Kokkos::parallel_for(
      "log_while_off", LogRange(0, values.size()), KOKKOS_LAMBDA(int i) {
        int& count = evaluations(i);
        const int value = values(i);
        if (value > 0)
          DEVICE_LOG("element %d is %d", i, (++count, value));
        else
          count = -1;
      });
}
