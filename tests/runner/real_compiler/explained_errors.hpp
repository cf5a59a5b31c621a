/// @file
/// The code of docs/compile_errors.md. Each namespace is named after a topic of that page.
///
/// As it stands, this file does not compile. The test keeps either one line that is marked as an
/// error, which must get that topic's explanation, or all that are marked as right, which must run.
#include <Kokkos_Core.hpp>
#include <Kokkos_DualView.hpp>
#include <vector>

// The page's columns of comments are aligned by hand.
// clang-format off

namespace missing_typename {
template <class ExecSpace>
void example() {
  Kokkos::View<double*, ExecSpace::memory_space> a;           // error
  Kokkos::View<double*, typename ExecSpace::memory_space> a;  // right
}
}  // namespace missing_typename

namespace missing_template {
template <class ExecSpace>
void example() {
  Kokkos::DualView<double*, ExecSpace> dual("dual", 100);
  dual.sync<ExecSpace>();           // error
  dual.template sync<ExecSpace>();  // right
}
}  // namespace missing_template

namespace assigning_across_spaces {
template <class ExecSpace>
void example() {
  Kokkos::View<double*, ExecSpace> device("device", 100);
  Kokkos::View<double*, Kokkos::HostSpace> host = device;                        // error
  auto host = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, device);  // right
}
}  // namespace assigning_across_spaces

namespace assigning_across_layouts {
template <class ExecSpace>
void example() {
  Kokkos::View<double**, Kokkos::LayoutLeft, ExecSpace> left("left", 3, 4);
  Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace> right("right", 3, 4);
  right = left;                    // error
  Kokkos::deep_copy(right, left);  // right
}
}  // namespace assigning_across_layouts

namespace writing_to_a_view_of_const {
template <class ExecSpace>
void example() {
  Kokkos::View<const double*, Kokkos::HostSpace> input =
      Kokkos::View<double*, Kokkos::HostSpace>("input", 100);
  input(0) = 1;                              // error
  auto copy = Kokkos::create_mirror(input);  // right: a new View of the same size
  Kokkos::deep_copy(copy, input);            // right
  copy(0) = 1;                               // right
}
}  // namespace writing_to_a_view_of_const

namespace wrapping_a_pointer_to_const {
template <class ExecSpace>
void example() {
  const std::vector<double> values(100);
  Kokkos::View<double*, Kokkos::HostSpace> wrapped(values.data(), values.size());        // error
  Kokkos::View<const double*, Kokkos::HostSpace> wrapped(values.data(), values.size());  // right
}
}  // namespace wrapping_a_pointer_to_const

namespace writing_to_a_captured_variable {
template <class ExecSpace>
void example() {
  const Kokkos::RangePolicy<ExecSpace> range(0, 100);
  Kokkos::View<double*, ExecSpace> x("x", 100);
  double sum = 0;
  Kokkos::parallel_for(range, KOKKOS_LAMBDA(int i) { sum += x(i); });                   // error
  Kokkos::parallel_reduce(range, KOKKOS_LAMBDA(int i, double& s) { s += x(i); }, sum);  // right
}
}  // namespace writing_to_a_captured_variable

namespace missing_const {
template <class ExecSpace>
struct Add {
  Kokkos::View<double*, ExecSpace> x{"x", 100};
  Kokkos::View<double*, ExecSpace> y{"y", 100};
  KOKKOS_FUNCTION void operator()(int i) { y(i) += x(i); }        // error
  KOKKOS_FUNCTION void operator()(int i) const { y(i) += x(i); }  // right
};
template <class ExecSpace>
void example() {
  Kokkos::parallel_for("add", Kokkos::RangePolicy<ExecSpace>(0, 100), Add<ExecSpace>{});
}
}  // namespace missing_const

namespace parameters_that_do_not_fit {
template <class ExecSpace>
void example() {
  const Kokkos::RangePolicy<ExecSpace> range(0, 100);
  long hits = 0;
  Kokkos::parallel_reduce(range, KOKKOS_LAMBDA(int i, int& part) { part += i; }, hits);   // error
  Kokkos::parallel_reduce(range, KOKKOS_LAMBDA(int i, long& part) { part += i; }, hits);  // right
}
}  // namespace parameters_that_do_not_fit

namespace label_on_a_nested_loop {
template <class ExecSpace>
void example() {
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  Kokkos::parallel_for(Policy(1, 1), KOKKOS_LAMBDA(const typename Policy::member_type& team) {
    const auto body = [](int) {};
    Kokkos::parallel_for("row", Kokkos::TeamThreadRange(team, 10), body);  // error
    Kokkos::parallel_for(Kokkos::TeamThreadRange(team, 10), body);         // right
  });
}
}  // namespace label_on_a_nested_loop

namespace missing_reducer {
template <class ExecSpace>
void example() {
  const Kokkos::RangePolicy<ExecSpace> range(0, 100);
  using MinLoc = Kokkos::MinLoc<int, int>;
  const auto body = KOKKOS_LAMBDA(int i, MinLoc::value_type& least) {
    if (i < least.val) least.val = least.loc = i;
  };
  MinLoc::value_type least;
  Kokkos::parallel_reduce(range, body, least);          // error
  Kokkos::parallel_reduce(range, body, MinLoc(least));  // right
}
}  // namespace missing_reducer

namespace wrong_number_of_indices {
template <class ExecSpace>
void example() {
  Kokkos::View<double**, Kokkos::HostSpace> a("a", 3, 4);
  a[1][2] = 5;                                    // error
  a(1, 2) = 5;                                    // right
  auto row = Kokkos::subview(a, 1);               // error
  auto row = Kokkos::subview(a, 1, Kokkos::ALL);  // right
}
}  // namespace wrong_number_of_indices

namespace mixed_types_in_a_pair {
template <class ExecSpace>
void example() {
  Kokkos::View<double*, ExecSpace> x("x", 100);
  auto tail = Kokkos::subview(x, Kokkos::make_pair(1, x.extent(0)));      // error
  auto tail = Kokkos::subview(x, Kokkos::make_pair(1, x.extent_int(0)));  // right
}
}  // namespace mixed_types_in_a_pair

namespace atomic_without_an_address {
template <class ExecSpace>
void example() {
  Kokkos::View<int*, Kokkos::HostSpace> counts("counts", 10);
  const int bin = 3;
  Kokkos::atomic_add(counts(bin), 1);   // error
  Kokkos::atomic_add(&counts(bin), 1);  // right
}
}  // namespace atomic_without_an_address

namespace commas_in_a_variadic_macro {
#define SAY(format, ...) Kokkos::printf(format, __VA_ARGS__)                // error
#define SAY(format, ...) Kokkos::printf(format, __VA_OPT__(,) __VA_ARGS__)  // error
#define SAY(format, ...) Kokkos::printf(format __VA_OPT__(,) __VA_ARGS__)   // right
template <class ExecSpace>
void example() {
  SAY("no argument\n");
  SAY("%d argument\n", 1);
}
}  // namespace commas_in_a_variadic_macro

namespace concurrent_modification {
template <class ExecSpace>
void example() {
  Kokkos::DualView<double*, ExecSpace> dual("dual", 100);
  dual.modify_host();
  dual.modify_device();  // error
  dual.sync_device();    // right
  dual.modify_device();  // right
}
}  // namespace concurrent_modification

namespace view_outlives_finalize {
template <class ExecSpace>
void example() {
  static Kokkos::View<double*, ExecSpace> work("work", 100);  // error
  Kokkos::View<double*, ExecSpace> work("work", 100);         // right
}
}  // namespace view_outlives_finalize
