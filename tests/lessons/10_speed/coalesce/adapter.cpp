#include "adapter.hpp"

#include <coalesce.hpp>

namespace answer {

AnyTable make_table(int rows, int columns) {
  const ::Table<dojo::Exec> table(Kokkos::view_alloc(Kokkos::WithoutInitializing, "table"), rows,
                                  columns);
  return {table, [table](Kokkos::View<double*, dojo::Exec> norms) {
            ::row_norms<dojo::Exec>(table, norms);
          }};
}

}  // namespace answer
