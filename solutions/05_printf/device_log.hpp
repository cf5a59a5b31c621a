/// @file
/// A logging macro for kernels that costs nothing when it is off.
///
/// Like `<cassert>`, this header has no include guard: a file may include it again after changing
/// the switch, and the checks do. So keep it to macros.
#include <Kokkos_Core.hpp>

#ifndef DEVICE_LOG_ENABLED
/// The switch: 1 for on, 0 for off. Set it before including this header, or with `-D`.
#define DEVICE_LOG_ENABLED 0
#endif

#undef DEVICE_LOG
/// Logs one line, from a kernel or from the host. On line 42 of a file,
/// `DEVICE_LOG("cell %d", 7);` prints `[line 42] cell 7` and a newline.
///
/// - @p format is a string literal. Any number of arguments may follow it, or none.
/// - When on, it evaluates each argument once, and prints the whole line with one call.
/// - When off, it prints nothing and evaluates no argument.
/// - With its semicolon it is one statement, so it may stand between an `if` and its `else`.
/// - It holds no `if constexpr`, inside which CUDA's compiler lets a kernel capture nothing new.
// STUB: #define DEVICE_LOG(format, ...) static_cast<void>(0)
// STUB: // TODO: replace the definition above (about 6 lines).
// BEGIN SOLUTION
#define DEVICE_LOG(format, ...)                                                      \
  do {                                                                               \
    /* When off, the compiler still checks the call, and then removes it. */         \
    if (DEVICE_LOG_ENABLED) {                                                        \
      Kokkos::printf("[line %d] " format "\n", __LINE__ __VA_OPT__(, ) __VA_ARGS__); \
    }                                                                                \
  } while (false)
// END SOLUTION
