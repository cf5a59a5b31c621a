/// @file
/// Choose a backend by name at run time, as language bindings and input files must.
#pragma once
#include <Kokkos_Core.hpp>
#include <algorithm>
#include <cctype>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Each tag below stands for a backend, enabled or not. It has a member type `space`, the
// execution space, exactly where this build of Kokkos has enabled that backend.

/// One host thread.
struct SerialBackend {
  static constexpr const char* name = "Serial";  ///< What a user types.
#ifdef KOKKOS_ENABLE_SERIAL
  using space = Kokkos::Serial;  ///< Declared only where the backend is enabled.
#endif
};

/// Host threads, through OpenMP.
struct OpenMPBackend {
  static constexpr const char* name = "OpenMP";  ///< What a user types.
#ifdef KOKKOS_ENABLE_OPENMP
  using space = Kokkos::OpenMP;  ///< Declared only where the backend is enabled.
#endif
};

/// Host threads, through `std::thread`.
struct ThreadsBackend {
  static constexpr const char* name = "Threads";  ///< What a user types.
#ifdef KOKKOS_ENABLE_THREADS
  using space = Kokkos::Threads;  ///< Declared only where the backend is enabled.
#endif
};

/// NVIDIA GPUs.
struct CudaBackend {
  static constexpr const char* name = "Cuda";  ///< What a user types.
#ifdef KOKKOS_ENABLE_CUDA
  using space = Kokkos::Cuda;  ///< Declared only where the backend is enabled.
#endif
};

/// AMD GPUs.
struct HipBackend {
  static constexpr const char* name = "HIP";  ///< What a user types.
#ifdef KOKKOS_ENABLE_HIP
  using space = Kokkos::HIP;  ///< Declared only where the backend is enabled.
#endif
};

/// Intel GPUs, and other SYCL devices.
struct SyclBackend {
  static constexpr const char* name = "SYCL";  ///< What a user types.
#ifdef KOKKOS_ENABLE_SYCL
  using space = Kokkos::SYCL;  ///< Declared only where the backend is enabled.
#endif
};

/// Task 1. Whether @p Backend, which may be any tag and not only one of those above, has a `space`.
template <class Backend>
// STUB: inline constexpr bool is_available = false;  // TODO
// BEGIN SOLUTION
inline constexpr bool is_available = requires { typename Backend::space; };
// END SOLUTION

/// A list of tags. It holds no data: the list is its type.
template <class... Backends>
struct BackendList {};

/// Task 1. How many tags of a list, which may be empty, are available. It is known at compile time.
template <class... Backends>
constexpr int count_available(BackendList<Backends...> /*list*/) {
  // STUB:   return -1;  // TODO
  // BEGIN SOLUTION
  return (0 + ... + static_cast<int>(is_available<Backends>));
  // END SOLUTION
}

/// Every backend that the registry knows of, the same in every build.
using AllBackends =
    BackendList<SerialBackend, OpenMPBackend, ThreadsBackend, CudaBackend, HipBackend, SyclBackend>;

/// Task 5. Sets `y[i] += a * x[i]` with a kernel on @p exec. It is complete on return.
///
/// Each vector goes to the device at most once, and only @p y comes back.
/// @throws std::invalid_argument if the sizes differ.
template <class ExecSpace>
void axpy_on(/*maybe_unused*/ const ExecSpace& exec, /*maybe_unused*/ double a,
             /*maybe_unused*/ const std::vector<double>& x,
             /*maybe_unused*/ std::vector<double>& y) {
  // STUB:   // TODO: there, compute, and back (about 10 lines).
  // BEGIN SOLUTION
  if (x.size() != y.size()) throw std::invalid_argument("axpy: x and y differ in size");
  const Kokkos::View<const double*, Kokkos::HostSpace> host_x(x.data(), x.size());
  const Kokkos::View<double*, Kokkos::HostSpace> host_y(y.data(), y.size());
  // A mirror can be in any memory space. On a host backend these are the vectors themselves, and
  // nothing is copied.
  const typename ExecSpace::memory_space memory;
  const auto device_x = Kokkos::create_mirror_view_and_copy(memory, host_x, "x");
  const auto device_y = Kokkos::create_mirror_view_and_copy(memory, host_y, "y");
  Kokkos::parallel_for(
      "axpy", Kokkos::RangePolicy<ExecSpace>(exec, 0, y.size()),
      KOKKOS_LAMBDA(std::size_t i) { device_y(i) += a * device_x(i); });
  // Given no instance, the copy waits for the kernel, and the host waits for the copy.
  Kokkos::deep_copy(host_y, device_y);
  // END SOLUTION
}

