// A program for cost_benchmark.cpp to measure. It is plain Kokkos, and is built for both sides.
//
//   workload axpy|stencil|product ELEMENTS
//
// It allocates and fills its Views, runs the kernel, and sums the result. It prints the processor
// seconds of all that, and the sum.
#include <Kokkos_Core.hpp>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string_view>

namespace workload {

using Vector = Kokkos::View<double*>;
using Matrix = Kokkos::View<double**>;
using Square = Kokkos::MDRangePolicy<Kokkos::Rank<2>>;
using Team = Kokkos::TeamPolicy<>::member_type;

constexpr int sweeps = 4;

Matrix filled(int rows, int columns) {
  const Matrix matrix("matrix", rows, columns);
  Kokkos::parallel_for(
      Square({0, 0}, {rows, columns}), KOKKOS_LAMBDA(int i, int j) { matrix(i, j) = (i + j) % 8; });
  return matrix;
}

double sum_of(Vector values) {
  double sum = 0;
  Kokkos::parallel_reduce(
      values.size(), KOKKOS_LAMBDA(int i, double& part) { part += values(i); }, sum);
  return sum;
}

double axpy(int n) {
  const Vector x("x", n);
  const Vector y("y", n);
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { x(i) = i % 8; });
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { y(i) += 0.5 * x(i); });
  }
  return sum_of(y);
}

double stencil(int n) {
  const int side = static_cast<int>(std::sqrt(n));
  Matrix in = filled(side, side);
  Matrix out("out", side, side);
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    Kokkos::parallel_for(
        Square({1, 1}, {side - 1, side - 1}), KOKKOS_LAMBDA(int i, int j) {
          out(i, j) = (in(i - 1, j) + in(i + 1, j) + in(i, j - 1) + in(i, j + 1)) / 4;
        });
    std::swap(in, out);
  }
  return sum_of(Vector(in.data(), in.size()));
}

/// The product has @p n elements. Its inner dimension is fixed, so that the work grows with them.
double product(int n) {
  constexpr int inner = 8;
  const int side = static_cast<int>(std::sqrt(n));
  const Matrix a = filled(side, inner);
  const Matrix b = filled(inner, side);
  const Matrix c("c", side, side);
  Kokkos::parallel_for(
      Kokkos::TeamPolicy<>(side, Kokkos::AUTO), KOKKOS_LAMBDA(const Team& team) {
        const int i = team.league_rank();
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, side), [&](int j) {
          double sum = 0;
          for (int k = 0; k < inner; ++k) sum += a(i, k) * b(k, j);
          c(i, j) = sum;
        });
      });
  return sum_of(Vector(c.data(), c.size()));
}

}  // namespace workload

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const Kokkos::ScopeGuard guard(
      Kokkos::InitializationSettings().set_num_threads(1).set_disable_warnings(true));
  const std::string_view name = argv[1];
  const auto run = name == "axpy"      ? workload::axpy
                   : name == "stencil" ? workload::stencil
                                       : workload::product;
  const std::clock_t start = std::clock();
  const double sum = run(std::atoi(argv[2]));
  std::printf("%f %f\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, sum);
}
