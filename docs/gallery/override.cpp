#include <Kokkos_Core.hpp>

struct Shape {
  KOKKOS_FUNCTION virtual double area() const { return 0; }
};

struct Square : Shape {
  double area() const override { return 4; }
};

int main() { return Square().area() == 4 ? 0 : 1; }
