#include "adapter.hpp"

#include <make_view.hpp>
#include <type_traits>

namespace {

template <class View>
answer::MadeView describe_made(const View& view) {
  constexpr bool doubles = std::is_same_v<typename View::value_type, double>;
  constexpr bool given_memory = std::is_same_v<typename View::memory_space, dojo::Memory>;
  answer::MadeView made{View::rank(), View::rank_dynamic(), doubles,
                        given_memory, view.label(),         {}};
  if constexpr (View::rank() == 2 && doubles && given_memory) made.view = view;
  return made;
}

}  // namespace

answer::MadeView answer::make_grid(const std::string& label, int rows, int columns) {
  return describe_made(::make_grid<dojo::Exec>(label, rows, columns));
}

answer::MadeView answer::make_positions(const std::string& label, int particles) {
  return describe_made(::make_positions<dojo::Exec>(label, particles));
}
