# The simulated GPU. This folder needs only Kokkos, and works alone through add_subdirectory.
#
#   dojo::sim_gpu          the library, with the flags that make every load and store visible to it
#   dojo::sim_gpu_runtime  the same without them, for code that need not be watched
cmake_minimum_required(VERSION 3.22...3.31)
project(DojoSimGpu LANGUAGES CXX)

if(NOT TARGET Kokkos::kokkos)
  find_package(Kokkos REQUIRED)
endif()
include(cmake/Support.cmake)
include(cmake/Instrumentation.cmake)

dojo_sim_gpu_obstacle(obstacle)
if(obstacle)
  message(STATUS "SimGpu is left out: ${obstacle}")
  set_property(GLOBAL PROPERTY DOJO_SIM_GPU_LEFT_OUT "${obstacle}")
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(dojo_sim_gpu_runtime STATIC ${sources})
add_library(dojo::sim_gpu_runtime ALIAS dojo_sim_gpu_runtime)
target_compile_features(dojo_sim_gpu_runtime PUBLIC cxx_std_20)
target_link_libraries(dojo_sim_gpu_runtime PUBLIC Kokkos::kokkos)
target_include_directories(
  dojo_sim_gpu_runtime BEFORE
  PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include/dojo/sim/overlay>"
         "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
         "$<INSTALL_INTERFACE:include/dojo/sim/overlay>" "$<INSTALL_INTERFACE:include>"
  PRIVATE src)
if(COMMAND dojo_set_warnings)
  dojo_set_warnings(dojo_sim_gpu_runtime)
endif()

# The hooks run at every load and store, whatever the build type. Without debug information the
# library's own frames cannot be taken for the user's. As one unit its hot paths are inlined.
target_compile_options(dojo_sim_gpu_runtime PRIVATE -O2 -g0 -fno-omit-frame-pointer -fno-lto)
target_compile_definitions(dojo_sim_gpu_runtime PRIVATE "DOJO_SIM_ADDR2LINE=\"${CMAKE_ADDR2LINE}\"")
set_target_properties(dojo_sim_gpu_runtime PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(src/kokkos/glue.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                           COMPILE_OPTIONS -O1)

option(DOJO_SIM_PORTABLE_FIBRES "Switch SimGpu's threads with ucontext on x86-64 too" OFF)
mark_as_advanced(DOJO_SIM_PORTABLE_FIBRES)
if(DOJO_SIM_PORTABLE_FIBRES)
  target_compile_definitions(dojo_sim_gpu_runtime PRIVATE DOJO_SIM_PORTABLE_FIBRES)
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  # The stack switch keeps no shadow stack.
  target_compile_options(dojo_sim_gpu_runtime PRIVATE -fcf-protection=none)
endif()
dojo_sim_gpu_wrap_calls(dojo_sim_gpu_runtime)

add_library(dojo_sim_gpu INTERFACE)
add_library(dojo::sim_gpu ALIAS dojo_sim_gpu)
target_link_libraries(dojo_sim_gpu INTERFACE dojo_sim_gpu_runtime)
dojo_sim_gpu_instrument(dojo_sim_gpu)
