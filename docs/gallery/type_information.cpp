#include <Kokkos_Core.hpp>

struct Shape {
  KOKKOS_FUNCTION virtual bool is_round() const { return false; }
};

struct Circle : Shape {
  KOKKOS_FUNCTION bool is_round() const override { return true; }
};

KOKKOS_FUNCTION bool rolls(const Shape* shape) {
  return dynamic_cast<const Circle*>(shape) != nullptr;
}

int main() {
  const Circle circle;
  return rolls(&circle) ? 0 : 1;
}
