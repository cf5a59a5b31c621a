#pragma once
#include <dojo/backend.hpp>

namespace answer {

/// With the switch on, a kernel logs each positive value, and counts in @p evaluations how often
/// an argument was evaluated. Its `else` logs "not positive".
void log_while_on(Kokkos::View<const int*, dojo::Exec> values,
                  Kokkos::View<int*, dojo::Exec> evaluations);

/// The same with the switch off, but the `else` sets the count to -1.
void log_while_off(Kokkos::View<const int*, dojo::Exec> values,
                   Kokkos::View<int*, dojo::Exec> evaluations);

/// With the switch on, logs "on the host". Returns the number of the line that did so.
int log_from_host();

/// The code that one use of the macro expands to, with the switch on and with it off.
const char* expansion_while_on();
const char* expansion_while_off();

}  // namespace answer
