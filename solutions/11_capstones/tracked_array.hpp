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
    // STUB:     // TODO: check the shape, and size `host_`.
    // BEGIN SOLUTION
    host_.resize(size_of(shape_));
    // END SOLUTION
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
    // STUB:     return {};  // TODO
    // BEGIN SOLUTION
    check_rank(view_rank);
    refresh(side);
    return shaped<const T, side, view_rank>();
    // END SOLUTION
  }

  /// Tasks 1 and 3. To read and write: copies if @p side is stale, and makes the other side stale.
  template <Side side, int view_rank = 1>
  ArrayView<T, side, view_rank> view_rw() {
    // STUB:     return {};  // TODO
    // BEGIN SOLUTION
    check_rank(view_rank);
    refresh(side);
    return view_wo<side, view_rank>();
    // END SOLUTION
  }

  /// Tasks 1 and 4. To overwrite every element: never copies, and makes the other side stale.
  template <Side side, int view_rank = 1>
  ArrayView<T, side, view_rank> view_wo() {
    // STUB:     return {};  // TODO
    // BEGIN SOLUTION
    check_rank(view_rank);
    allocate(side);
    // The array never hears of the write itself, so it takes the request for the deed.
    stale_ = side == Side::host ? Stale::device : Stale::host;
    return shaped<T, side, view_rank>();
    // END SOLUTION
  }

  /// Task 5. Takes on @p shape. In flat order the newest values stay, and new elements are zero.
  ///
  /// If the size stays the same, nothing is allocated or copied, now or later because of this. If
  /// not, the device memory is made again, but only at the next request for it.
  /// @throws std::invalid_argument, and changes nothing, unless @p shape has 1 to 4 extents.
  void resize(/*maybe_unused*/ const Shape& shape) {
    // STUB:     // TODO (about 8 lines).
    // BEGIN SOLUTION
    const std::size_t new_size = size_of(shape);
    if (new_size != size()) {
      refresh(Side::host);  // The device may have the only copy of the newest values.
      host_.resize(new_size);
      device_ = {};
      stale_ = Stale::device;
    }
    shape_ = shape;
    // END SOLUTION
  }

 private:
  // Asked of the kernels: on some GPUs the host can read their memory, and not they the host's.
  static constexpr bool separate_memory =
      !Kokkos::SpaceAccessibility<ExecSpace, Kokkos::HostSpace>::accessible;

  // BEGIN SOLUTION
  // One value and not two flags, so that "both are stale" cannot be said.
  enum class Stale { neither, host, device };

  static std::size_t size_of(const Shape& shape) {
    if (shape.empty() || shape.size() > 4) {
      throw std::invalid_argument("A TrackedArray has rank 1 to 4, not " +
                                  std::to_string(shape.size()));
    }
    std::size_t size = 1;
    for (const std::size_t extent : shape) size *= extent;
    return size;
  }

  void check_rank(std::size_t view_rank) const {
    if (view_rank == 1 || view_rank == shape_.size()) return;
    throw std::invalid_argument(label_ + " has rank " + std::to_string(shape_.size()) +
                                ", and cannot be seen at rank " + std::to_string(view_rank));
  }

  void allocate(Side side) {
    if (!separate_memory || side == Side::host || device_.size() == size()) return;
    // Either a copy or the caller is about to write every element.
    device_ = Kokkos::View<T*, ExecSpace>(Kokkos::view_alloc(Kokkos::WithoutInitializing, label_),
                                          size());
  }

  void refresh(Side side) {
    allocate(side);
    if (stale_ != (side == Side::host ? Stale::host : Stale::device)) return;
    if constexpr (separate_memory) {
      // Given no instance, a copy waits for the kernels that use the array, on whichever instance.
      const Kokkos::View<T*, Kokkos::HostSpace> host(host_.data(), size());
      if (side == Side::host) {
        Kokkos::deep_copy(host, device_);
      } else {
        Kokkos::deep_copy(device_, host);
      }
    }
    stale_ = Stale::neither;
  }

  template <class Value, Side side, int view_rank>
  ArrayView<Value, side, view_rank> shaped() {
    using View = ArrayView<Value, side, view_rank>;
    Value* const data = separate_memory && side == Side::device ? device_.data() : host_.data();
    if constexpr (view_rank == 1) {
      return View(data, size());
    } else if constexpr (view_rank == 2) {
      return View(data, shape_[0], shape_[1]);
    } else if constexpr (view_rank == 3) {
      return View(data, shape_[0], shape_[1], shape_[2]);
    } else {
      return View(data, shape_[0], shape_[1], shape_[2], shape_[3]);
    }
  }

  // END SOLUTION
  std::string label_;
  Shape shape_;
  std::vector<T> host_;
  // STUB:   // TODO: the device memory, the record of which side is stale, and helpers of your own.
  // BEGIN SOLUTION
  Kokkos::View<T*, ExecSpace> device_;
  Stale stale_ = Stale::device;
  // END SOLUTION
};

/// Task 6. Moves each temperature towards its target, with a kernel on @p exec:
/// `change = rate * (target - temperature)`, and then `temperature += change`.
///
/// The three arrays have the same size, and any shapes. Ask for each in the way that causes the
/// fewest transfers, now and later.
template <class ExecSpace>
void relax(/*maybe_unused*/ const ExecSpace& exec, /*maybe_unused*/ double rate,
           /*maybe_unused*/ TrackedArray<double, ExecSpace>& target,
           /*maybe_unused*/ TrackedArray<double, ExecSpace>& temperature,
           /*maybe_unused*/ TrackedArray<double, ExecSpace>& change) {
  // STUB:   // TODO (about 8 lines).
  // BEGIN SOLUTION
  // The kernel captures the Views. The arrays themselves live on the host.
  const auto goal = target.template view_ro<Side::device>();
  const auto value = temperature.template view_rw<Side::device>();
  const auto step = change.template view_wo<Side::device>();
  Kokkos::parallel_for(
      "relax", Kokkos::RangePolicy<ExecSpace>(exec, 0, value.size()), KOKKOS_LAMBDA(std::size_t i) {
        step(i) = rate * (goal(i) - value(i));
        value(i) += step(i);
      });
  // END SOLUTION
}
