// Library functions that the linker's --wrap sends here first. Instrumentation.cmake lists them.
#include <cstdarg>
#include <cstdio>
#include <cstdlib>

#include "detection/hooks.hpp"
#include "detection/host_only.hpp"
#include "detection/kernel_heap.hpp"
#include "reporting/report.hpp"
#include "scheduling/printing.hpp"

namespace dojo::sim::detail {
namespace {

constexpr const char* print_advice = "A GPU has no streams or files. Use Kokkos::printf.";
constexpr const char* random_advice =
    "A GPU cannot call the C library. Draw from a Kokkos::Random_XorShift64_Pool.";
constexpr const char* exit_advice = "A GPU has neither exceptions nor exit. Use Kokkos::abort.";

void refuse_in_kernel(const char* what, const char* advice) {
  if (this_thread.mode == Mode::kernel) fail_host_only(what, advice);
}

void check_release(void* block, std::size_t bytes) {
  if (this_thread.mode != Mode::host || block == nullptr) return;
  if (needs_check(address_of(block), bytes, true)) check_host_release({address_of(block), bytes});
}

int print_plainly(const char* format, va_list arguments) {
  const ModeScope mode(Mode::runtime);
  KernelRun& run = *running_kernel;
  object_to(Kind::host_only_call,
            {run.operation.name + " called printf",
             {run.place(current_site())},
             "CUDA has it, but SYCL refuses to compile this. Use Kokkos::printf."});
  print_in_kernel(run, format, arguments);
  return 0;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses,readability-identifier-naming)
#define DOJO_SIM_HOST_ONLY(RESULT, NAME, PARAMETERS, ARGUMENTS, WHAT, ADVICE) \
  RESULT __real_##NAME PARAMETERS;                                            \
  RESULT __wrap_##NAME PARAMETERS {                                           \
    refuse_in_kernel(WHAT, ADVICE);                                           \
    return __real_##NAME ARGUMENTS;                                           \
  }

#define DOJO_SIM_FORMATTED(NAME, PARAMETERS, ...)       \
  int __wrap_##NAME PARAMETERS {                        \
    refuse_in_kernel("called " #NAME, print_advice);    \
    va_list rest;                                       \
    va_start(rest, format);                             \
    const int length = std::v##NAME(__VA_ARGS__, rest); \
    va_end(rest);                                       \
    return length;                                      \
  }

#define DOJO_SIM_ALLOCATE(NAME, WHAT)                                  \
  void* __real_##NAME(std::size_t);                                    \
  void* __wrap_##NAME(std::size_t bytes) {                             \
    if (this_thread.mode != Mode::kernel) return __real_##NAME(bytes); \
    return allocate_in_kernel(bytes, WHAT, DOJO_SIM_CALLER());         \
  }

#define DOJO_SIM_RELEASE(NAME, PARAMETERS, ARGUMENTS, BYTES)            \
  void __real_##NAME PARAMETERS;                                        \
  void __wrap_##NAME PARAMETERS {                                       \
    if (this_thread.mode == Mode::kernel) return free_in_kernel(block); \
    check_release(block, BYTES);                                        \
    __real_##NAME ARGUMENTS;                                            \
  }

#define DOJO_SIM_COPY(HOOK, NAME)                            \
  void* HOOK(void* to, const void* from, std::size_t size) { \
    DOJO_SIM_CHECK(from, size, AccessKind::load);            \
    DOJO_SIM_CHECK(to, size, AccessKind::store);             \
    return __real_##NAME(to, from, size);                    \
  }

#define DOJO_SIM_FILL(HOOK)                          \
  void* HOOK(void* to, int byte, std::size_t size) { \
    DOJO_SIM_CHECK(to, size, AccessKind::fill);      \
    return __real_memset(to, byte, size);            \
  }