/// An execution space instance whose type is hidden. Nothing of Kokkos's shows in this interface.
class AnySpace {
 public:
  /// Virtual, since a handle is owned through this interface.
  virtual ~AnySpace() = default;
  /// Kokkos's own name for the execution space.
  [[nodiscard]] virtual std::string name() const = 0;
  /// How many threads the instance can run at once.
  [[nodiscard]] virtual int concurrency() const = 0;
  /// Whether the host can read the memory of this space in place.
  [[nodiscard]] virtual bool host_can_read() const = 0;
  /// Runs axpy_on() here.
  virtual void axpy(double a, const std::vector<double>& x, std::vector<double>& y) const = 0;
};

/// Task 2. The AnySpace of the default instance of @p ExecSpace.
template <class ExecSpace>
class SpaceHandle final : public AnySpace {
 public:
  /// The name of @p ExecSpace.
  // STUB:   [[nodiscard]] std::string name() const override { return ""; }  // TODO
  // BEGIN SOLUTION
  [[nodiscard]] std::string name() const override { return ExecSpace::name(); }
  // END SOLUTION
  /// The concurrency of the instance.
  // STUB:   [[nodiscard]] int concurrency() const override { return 0; }  // TODO
  // BEGIN SOLUTION
  [[nodiscard]] int concurrency() const override { return exec_.concurrency(); }
  // END SOLUTION
  /// Whether the host can read the memory space of @p ExecSpace.
  // STUB:   [[nodiscard]] bool host_can_read() const override { return false; }  // TODO
  // BEGIN SOLUTION
  [[nodiscard]] bool host_can_read() const override {
    return Kokkos::SpaceAccessibility<Kokkos::DefaultHostExecutionSpace,
                                      typename ExecSpace::memory_space>::accessible;
  }
  // END SOLUTION
  /// Runs axpy_on() on the instance.
  void axpy(double a, const std::vector<double>& x, std::vector<double>& y) const override {
    axpy_on(exec_, a, x, y);
  }

 private:
  ExecSpace exec_;
};

/// A new SpaceHandle. This function's address has the same type for every @p ExecSpace.
template <class ExecSpace>
std::unique_ptr<AnySpace> make_handle() {
  return std::make_unique<SpaceHandle<ExecSpace>>();
}

/// No backend has the name that was asked for. The cure is to spell it differently.
struct UnknownBackend : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

/// The backend is not enabled in this build. The cure is to build Kokkos differently.
struct DisabledBackend : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Whether @p a and @p b are equal apart from letter case.
inline bool same_name(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](unsigned char x, unsigned char y) {
    return std::tolower(x) == std::tolower(y);
  });
}

/// A run-time table of the backends that are enabled. It holds no instance of any, so it may be
/// made before Kokkos is initialised, and outlive it.
class SpaceRegistry {
 public:
  /// Task 3. Sorts @p Backends, in their order, into those that are available and the rest.
  template <class... Backends>
  explicit SpaceRegistry(BackendList<Backends...> /*list*/) {
    // STUB:     // TODO: fill `table_` and `disabled_`, with a helper of your own (about 10 lines).
    // BEGIN SOLUTION
    (add<Backends>(), ...);
    // END SOLUTION
  }

  /// The tag names of the backends that make() can make.
  [[nodiscard]] std::vector<std::string> available() const {
    std::vector<std::string> names;
    names.reserve(table_.size());
    for (const Entry& entry : table_) names.push_back(entry.name);
    return names;
  }

  /// The tag names of the others.
  [[nodiscard]] const std::vector<std::string>& disabled() const { return disabled_; }

  /// Task 4. An instance of the backend whose tag is called @p name, in any letter case.
  ///
  /// The message of either error holds @p name as it was given, and every available name.
  /// @throws DisabledBackend if the list has such a backend, but it is not available.
  /// @throws UnknownBackend if the list has none.
  [[nodiscard]] std::unique_ptr<AnySpace> make(/*maybe_unused*/ const std::string& name) const {
    // STUB:     // TODO: look the name up (about 10 lines).
    // STUB:     return nullptr;
    // BEGIN SOLUTION
    for (const Entry& entry : table_) {
      if (same_name(entry.name, name)) return entry.make();
    }
    std::string choices = "Available:";
    for (const Entry& entry : table_) choices += " " + entry.name;
    const auto matches = [&](const std::string& known) { return same_name(known, name); };
    if (std::any_of(disabled_.begin(), disabled_.end(), matches)) {
      throw DisabledBackend("This Kokkos was built without '" + name + "'. " + choices);
    }
    throw UnknownBackend("There is no backend called '" + name + "'. " + choices);
    // END SOLUTION
  }

 private:
  struct Entry {
    std::string name;
    std::unique_ptr<AnySpace> (*make)();
  };

  // BEGIN SOLUTION
  template <class Backend>
  void add() {
    // The branch that is not taken is not instantiated, so it may name a type that is missing.
    if constexpr (is_available<Backend>) {
      table_.push_back({Backend::name, &make_handle<typename Backend::space>});
    } else {
      disabled_.emplace_back(Backend::name);
    }
  }

  // END SOLUTION
  std::vector<Entry> table_;
  std::vector<std::string> disabled_;
};
