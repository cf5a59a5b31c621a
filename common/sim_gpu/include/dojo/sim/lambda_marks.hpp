/// @file
/// What `KOKKOS_LAMBDA` tells SimGpu about where it stands, since nvcc refuses it in some places.
#pragma once

#include <string_view>
#include <type_traits>

namespace dojo::sim::detail {

/// What every `KOKKOS_LAMBDA` captures.
struct LambdaMark {};

/// Checks a `KOKKOS_LAMBDA` that stands in the function with the signature @p function, and perhaps
/// in another one.
void check_lambda_place(const char* function, bool is_nested);

/// Returns a new lambda's mark. @p Outer is the type of the mark that is in scope before it.
template <class Outer>
constexpr LambdaMark mark_lambda(const char* function) {
  if (!std::is_constant_evaluated())
    check_lambda_place(function, std::is_same_v<std::remove_cvref_t<Outer>, LambdaMark>);
  return {};
}

/// Returns whether @p Functor is a lambda with an `auto` parameter.
template <class Functor>
consteval bool is_generic_lambda() {
  // Only its name tells a lambda from a class. Clang's is tried first, and then GCC's.
  const std::string_view name = __PRETTY_FUNCTION__;
  const bool is_lambda = name.find("[Functor = (lambda at ") != std::string_view::npos ||
                         (name.find("auto:") != std::string_view::npos && name.ends_with(")>]"));
  return is_lambda && !requires { &Functor::operator(); };
}

}  // namespace dojo::sim::detail

/// The mark outside any `KOKKOS_LAMBDA`. Inside one, its capture hides this.
extern const int dojo_lambda_mark;

/// The capture that holds the mark.
#define DOJO_SIM_LAMBDA_MARK \
  dojo_lambda_mark =         \
      ::dojo::sim::detail::mark_lambda<decltype(dojo_lambda_mark)>(__PRETTY_FUNCTION__)
