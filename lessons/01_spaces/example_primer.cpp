// The code of the C++ primer, docs/cpp_primer.md. It is plain C++, without Kokkos.
#include <cstdlib>
#include <iostream>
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

template <class Body>
void repeat(int times, Body body) {
  for (int i = 0; i < times; ++i) body(i);
}

bool passing_a_lambda() {
  int sum = 0;
  repeat(4, [&](int i) { sum += i; });  // } ends the lambda, and ); ends the call
  return sum == 6;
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

int main() {
  const bool right = lambdas() && captures() && templates() && passing_a_lambda();
  std::cout << (right ? "Every result is as the primer says.\n" : "A result has changed.\n");
  return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
