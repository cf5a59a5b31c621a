/// @file
/// A host array that lends itself to the device, and copies only when it must.
#pragma once
#include <Kokkos_Core.hpp>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

/// Where a View is going to be used.
enum class Side { host, device };

/// Adds @p count stars to @p T.
template <class T, int count>
struct WithStars {
  using type = typename WithStars<T*, count - 1>::type;  ///< `double**` for double and 2.
};

/// The end of the recursion.
template <class T>
struct WithStars<T, 0> {
  using type = T;  ///< No further star.
};

/// An array of rank 1 to 4, stored in C order, that knows which side has its newest values.
///
/// Say what you are going to do by asking for view_ro(), view_wo() or view_rw(). The View is good
/// until the next request for the other side, or the next resize(). Any array can be seen at rank
/// 1, which flattens it. Any other rank but its own throws std::invalid_argument, and changes
/// nothing.
///
/// Device memory is allocated at the first request for it. Where kernels on @p ExecSpace can use
/// host memory, both sides are the same memory: nothing more is allocated, and nothing is copied.
///
/// The Views may be used on any instance, so a copy first waits for all of them.
template <class T, class ExecSpace>
class TrackedArray {
 public:
  /// The extents, one for each dimension.
  using Shape = std::vector<std::size_t>;

  /// What the array lends out. @p Value is T, or const T.
  template <class Value, Side side, int view_rank>
  using ArrayView = Kokkos::View<
      typename WithStars<Value, view_rank>::type, Kokkos::LayoutRight,
      std::conditional_t<side == Side::host, Kokkos::HostSpace, typename ExecSpace::memory_space>,
      Kokkos::MemoryUnmanaged>;

  /// Task 1. An array of zeros. @p label names its device memory.
  /// @throws std::invalid_argument unless @p shape has 1 to 4 extents.
  TrackedArray(std::string label, Shape shape)
      : label_(std::move(label)), shape_(std::move(shape)) {
    // TODO: check the shape, and size `host_`.
  }

  /// Not copyable: a copy would share the device memory, and not the knowledge of what is in it.
  TrackedArray(const TrackedArray&) = delete;
  /// Likewise.
  TrackedArray& operator=(const TrackedArray&) = delete;

  /// The extents.
  [[nodiscard]] const Shape& shape() const { return shape_; }

  /// The number of elements.
  [[nodiscard]] std::size_t size() const { return host_.size(); }

  /// Tasks 1 to 3. To read: a View of const with the newest values. Copies only if @p side is
  /// stale.
  template <Side side, int view_rank = 1>
  ArrayView<const T, side, view_rank> view_ro() {
    return {};  // TODO
  }

  /// Tasks 1 and 3. To read and write: copies if @p side is stale, and makes the other side stale.
  template <Side side, int view_rank = 1>
  ArrayView<T, side, view_rank> view_rw() {
    return {};  // TODO
  }

  /// Tasks 1 and 4. To overwrite every element: never copies, and makes the other side stale.
  template <Side side, int view_rank = 1>
  ArrayView<T, side, view_rank> view_wo() {
    return {};  // TODO
  }

  /// Task 5. Takes on @p shape. In flat order the newest values stay, and new elements are zero.
  ///
  /// If the size stays the same, nothing is allocated or copied, now or later because of this. If
  /// not, the device memory is made again, but only at the next request for it.
  /// @throws std::invalid_argument, and changes nothing, unless @p shape has 1 to 4 extents.
  void resize([[maybe_unused]] const Shape& shape) {
    // TODO (about 8 lines).
  }

 private:
  // Asked of the kernels: on some GPUs the host can read their memory, and not they the host's.
  static constexpr bool separate_memory =
      !Kokkos::SpaceAccessibility<ExecSpace, Kokkos::HostSpace>::accessible;

  std::string label_;
  Shape shape_;
  std::vector<T> host_;
  // TODO: the device memory, the record of which side is stale, and helpers of your own.
};

/// Task 6. Moves each temperature towards its target, with a kernel on @p exec:
/// `change = rate * (target - temperature)`, and then `temperature += change`.
///
/// The three arrays have the same size, and any shapes. Ask for each in the way that causes the
/// fewest transfers, now and later.
template <class ExecSpace>
void relax([[maybe_unused]] const ExecSpace& exec, [[maybe_unused]] double rate,
           [[maybe_unused]] TrackedArray<double, ExecSpace>& target,
           [[maybe_unused]] TrackedArray<double, ExecSpace>& temperature,
           [[maybe_unused]] TrackedArray<double, ExecSpace>& change) {
  // TODO (about 8 lines).
}
