// The code of the C++ primer, docs/cpp_primer.md. It is plain C++, without Kokkos.
#include <cstdlib>
#include <type_traits>
#include <vector>

namespace {

bool lambdas() {
  auto square = [](int i) { return i * i; };
  int nine = square(3);
  return nine == 9;
}

bool captures() {
  int factor = 2;
  auto by_copy = [=](int i) { return factor * i; };
  auto by_reference = [&](int i) { return factor * i; };
  factor = 10;
  return by_copy(3) == 6 && by_reference(3) == 30;
}

template <class T>
T twice(T value) {
  return value + value;
}

template <class Container>
struct Traits {
  using Element = typename Container::value_type;
  static constexpr bool holds_integers = std::is_integral_v<Element>;
};

template <class T>
int length(const T& thing) {
  if constexpr (std::is_arithmetic_v<T>) {
    return 1;
  } else {
    return static_cast<int>(thing.size());  // Not compiled for a number, which has no size().
  }
}

bool templates() {
  int six = twice(3);                  // T is deduced: int
  double also_six = twice<double>(3);  // T is given
  return six == also_six && Traits<std::vector<int>>::holds_integers && length(2.5) == 1 &&
         length(std::vector<int>(4)) == 4;
}

}  // namespace

int main() { return lambdas() && captures() && templates() ? EXIT_SUCCESS : EXIT_FAILURE; }
