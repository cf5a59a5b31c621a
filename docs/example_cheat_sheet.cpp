/// @file
/// The code of the cheat sheet: a function for each lesson, which returns whether its results are
/// right.
#include <Kokkos_Core.hpp>
#include <Kokkos_DualView.hpp>
#include <Kokkos_Random.hpp>
#include <Kokkos_ScatterView.hpp>
#include <cstdio>
#include <vector>

using Exec = Kokkos::DefaultExecutionSpace;
using Range = Kokkos::RangePolicy<Exec>;
using Vector = Kokkos::View<double*, Exec>;
using Matrix = Kokkos::View<double**, Exec>;

constexpr int n = 100;  ///< The length of every vector, and the rows of every matrix.
constexpr int m = 7;    ///< The columns of every matrix.

/// The element of the device View @p view at @p indices.
template <class View, class... Indices>
double element(const View& view, Indices... indices) {
  return Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, view)(indices...);
}

/// Sets x(i) to i.
bool spaces(Vector x) {
  Kokkos::parallel_for("fill", Range(0, n), KOKKOS_LAMBDA(int i) { x(i) = i; });
  Kokkos::fence();  // A launch only queues the kernel. This waits for it.
  static_assert(Kokkos::SpaceAccessibility<Exec, Exec::memory_space>::accessible);
  return element(x, n - 1) == n - 1;
}

/// Makes, shares, slices and wraps Views.
bool views() {
  std::vector<double> values(n, 5.0);

  Matrix a("a", n, m);  // Zeroed. a.extent(0) is n.
  Vector raw(Kokkos::view_alloc("raw", Kokkos::WithoutInitializing), n);
  Matrix same = a;               // A second handle to the same memory.
  Kokkos::deep_copy(same, 2.0);  // Sets every element.
  auto column = Kokkos::subview(a, Kokkos::ALL, 3);
  auto part = Kokkos::subview(raw, Kokkos::make_pair(10, 20));  // raw(10) to raw(19)
  Kokkos::View<double*, Kokkos::HostSpace, Kokkos::MemoryUnmanaged> wrapped(values.data(), n);

  Kokkos::deep_copy(raw, wrapped);
  return element(a, 1, 3) == 2 && column.size() == n && element(part, 0) == 5;
}

/// Moves data to the device and back.
bool mirrors() {
  const Vector x("x", n);

  auto host = Kokkos::create_mirror_view(x);  // Copies nothing. On a CPU it is x itself.
  for (int i = 0; i < n; ++i) host(i) = i;
  Kokkos::deep_copy(x, host);  // To, from.
  auto back = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, x);

  Kokkos::DualView<double*, Exec> both("both", n);
  both.view_host()(0) = 4;
  both.modify_host();  // After writing a side, say so.
  both.sync_device();  // Before using a side, sync it. This copies only if it must.
  return back(n - 1) == n - 1 && element(both.view_device(), 0) == 4;
}

/// Reverses each row of @p a, whose element (i, j) is i + j, and sums it.
bool teams(Matrix a) {
  const Vector sums("sums", n);

  using Teams = Kokkos::TeamPolicy<Exec>;
  using Scratch = Kokkos::View<double*, Exec::scratch_memory_space, Kokkos::MemoryUnmanaged>;
  Teams policy(n, Kokkos::AUTO);  // A team for each row.
  policy.set_scratch_size(0, Kokkos::PerTeam(Scratch::shmem_size(m)));
  Kokkos::parallel_for(
      "reverse and sum", policy, KOKKOS_LAMBDA(const Teams::member_type& team) {
        const int i = team.league_rank();
        const Scratch row(team.team_scratch(0), m);
        const auto threads = Kokkos::TeamThreadRange(team, 0, a.extent_int(1));
        Kokkos::parallel_for(threads, [&](int j) { row(j) = a(i, j); });
        team.team_barrier();  // Before reading what another thread wrote. All must reach it.
        Kokkos::parallel_for(threads, [&](int j) { a(i, j) = row(m - 1 - j); });
        double sum = 0;
        Kokkos::parallel_reduce(threads, [&](int j, double& partial) { partial += row(j); }, sum);
        Kokkos::single(Kokkos::PerTeam(team), [&] { sums(i) = sum; });
      });
  return element(a, 0, 0) == m - 1 && 2 * element(sums, 0) == m * (m - 1);
}

/// Prints the bad values of @p x, of which there are none.
void printing(Vector x) {
  Kokkos::parallel_for(
      "report", Range(0, n), KOKKOS_LAMBDA(int i) {
        if (!Kokkos::isfinite(x(i))) Kokkos::printf("x(%d) = %g\n", i, x(i));
      });
  Kokkos::fence();  // The lines appear by now, in any order.
}