extern "C" {

void* __real_memcpy(void*, const void*, std::size_t);
void* __real_memmove(void*, const void*, std::size_t);
void* __real_memset(void*, int, std::size_t);
int __real_memcmp(const void*, const void*, std::size_t);
std::size_t __real_fwrite(const void*, std::size_t, std::size_t, std::FILE*);

DOJO_SIM_COPY(__wrap_memcpy, memcpy)
DOJO_SIM_COPY(__wrap_memmove, memmove)
DOJO_SIM_FILL(__wrap_memset)
// Clang's instrumentation has names of its own for these three.
DOJO_SIM_COPY(__tsan_memcpy, memcpy)
DOJO_SIM_COPY(__tsan_memmove, memmove)
DOJO_SIM_FILL(__tsan_memset)

int __wrap_memcmp(const void* a, const void* b, std::size_t size) {
  DOJO_SIM_CHECK(a, size, AccessKind::load);
  DOJO_SIM_CHECK(b, size, AccessKind::load);
  return __real_memcmp(a, b, size);
}

std::size_t __wrap_fwrite(const void* data, std::size_t size, std::size_t count, std::FILE* file) {
  refuse_in_kernel("wrote to a C stream", print_advice);
  DOJO_SIM_CHECK(data, size * count, AccessKind::load);
  return __real_fwrite(data, size, count, file);
}

int __wrap_printf(const char* format, ...) {
  va_list rest;
  va_start(rest, format);
  const int length =
      this_thread.mode == Mode::kernel ? print_plainly(format, rest) : std::vprintf(format, rest);
  va_end(rest);
  return length;
}

// The compiler turns a simple printf into one of these two.
int __real_puts(const char*);
int __wrap_puts(const char* line) {
  return this_thread.mode == Mode::kernel ? __wrap_printf("%s\n", line) : __real_puts(line);
}

int __real_putchar(int);
int __wrap_putchar(int c) {
  return this_thread.mode == Mode::kernel ? __wrap_printf("%c", c) : __real_putchar(c);
}

DOJO_SIM_FORMATTED(fprintf, (std::FILE * file, const char* format, ...), file, format)
DOJO_SIM_FORMATTED(sprintf, (char* out, const char* format, ...), out, format)
DOJO_SIM_FORMATTED(snprintf, (char* out, std::size_t size, const char* format, ...), out, size,
                   format)

DOJO_SIM_HOST_ONLY(int, fputs, (const char* s, std::FILE* f), (s, f), "wrote to a C stream",
                   print_advice)
DOJO_SIM_HOST_ONLY(int, fputc, (int c, std::FILE* f), (c, f), "wrote to a C stream", print_advice)
DOJO_SIM_HOST_ONLY(int, fflush, (std::FILE * f), (f), "called fflush", print_advice)

DOJO_SIM_ALLOCATE(malloc, "called malloc")
DOJO_SIM_ALLOCATE(_Znwm, "allocated with new")
DOJO_SIM_ALLOCATE(_Znam, "allocated with new[]")
DOJO_SIM_HOST_ONLY(void*, calloc, (std::size_t n, std::size_t s), (n, s), "called calloc",
                   "A GPU cannot call it. Allocate a View before the launch.")
DOJO_SIM_RELEASE(free, (void* block), (block), 1)
DOJO_SIM_RELEASE(_ZdlPv, (void* block), (block), 1)
DOJO_SIM_RELEASE(_ZdaPv, (void* block), (block), 1)
DOJO_SIM_RELEASE(_ZdlPvm, (void* block, std::size_t size), (block, size), size)
DOJO_SIM_RELEASE(_ZdaPvm, (void* block, std::size_t size), (block, size), size)

DOJO_SIM_HOST_ONLY(int, rand, (), (), "called rand", random_advice)
DOJO_SIM_HOST_ONLY(long, random, (), (), "called random", random_advice)
DOJO_SIM_HOST_ONLY(double, drand48, (), (), "called drand48", random_advice)
DOJO_SIM_HOST_ONLY(void, exit, (int status), (status), "called exit", exit_advice)
DOJO_SIM_HOST_ONLY(void*, __cxa_allocate_exception, (std::size_t n), (n), "threw an exception",
                   exit_advice)

/// Kokkos::Impl::host_abort, which would print a backtrace through Kokkos.
void __wrap__ZN6Kokkos4Impl10host_abortEPKc(const char* message) { report_abort(message); }

}  // extern "C"
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses,readability-identifier-naming)

}  // namespace dojo::sim::detail
