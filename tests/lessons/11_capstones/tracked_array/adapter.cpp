#include "adapter.hpp"

#include <tracked_array.hpp>
#include <type_traits>

namespace answer {
namespace {

using Array = ::TrackedArray<double, dojo::Exec>;

template <class View>
Lent lent(const View& view) {
  Lent facts{const_cast<double*>(view.data()), Extents(),
             std::is_const_v<typename View::value_type>};
  for (std::size_t axis = 0; axis < View::rank(); ++axis)
    facts.extents.push_back(view.extent(axis));
  return facts;
}

template <::Side side>
Lent flat_view(Array& array, Access access) {
  if (access == Access::ro) return lent(array.view_ro<side>());
  if (access == Access::wo) return lent(array.view_wo<side>());
  return lent(array.view_rw<side>());
}

// One kind of access for each rank: every further View type is paid for on each save.
template <::Side side>
Lent shaped_view(Array& array, int rank) {
  if (rank == 2) return lent(array.view_rw<side, 2>());
  if (rank == 3) return lent(array.view_ro<side, 3>());
  return lent(array.view_wo<side, 4>());
}

}  // namespace

struct Tracked::State {
  explicit State(const Extents& shape) : array("tracked", shape) {}
  Array array;
};

Tracked::Tracked(const Extents& shape) : state_(std::make_shared<State>(shape)) {}

Extents Tracked::shape() const { return state_->array.shape(); }

Lent Tracked::view(Access access, Where where) {
  return where == Where::host ? flat_view<::Side::host>(state_->array, access)
                              : flat_view<::Side::device>(state_->array, access);
}

Lent Tracked::view_of_rank(int rank, Where where) {
  return where == Where::host ? shaped_view<::Side::host>(state_->array, rank)
                              : shaped_view<::Side::device>(state_->array, rank);
}

void Tracked::resize(const Extents& shape) { state_->array.resize(shape); }

void Tracked::relax(const dojo::Exec& exec, double rate, Tracked& target, Tracked& temperature,
                    Tracked& change) {
  ::relax(exec, rate, target.state_->array, temperature.state_->array, change.state_->array);
}

}  // namespace answer
