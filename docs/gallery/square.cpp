#include <Kokkos_Macros.hpp>

KOKKOS_FUNCTION double square(double x) { return x * x; }
