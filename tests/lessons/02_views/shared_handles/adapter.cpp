#include "adapter.hpp"

#include <shared_handles.hpp>
#include <type_traits>

answer::Numbers answer::back_up(Numbers values) { return ::back_up<dojo::Exec>(values); }

void answer::restore(Numbers values, Numbers backup) { ::restore<dojo::Exec>(values, backup); }

answer::Reader answer::read_only(Numbers values) {
  auto reader = ::read_only<dojo::Exec>(values);
  return {std::is_const_v<decltype(reader)::value_type>, reader};
}
