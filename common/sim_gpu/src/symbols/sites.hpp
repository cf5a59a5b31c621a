/// @file
/// Call stacks, kept under small numbers so that every access can remember where it came from.
#pragma once

#include <span>

#include "core/thread_state.hpp"

namespace dojo::sim::detail {

/// The number of a call stack. 0 is none.
using SiteId = std::uint32_t;

/// The code that called a hook.
struct Caller {
  Address pc = 0;     ///< Where the hook returns to.
  Address frame = 0;  ///< That function's frame pointer.
};

/// The Caller of the function in which this stands.
#define DOJO_SIM_CALLER()                                                       \
  ::dojo::sim::detail::Caller {                                                 \
    ::dojo::sim::detail::address_of(__builtin_return_address(0)),               \
        *static_cast<::dojo::sim::detail::Address*>(__builtin_frame_address(0)) \
  }

/// What the library functions at the top of a call stack do. Kokkos builds some of its atomics
/// from plain loads and stores, which only the function's name gives away.
struct SiteTraits {
  bool is_atomic = false;      ///< Part of an atomic operation, or of a lock-free container.
  bool is_arithmetic = false;  ///< Part of an atomic update that is neither a lock nor a flag.
  bool ignores_old = false;    ///< Part of an atomic store, whose load is of no consequence.
  bool is_load = false;   ///< Part of an atomic load, which older versions build from an update.
  bool is_store = false;  ///< Part of an atomic store, which unlike an exchange returns nothing.
  bool is_conditional = false;  ///< Part of a compare-and-swap, a minimum or a maximum.
  bool is_container = false;    ///< Part of a lock-free container.
  bool is_generator = false;    ///< Part of a random pool or generator.
  bool only_moves = false;  ///< Part of an algorithm that moves elements without a look at them.
  Address user_call = 0;    ///< Where the library returns to in the user's code; 0 if unknown.
};

/// Returns the stack of a hook that a kernel called. This is quick: it follows frame pointers.
SiteId kernel_site(Caller caller);

/// As kernel_site() and quicker, but all calls of one function of the user's may share a stack.
SiteId access_site(Caller caller);

/// Returns the stack of the calling thread, from any code.
SiteId current_site();

/// Returns the return addresses of @p site, innermost first.
std::span<const Address> frames_of(SiteId site);

/// Returns the traits of @p site.
const SiteTraits& traits_of(SiteId site);

}  // namespace dojo::sim::detail
