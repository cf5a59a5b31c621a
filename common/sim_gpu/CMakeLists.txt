# The simulated GPU. This folder needs only Kokkos, and works alone through add_subdirectory.
cmake_minimum_required(VERSION 3.22...3.31)
project(DojoSimGpu LANGUAGES CXX)

if(NOT TARGET Kokkos::kokkos)
  find_package(Kokkos REQUIRED)
endif()
include(cmake/Library.cmake)
include(cmake/Projects.cmake)
include(cmake/Support.cmake)

dojo_sim_gpu_obstacle(obstacle)
if(obstacle)
  message(STATUS "SimGpu is left out: ${obstacle}")
  set_property(GLOBAL PROPERTY DOJO_SIM_GPU_LEFT_OUT "${obstacle}")
  return()
endif()

dojo_add_sim_gpu()
if(NOT KokkosDojo_IS_TOP_LEVEL)
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL dojo_sim_gpu_guard_links)
endif()
