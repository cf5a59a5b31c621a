// The counters' public functions. This is an object file of its own, so that only a program which
// calls them pays for the counting of transactions.
#include "reporting/counting.hpp"

namespace dojo::sim {
namespace {

[[maybe_unused]] const bool is_linked = detail::are_counters_read = true;

}  // namespace

Counters counters() {
  const detail::RuntimeScope scope;
  return detail::counts;
}

void reset_counters() {
  const detail::RuntimeScope scope;
  detail::counts = {};
}

}  // namespace dojo::sim
