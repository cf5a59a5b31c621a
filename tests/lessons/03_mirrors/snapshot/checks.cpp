#include <dojo/backend.hpp>

namespace answer {

using Field = Kokkos::View<double**, dojo::Exec>;

Field::host_mirror_type snapshot(Field field)
    DOJO_ADAPTER({ return ::snapshot<dojo::Exec>(field); });

}  // namespace answer

#include <cstddef>
#include <dojo/checks.hpp>

using namespace dojo::check;

TEST(Snapshot, holds_the_field) {
  for (const std::size_t rows : sizes) {
    const std::size_t columns = random_int(2, 5);
    const auto expected = fine_doubles(rows * columns);
    const auto field = filled<answer::Field>("field", expected, rows, columns);
    const auto copy = answer::snapshot(field);
    DOJO_ASSERT(has_extents("The snapshot", copy, {rows, columns}));
    DOJO_ASSERT(same_values("field", field, expected)) << "Taking a snapshot should not change it.";
    DOJO_ASSERT(same_values("snapshot", copy, expected));
  }
}

TEST(Snapshot, stays_as_it_was) {
  const auto before = fine_doubles(35);
  const auto field = filled<answer::Field>("field", before, 5, 7);
  const auto first = answer::snapshot(field);
  DOJO_ASSERT(first.data() != field.data())
      << "The snapshot is the field itself, and changes with it. Where the host can already read "
         "a View, its mirror view is that same View.";
  DOJO_ASSERT(same_values("snapshot", first, before));
  fill(field, fine_doubles(35));
  answer::snapshot(field);
  DOJO_EXPECT(same_values("snapshot", first, before))
      << "It should keep its numbers when the field changes and another snapshot is taken.";
}

TEST(Snapshot, transfers_once) {
  const auto field = filled<answer::Field>("field", fine_doubles(35), 5, 7);
  DOJO_EXPECT(transferred_at_most(record([&] { answer::snapshot(field); }), 0, 1));
}
