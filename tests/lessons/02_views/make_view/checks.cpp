#include <cstddef>
#include <dojo/backend.hpp>
#include <string>
#include <type_traits>

namespace answer {

/// Facts about a View of whatever type the answer chose.
struct MadeView {
  std::size_t rank;
  std::size_t run_time_extents;
  bool holds_doubles;
  bool in_given_memory;
  std::string label;
  Kokkos::View<double**, Kokkos::LayoutStride, dojo::Memory> view;  ///< Only if its type fits.
};

template <class View>
MadeView describe_made(const View& view) {
  constexpr bool doubles = std::is_same_v<typename View::value_type, double>;
  constexpr bool given_memory = std::is_same_v<typename View::memory_space, dojo::Memory>;
  MadeView made{View::rank(), View::rank_dynamic(), doubles, given_memory, view.label(), {}};
  if constexpr (View::rank() == 2 && doubles && given_memory) made.view = view;
  return made;
}

MadeView make_grid(const std::string& label, int rows, int columns)
    DOJO_ADAPTER({ return describe_made(::make_grid<dojo::Exec>(label, rows, columns)); });
MadeView make_positions(const std::string& label, int particles)
    DOJO_ADAPTER({ return describe_made(::make_positions<dojo::Exec>(label, particles)); });

}  // namespace answer

#include <dojo/checks.hpp>
#include <vector>

using namespace dojo::check;

namespace {

void expect_new_matrix(const std::string& name, const answer::MadeView& made,
                       const std::string& label, std::size_t rows, std::size_t columns) {
  DOJO_ASSERT(made.rank == 2) << name << " has rank " << made.rank
                              << ", and should have rank 2: two indices.";
  DOJO_ASSERT(made.holds_doubles) << name << " should hold elements of type double.";
  DOJO_ASSERT(made.in_given_memory)
      << name << " is not in the memory of " << dojo::backend_name
      << ". A View that names no space lands in the default one's; name ExecSpace in its type.";
  DOJO_ASSERT(has_extents(name, made.view, {rows, columns}));
  DOJO_ASSERT(made.label == label) << name << " has the label \"" << made.label
                                   << "\", and was to be called \"" << label << "\".";
  DOJO_EXPECT(same_values(label, made.view, std::vector<double>(rows * columns)));
}

}  // namespace

TEST(MakeView, makes_a_grid) {
  const std::string label = "grid_" + std::to_string(random_int(1, 99));
  const int rows = random_int(4, 9);
  const int columns = random_int(10, 19);
  expect_new_matrix("make_grid's View", answer::make_grid(label, rows, columns), label, rows,
                    columns);
}

TEST(MakeView, makes_positions) {
  const std::string label = "positions_" + std::to_string(random_int(1, 99));
  const int particles = random_int(4, 99);
  expect_new_matrix("make_positions's View", answer::make_positions(label, particles), label,
                    particles, 3);
}

TEST(MakeView, fixes_the_three_at_compile_time) {
  const answer::MadeView made = answer::make_positions("positions", 7);
  DOJO_EXPECT(made.rank == 2 && made.run_time_extents == 1)
      << "make_positions's View should have one run-time extent (a star) and then one "
         "compile-time extent (a number in square brackets).";
}
