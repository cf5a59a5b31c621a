/// @file
/// What the random pools and UniqueToken need to know about SimGpu.
///
/// The pools are only declared here, so that a program without one does not parse them.
#pragma once

#include <Kokkos_UniqueToken.hpp>
#include <dojo/sim/execution_space.hpp>

namespace dojo::sim::detail {

/// Numbers of which no two threads hold the same at once.
class Tokens {
 public:
  using execution_space = SimGpu;       ///< Where they are used.
  using size_type = SimGpu::size_type;  ///< A token.

  /// Set number @p set, with @p count tokens.
  Tokens(int set, size_type count) : set_(set), count_(count) {}

  /// One more than the largest token.
  [[nodiscard]] size_type size() const { return count_; }

  /// Takes a token.
  [[nodiscard]] size_type acquire() const { return acquire_token(set_, static_cast<int>(count_)); }

  /// Gives it back.
  void release(size_type token) const { release_token(set_, static_cast<int>(token)); }

 private:
  int set_;
  size_type count_;
};

}  // namespace dojo::sim::detail

/// @cond
namespace Kokkos::Experimental {

template <>
class UniqueToken<dojo::SimGpu, UniqueTokenScope::Global> : public dojo::sim::detail::Tokens {
 public:
  explicit UniqueToken(const dojo::SimGpu& instance = {}) : Tokens(0, instance.concurrency()) {}
};

template <>
class UniqueToken<dojo::SimGpu, UniqueTokenScope::Instance> : public dojo::sim::detail::Tokens {
 public:
  explicit UniqueToken(const dojo::SimGpu& instance = {}) : UniqueToken(instance.concurrency()) {}
  explicit UniqueToken(size_type count, const dojo::SimGpu& /*instance*/ = {})
      : Tokens(dojo::sim::detail::new_token_set(), count) {}
};

}  // namespace Kokkos::Experimental

namespace Kokkos::Impl {

template <class Device>
struct Random_UniqueIndex;

template <class Memory>
struct Random_UniqueIndex<Device<dojo::SimGpu, Memory>> {
  using locks_view_type = View<int**, Device<dojo::SimGpu, Memory>>;

  static int get_state_idx(const locks_view_type& locks) {
    return dojo::sim::detail::acquire_generator(locks.data(), locks.stride(0), locks.extent(0));
  }
};

}  // namespace Kokkos::Impl
/// @endcond
