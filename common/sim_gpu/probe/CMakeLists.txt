# Builds only if SimGpu works with the Kokkos in Kokkos_DIR: the probe runs as its last step.
cmake_minimum_required(VERSION 3.22...3.31)
project(DojoSimGpuProbe LANGUAGES CXX)
find_package(Kokkos REQUIRED CONFIG)
include(../cmake/Library.cmake)
dojo_add_sim_gpu()

add_executable(probe probe.cpp)
target_link_libraries(probe PRIVATE dojo::sim_gpu)
add_custom_command(TARGET probe POST_BUILD COMMAND probe)
