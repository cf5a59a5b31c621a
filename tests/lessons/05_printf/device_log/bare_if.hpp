/// @file
/// A wrong answer: not a whole statement.
#include <Kokkos_Core.hpp>

#undef DEVICE_LOG
/// Ends in an open `if`.
#define DEVICE_LOG(format, ...) \
  if (DEVICE_LOG_ENABLED)       \
  Kokkos::printf("[line %d] " format "\n", __LINE__ __VA_OPT__(, ) __VA_ARGS__)
