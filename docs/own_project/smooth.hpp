/// @file
/// The library of the project in "Check your own code".
#pragma once
#include <Kokkos_Core.hpp>

/// Replaces each inner element of @p signal by the mean of itself and its two neighbours.
void smooth(Kokkos::View<double*> signal);
