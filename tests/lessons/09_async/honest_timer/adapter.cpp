#include "adapter.hpp"

#include <honest_timer.hpp>

namespace answer {

double seconds_per_call(const dojo::Exec& exec, const std::function<void()>& work, int repeats) {
  return ::seconds_per_call<ModelTimer>(exec, work, repeats);
}

}  // namespace answer
