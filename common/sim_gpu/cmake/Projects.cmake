# What SimGpu does to the targets of somebody else's project, once all of them exist.
include_guard(GLOBAL)
cmake_policy(VERSION 3.22...3.31)

# Sets `out` to the targets in and below `folder` that compile something, Kokkos's and SimGpu's apart.
function(_dojo_project_targets folder out)
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  get_directory_property(children DIRECTORY "${folder}" SUBDIRECTORIES)
  list(FILTER targets EXCLUDE REGEX "^(kokkos(core|containers|algorithms|simd)|dojo_sim_gpu_runtime)$")
  set(found "")
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(NOT type MATCHES "^(UTILITY|INTERFACE_LIBRARY)$")
      list(APPEND found ${target})
    endif()
  endforeach()
  foreach(child IN LISTS children)
    _dojo_project_targets("${child}" below)
    list(APPEND found ${below})
  endforeach()
  set(${out} ${found} PARENT_SCOPE)
endfunction()

# Makes a link fail if it joins SimGpu with code that was compiled for another default space.
function(dojo_sim_gpu_guard_links)
  _dojo_project_targets("${CMAKE_SOURCE_DIR}" targets)
  foreach(target IN LISTS targets)
    get_property(launcher TARGET ${target} PROPERTY CXX_LINKER_LAUNCHER)
    set_property(TARGET ${target} PROPERTY CXX_LINKER_LAUNCHER
                 bash "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/guard_link.sh" ${launcher})
  endforeach()
endfunction()

# Compiles every target for SimGpu, and lists the programs in dojo_programs.txt for `dojo run`.
function(dojo_sim_gpu_take_over)
  get_target_property(includes dojo_sim_gpu_headers INTERFACE_INCLUDE_DIRECTORIES)
  _dojo_project_targets("${CMAKE_SOURCE_DIR}" targets)
  set(programs "")
  foreach(target IN LISTS targets)
    # Only a program holds the library, so that there is one SimGpu for all its shared objects.
    set(part dojo_sim_gpu_watched)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "EXECUTABLE")
      set(part dojo_sim_gpu)
      string(APPEND programs "${target}\t$<TARGET_FILE:${target}>\n")
      set_property(TARGET ${target} APPEND PROPERTY LINK_OPTIONS -rdynamic)
    endif()
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${part})
    target_include_directories(${target} BEFORE PRIVATE ${includes})
    set_property(TARGET ${target} PROPERTY EXPORT_COMPILE_COMMANDS ON)
  endforeach()
  file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/dojo_programs$<$<BOOL:${CMAKE_CONFIGURATION_TYPES}>:_$<CONFIG>>.txt"
       CONTENT "${programs}")
endfunction()