/// A kernel as a class.
struct Table {
  Matrix a;  ///< Filled with i + j.

  /// One iteration.
  KOKKOS_FUNCTION void operator()(int i, int j) const { a(i, j) = i + j; }
};

/// Sets a(i, j) to i + j.
bool kernels(Matrix a) {
  using Grid = Kokkos::MDRangePolicy<Exec, Kokkos::Rank<2>>;
  Kokkos::parallel_for("table", Grid({0, 0}, {n, m}), Table{a});
  return element(a, 5, 3) == 8;
}

/// Reduces and scans @p x, whose element i is i.
bool reductions(Vector x) {
  const Vector before("before", n);

  double sum = 0;
  double largest = 0;
  Kokkos::parallel_reduce(
      "sum and largest", Range(0, n),
      KOKKOS_LAMBDA(int i, double& partial, double& most) {
        partial += x(i);
        most = Kokkos::max(most, x(i));
      },
      sum, Kokkos::Max<double>(largest));  // Waits, since the results go to the host.

  Kokkos::parallel_scan(
      "running sum", Range(0, n), KOKKOS_LAMBDA(int i, double& partial, bool is_final) {
        if (is_final) before(i) = partial;  // Write only in the final call.
        partial += x(i);
      });
  return 2 * sum == n * (n - 1) && largest == n - 1 && element(before, 4) == 6;
}

/// Counts random numbers into two bins, in two ways.
bool races() {
  const Vector counts("counts", 2);
  Vector totals("totals", 2);

  Kokkos::Random_XorShift64_Pool<Exec> pool(2024);
  auto scatter = Kokkos::Experimental::create_scatter_view(totals);
  Kokkos::parallel_for(
      "histogram", Range(0, n), KOKKOS_LAMBDA(int) {
        auto generator = pool.get_state();
        const int bin = generator.drand() < 0.5 ? 0 : 1;
        pool.free_state(generator);  // On every path.

        Kokkos::atomic_add(&counts(bin), 1.0);  // Either an atomic,
        auto access = scatter.access();         // or a ScatterView, which suits CPUs too.
        access(bin) += 1.0;
      });
  Kokkos::Experimental::contribute(totals, scatter);
  return element(counts, 0) + element(counts, 1) == n && element(totals, 0) == element(counts, 0);
}

/// Queues a kernel and a copy on @p exec, and times them.
bool asynchrony(const Exec& exec) {
  const Vector y("y", n);

  Kokkos::View<double*, Kokkos::SharedHostPinnedSpace> pinned("pinned", n);
  Kokkos::fence();  // Earlier work must not be timed.
  Kokkos::Timer timer;
  Kokkos::parallel_for("double", Range(exec, 0, n), KOKKOS_LAMBDA(int i) { y(i) = 2 * i; });
  Kokkos::deep_copy(exec, pinned, y);  // With an instance it is queued, behind the kernel.
  exec.fence();                        // Only now may the host read pinned, or the clock.
  const double seconds = timer.seconds();
  return seconds >= 0 && pinned(n - 1) == 2 * (n - 1);
}

/// Gives the work of asynchrony() to two instances.
bool instances() {
  if (Exec().concurrency() < 2) return asynchrony(Exec());  // Kokkos 4 needs a thread per part.
  auto queues = Kokkos::Experimental::partition_space(Exec(), 1, 1);
  return asynchrony(queues[0]) && asynchrony(queues[1]);
}

/// Sums the rows of @p a, whose element (i, j) is i + j.
bool speed(Matrix a) {
  const Vector sums("sums", n);

  Kokkos::parallel_for(
      "row sums", Range(0, n), KOKKOS_LAMBDA(int i) {
        double sum = 0;
        for (int j = 0; j < m; ++j) sum += a(i, j);  // The parallel index comes first.
        sums(i) = sum;
      });
  return 2 * element(sums, 0) == m * (m - 1);
}

/// Runs every part, and fails if a result is wrong.
int main(int argc, char** argv) {
  const Kokkos::ScopeGuard guard(argc, argv);  // First in main: no View may outlive it.
  const Vector x("x", n);
  const Matrix a("a", n, m);

  const bool right = spaces(x) && views() && mirrors() && kernels(a) && speed(a) && teams(a) &&
                     reductions(x) && races() && instances();
  printing(x);
  std::puts(right ? "Every result is right." : "A result is wrong.");
  return right ? 0 : 1;
}
