# Builds any Kokkos project for SimGpu, with no change to it:
#
#   cmake -S PROJECT -B BUILD -DCMAKE_PROJECT_INCLUDE=/path/to/CheckWithSimGpu.cmake
include_guard(GLOBAL)
cmake_policy(VERSION 3.22...3.31)
include("${CMAKE_CURRENT_LIST_DIR}/cmake/Library.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/cmake/Projects.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/cmake/Support.cmake")

function(_dojo_check_project_with_sim_gpu)
  # What a subfolder has found is out of sight here.
  get_property(found GLOBAL PROPERTY PACKAGES_FOUND)
  if("Kokkos" IN_LIST found AND Kokkos_DIR AND NOT TARGET kokkoscore)
    find_package(Kokkos REQUIRED CONFIG)
  endif()
  if(NOT TARGET Kokkos::kokkos)
    message(FATAL_ERROR "SimGpu cannot check this project: it has no target Kokkos::kokkos. "
                        "Call find_package(Kokkos REQUIRED), and link that target.")
  endif()
  if(NOT TARGET dojo::sim_gpu)
    dojo_sim_gpu_obstacle(obstacle)
    if(obstacle)
      message(FATAL_ERROR "SimGpu cannot check this project: ${obstacle}.")
    endif()
    dojo_add_sim_gpu()
    dojo_sim_gpu_guard_links()
  endif()
  dojo_sim_gpu_take_over()
  message(STATUS "Every target is built for SimGpu, the simulated GPU")
endfunction()

cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _dojo_check_project_with_sim_gpu)
