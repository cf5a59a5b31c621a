/// @file
/// A right answer in the style of `assert`.
#include <Kokkos_Core.hpp>

#undef DEVICE_LOG
#if DEVICE_LOG_ENABLED
/// Prints the line.
#define DEVICE_LOG(format, ...) \
  Kokkos::printf("[line %d] " format "\n", __LINE__ __VA_OPT__(, ) __VA_ARGS__)
#else
/// Drops its arguments.
#define DEVICE_LOG(...) static_cast<void>(0)
#endif
