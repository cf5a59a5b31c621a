// Only the step is timed, so a version to compare with needs nothing else.
#include <heat_solver.hpp>

#include "adapter.hpp"

namespace answer {

void heat_step(const dojo::Exec& exec, const Field& now, const Field& next, double rx, double ry) {
  ::heat_step<dojo::Exec>(exec, now, next, rx, ry);
}

}  // namespace answer
