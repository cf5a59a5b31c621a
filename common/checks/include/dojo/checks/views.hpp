/// @file
/// Fills and reads Views of any rank, layout and space.
///
/// Values are listed in index order, the last index running fastest, whatever the layout. The data
/// moves as bytes through compiled code: `Kokkos::deep_copy` would cost each check seconds to
/// build.
#pragma once
#include <cstddef>
#include <dojo/backend.hpp>
#include <string>
#include <type_traits>
#include <vector>

namespace dojo::check {

/// A View in the memory of the backend under test.
template <class DataType, class... Layout>
using DeviceView = Kokkos::View<DataType, Layout..., Exec>;

/// Whether the backend has memory that the host cannot touch.
inline constexpr bool separate_memory =
    !Kokkos::SpaceAccessibility<Kokkos::HostSpace, Memory>::accessible;

namespace detail {

struct Elements {
  const void* data;
  std::size_t element_size;
  bool host_accessible;
  std::vector<std::size_t> extents;
  std::vector<std::size_t> strides;
};

void gather(const Elements& from, void* to);
void scatter(const void* from, std::size_t count, const Elements& to);

template <class View>
Elements elements_of(const View& view) {
  using Access = Kokkos::SpaceAccessibility<Kokkos::HostSpace, typename View::memory_space>;
  Elements elements{view.data(), sizeof(typename View::value_type), Access::accessible, {}, {}};
  if constexpr (View::rank() > 0) {
    for (std::size_t axis = 0; axis < View::rank(); ++axis) {
      elements.extents.push_back(view.extent(axis));
      elements.strides.push_back(view.stride(axis));
    }
  }
  return elements;
}

}  // namespace detail

/// The elements of @p view, after a fence.
template <class View>
std::vector<typename View::non_const_value_type> values_of(const View& view) {
  std::vector<typename View::non_const_value_type> values(view.data() ? view.size() : 0);
  if (!values.empty()) detail::gather(detail::elements_of(view), values.data());
  return values;
}

/// Writes @p values, one for each element, into @p view.
template <class View>
void fill(const View& view, const std::vector<typename View::non_const_value_type>& values) {
  detail::scatter(values.data(), values.size(), detail::elements_of(view));
}

/// A new View with the given run-time @p extents that holds @p values.
template <class View, class... Extents>
View filled(const std::string& label,
            const std::vector<typename View::non_const_value_type>& values, Extents... extents) {
  View view(Kokkos::view_alloc(Kokkos::WithoutInitializing, label), extents...);
  fill(view, values);
  return view;
}

/// A new rank-1 View on the device that holds @p values.
template <class T>
DeviceView<T*> on_device(const std::string& label, const std::vector<T>& values) {
  return filled<DeviceView<T*>>(label, values, values.size());
}

}  // namespace dojo::check
