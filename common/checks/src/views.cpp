#include <cstring>
#include <dojo/checks/views.hpp>
#include <stdexcept>

namespace dojo::check::detail {
namespace {

/// The byte offset of each element, in index order. The last is the greatest.
std::vector<std::size_t> byte_offsets(const Elements& elements) {
  std::vector<std::size_t> offsets{0};
  for (std::size_t axis = 0; axis < elements.extents.size(); ++axis) {
    std::vector<std::size_t> next;
    next.reserve(offsets.size() * elements.extents[axis]);
    for (const std::size_t base : offsets) {
      for (std::size_t i = 0; i < elements.extents[axis]; ++i) {
        next.push_back(base + i * elements.strides[axis] * elements.element_size);
      }
    }
    offsets = std::move(next);
  }
  return offsets;
}

template <class ToSpace, class FromSpace>
void copy_bytes(bool host_accessible, void* to, const void* from, std::size_t bytes) {
  Kokkos::fence("dojo::check");
  if (host_accessible) {
    std::memcpy(to, from, bytes);
  } else if constexpr (separate_memory) {
    Kokkos::deep_copy(Kokkos::View<char*, ToSpace>(static_cast<char*>(to), bytes),
                      Kokkos::View<const char*, FromSpace>(static_cast<const char*>(from), bytes));
  }
}

std::vector<char> read_span(const Elements& elements, std::size_t last_offset) {
  std::vector<char> span(last_offset + elements.element_size);
  copy_bytes<Kokkos::HostSpace, Memory>(elements.host_accessible, span.data(), elements.data,
                                        span.size());
  return span;
}

}  // namespace

void gather(const Elements& from, void* to) {
  const std::vector<std::size_t> offsets = byte_offsets(from);
  const std::vector<char> span = read_span(from, offsets.back());
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    std::memcpy(static_cast<char*>(to) + i * from.element_size, &span[offsets[i]],
                from.element_size);
  }
}

void scatter(const void* from, std::size_t count, const Elements& to) {
  const std::vector<std::size_t> offsets = byte_offsets(to);
  if (offsets.size() != count) {
    throw std::invalid_argument("A View of " + std::to_string(offsets.size()) +
                                " elements cannot be filled with " + std::to_string(count) +
                                " values");
  }
  if (count == 0) return;

  // What lies between the elements of a slice belongs to others, and must survive.
  const bool has_gaps = offsets.back() != (count - 1) * to.element_size;
  std::vector<char> span =
      has_gaps ? read_span(to, offsets.back()) : std::vector<char>(count * to.element_size);
  for (std::size_t i = 0; i < count; ++i) {
    std::memcpy(&span[offsets[i]], static_cast<const char*>(from) + i * to.element_size,
                to.element_size);
  }
  copy_bytes<Memory, Kokkos::HostSpace>(to.host_accessible, const_cast<void*>(to.data), span.data(),
                                        span.size());
}

}  // namespace dojo::check::detail
