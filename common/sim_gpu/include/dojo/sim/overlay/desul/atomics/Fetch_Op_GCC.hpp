/// @file
/// Makes Kokkos's atomics take the same route with Clang as with GCC.
///
/// With Clang they would use floating-point, minimum and maximum instructions that its
/// instrumentation does not see. The other route is a compare-and-swap loop, which it does see.
#pragma once
#pragma GCC system_header

#include <desul/atomics/Adapt_GCC.hpp>
#include <type_traits>

#pragma push_macro("__clang__")
#undef __clang__
#include_next <desul/atomics/Fetch_Op_GCC.hpp>
#pragma pop_macro("__clang__")
