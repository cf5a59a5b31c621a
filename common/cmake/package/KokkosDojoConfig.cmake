# Defines dojo::sim_gpu. It rests on Kokkos's internals, so it is compiled in your build, against
# your Kokkos.
include(CMakeFindDependencyMacro)
if(NOT TARGET Kokkos::kokkos)
  find_dependency(Kokkos)
endif()
if(NOT TARGET dojo::sim_gpu)
  add_subdirectory("${CMAKE_CURRENT_LIST_DIR}/../../kokkos-dojo/common/sim_gpu"
                   "${CMAKE_CURRENT_BINARY_DIR}/dojo_sim_gpu" EXCLUDE_FROM_ALL)
endif()
if(NOT TARGET dojo::sim_gpu)
  set(KokkosDojo_FOUND FALSE)
  get_property(KokkosDojo_NOT_FOUND_MESSAGE GLOBAL PROPERTY DOJO_SIM_GPU_LEFT_OUT)
endif()
