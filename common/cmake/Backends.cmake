# The one list of backends: those that the Kokkos in use has enabled, and SimGpu.
include_guard()

function(dojo_backends out)
  set(backends "")
  foreach(backend IN ITEMS Serial OpenMP Threads Cuda HIP SYCL)
    string(TOUPPER ${backend} device)
    if(device IN_LIST Kokkos_DEVICES)
      list(APPEND backends ${backend})
    endif()
  endforeach()
  if(TARGET dojo::sim_gpu)
    list(APPEND backends SimGpu)
  endif()
  set(${out} ${backends} PARENT_SCOPE)
endfunction()

# Sets `out` to host, device or simulated.
function(dojo_backend_kind backend out)
  if(backend STREQUAL "SimGpu")
    set(${out} simulated PARENT_SCOPE)
  elseif(backend MATCHES "^(Cuda|HIP|SYCL)$")
    set(${out} device PARENT_SCOPE)
  else()
    set(${out} host PARENT_SCOPE)
  endif()
endfunction()

# GPU compilers make several passes over a file, and cannot use a precompiled header.
set(precompile ON)
if(Kokkos_DEVICES MATCHES "CUDA|HIP|SYCL")
  set(precompile OFF)
endif()
option(DOJO_PRECOMPILE "Precompile Kokkos and GoogleTest for the exercises" ${precompile})

# Every save ends in a link, and these linkers take a third of the default one's time.
set(DOJO_LINKER_FLAG "")
if(DOJO_PRECOMPILE AND NOT CMAKE_EXE_LINKER_FLAGS MATCHES "-fuse-ld")
  include(CheckLinkerFlag)
  foreach(linker IN ITEMS lld gold)
    check_linker_flag(CXX -fuse-ld=${linker} DOJO_HAS_${linker})
    if(DOJO_HAS_${linker})
      set(DOJO_LINKER_FLAG -fuse-ld=${linker})
      break()
    endif()
  endforeach()
endif()

# Defines dojo::backend::<backend>, which supplies <dojo/backend.hpp>, and dojo_uninstrumented_<backend>,
# which is the same without SimGpu's watch over loads and stores.
function(dojo_add_backend backend)
  dojo_backend_kind(${backend} kind)
  set(DOJO_SIMULATED OFF)
  set(exec_space Kokkos::${backend})
  set(pinned_space Kokkos::HostSpace)
  set(shared_space Kokkos::HostSpace)
  if(kind STREQUAL "simulated")
    set(DOJO_SIMULATED ON)
    set(exec_space SimGpu)
    set(pinned_space SimGpuHostPinnedSpace)
    set(shared_space SimGpuSharedSpace)
  elseif(kind STREQUAL "device")
    set(pinned_space Kokkos::SharedHostPinnedSpace)
    set(shared_space Kokkos::SharedSpace)
  endif()
  set(folder "${PROJECT_BINARY_DIR}/backends/${backend}")
  configure_file("${PROJECT_SOURCE_DIR}/common/checks/backend.hpp.in" "${folder}/dojo/backend.hpp" @ONLY)

  set(plain dojo_uninstrumented_${backend})
  add_library(${plain} INTERFACE)
  target_include_directories(${plain} INTERFACE "${folder}")
  target_link_libraries(${plain} INTERFACE Kokkos::kokkos)
  target_link_options(${plain} INTERFACE ${DOJO_LINKER_FLAG})

  add_library(dojo_backend_${backend} INTERFACE)
  add_library(dojo::backend::${backend} ALIAS dojo_backend_${backend})
  target_link_libraries(dojo_backend_${backend} INTERFACE ${plain})
  if(DOJO_SIMULATED)
    target_link_libraries(${plain} INTERFACE dojo::sim_gpu_runtime)
    target_link_libraries(dojo_backend_${backend} INTERFACE dojo::sim_gpu)
  endif()
endfunction()

# Makes the default space a device for `target`, as it is in any build with a GPU. An answer that
# leaves out its space then fails on the host's backends, as it does there.
function(dojo_default_to_a_device target)
  if(TARGET dojo::sim_gpu)
    target_link_libraries(${target} PUBLIC dojo::sim_gpu_runtime)
  endif()
endfunction()

# Gives `target` the precompiled header of the answers' or the checks' library of `backend`.
function(dojo_reuse_precompiled target role backend)
  if(DOJO_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM dojo_${role}_${backend})
  endif()
endfunction()

# The two halves of a check executable. Only the first sees the student's file.
function(dojo_add_answer_unit target backend)
  add_library(${target} OBJECT ${ARGN})
  target_link_libraries(${target} PRIVATE dojo_answer_${backend})
  target_compile_options(${target} PRIVATE -Wall -Wextra)
  dojo_reuse_precompiled(${target} answer ${backend})
endfunction()

function(dojo_add_checks_unit target backend)
  add_library(${target} OBJECT ${ARGN})
  target_link_libraries(${target} PRIVATE dojo::checks::${backend})
  dojo_set_warnings(${target})
  dojo_reuse_precompiled(${target} checks ${backend})
endfunction()

# The answer comes first, so that its instrumented copy of an inline function is the one that is kept.
function(dojo_add_check_executable target backend answer_unit checks_unit)
  add_executable(${target} $<TARGET_OBJECTS:${answer_unit}> $<TARGET_OBJECTS:${checks_unit}>)
  target_link_libraries(${target} PRIVATE dojo_answer_${backend} dojo::checks::${backend})
endfunction()
