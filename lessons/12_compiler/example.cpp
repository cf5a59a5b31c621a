// A class with a kernel, a helper and a table, in the form that every GPU compiler accepts.
#include <Kokkos_Core.hpp>

constexpr int terms = 3;

struct Polynomial {
  Kokkos::Array<double, terms> factors;

  [[nodiscard]] KOKKOS_FUNCTION double at(double x) const {
    double sum = 0;
    for (int k = 0; k < terms; ++k) sum = sum * x + factors[k];
    return sum;
  }
};

class Samples {
 public:
  Samples(int count, Polynomial curve) : values_("values", count) { take(curve); }

  void take(Polynomial curve) {
    const auto values = values_;
    Kokkos::parallel_for("take", values.size(), KOKKOS_LAMBDA(int i) { values(i) = curve.at(i); });
  }

  [[nodiscard]] double value(int i) const {
    double result = 0;
    Kokkos::deep_copy(result, Kokkos::subview(values_, i));
    return result;
  }

 private:
  Kokkos::View<double*> values_;
};

int main(int argc, char** argv) {
  const Kokkos::ScopeGuard guard(argc, argv);
  const double last = Samples(11, {{1, 2, 3}}).value(10);
  Kokkos::printf("x * x + 2 * x + 3 at 10 is %g\n", last);
  return last == 123 ? 0 : 1;
}
