/// @file
/// A wrong answer: silent when off, but not free.
#include <Kokkos_Core.hpp>

#undef DEVICE_LOG
/// Hands the arguments to a lambda, which tests the switch.
#define DEVICE_LOG(format, ...)                                                               \
  [](auto... arguments) {                                                                     \
    if (DEVICE_LOG_ENABLED) Kokkos::printf("[line %d] " format "\n", __LINE__, arguments...); \
  }(__VA_ARGS__)
