#include "adapter.hpp"

#include <type_traits>
#include <wrap_pointer.hpp>

namespace {

template <class View>
answer::Wrapped describe_wrapped(const View& view) {
  constexpr bool matrix = View::rank() == 2 && std::is_same_v<typename View::value_type, double>;
  constexpr bool given_memory = std::is_same_v<typename View::memory_space, dojo::Memory>;
  answer::Wrapped wrapped{matrix, given_memory, {}};
  if constexpr (matrix && given_memory) wrapped.view = view;
  return wrapped;
}

}  // namespace

answer::Wrapped answer::wrap_pointer(double* data, int rows, int columns) {
  return describe_wrapped(::wrap_pointer<dojo::Exec>(data, rows, columns));
}
