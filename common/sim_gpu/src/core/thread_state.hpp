/// @file
/// Whose code a thread is running, which decides how its loads and stores are judged.
#pragma once

#include <cstddef>
#include <cstdint>
#include <mutex>

namespace dojo::sim::detail {

using Address = std::uintptr_t;  ///< An address as a number.

/// Returns @p pointer as a number.
inline Address address_of(const volatile void* pointer) {
  return reinterpret_cast<Address>(pointer);
}

/// Returns @p address as a pointer.
template <class Pointee = void>
Pointee* pointer_to(Address address) {
  return reinterpret_cast<Pointee*>(address);  // NOLINT(performance-no-int-to-ptr)
}

/// A run of bytes.
struct Span {
  Address begin = 0;     ///< The first byte.
  std::size_t size = 0;  ///< How many.

  /// One past the last byte.
  [[nodiscard]] Address end() const { return begin + size; }
  /// Whether @p address lies inside.
  [[nodiscard]] bool contains(Address address) const { return address - begin < size; }
  /// Whether all of @p other lies inside.
  [[nodiscard]] bool covers(Span other) const {
    return other.begin >= begin && other.end() <= end();
  }
  /// Whether the two have a byte in common.
  [[nodiscard]] bool overlaps(Span other) const {
    return other.begin < end() && begin < other.end();
  }
};

/// The kinds of code. The linker may give SimGpu's own code an instrumented copy of a standard
/// function, so the hooks ignore whatever happens in `runtime` mode.
enum class Mode : std::uint8_t { host, kernel, runtime };

/// What the hooks need at once.
struct ThreadState {
  Mode mode = Mode::host;  ///< Whose code runs.
  Span stack;              ///< The running kernel thread's stack.
  Span arguments;          ///< The running kernel's functor and partial results.
  Span partials;           ///< The latter alone, since the functor is not to be written.
};

/// The calling thread's state.
[[gnu::tls_model("initial-exec")]] inline constinit thread_local ThreadState this_thread;

/// Sets the calling thread's mode for a while.
class ModeScope {
 public:
  /// Switches to @p mode.
  explicit ModeScope(Mode mode) : before_(this_thread.mode) { this_thread.mode = mode; }
  ~ModeScope() { this_thread.mode = before_; }
  ModeScope(const ModeScope&) = delete;
  ModeScope& operator=(const ModeScope&) = delete;

  /// The mode that will be restored.
  [[nodiscard]] Mode before() const { return before_; }

 private:
  Mode before_;
};

/// Enters SimGpu from host code. One thread at a time is inside, and kernels run while it is.
class RuntimeScope : public ModeScope {
 public:
  RuntimeScope() : ModeScope(Mode::runtime), lock_(mutex) {}

 private:
  static inline std::recursive_mutex mutex;
  std::lock_guard<std::recursive_mutex> lock_;
};

/// Returns the one object of a type. It is never destroyed: hooks run until the process ends.
template <class State>
State& the() {
  static auto* const state = new State();
  return *state;
}

}  // namespace dojo::sim::detail
