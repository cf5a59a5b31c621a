# dojo_source_check, which finds what a GPU compiler would refuse, and its precompiled Kokkos.
include(../cmake/dependencies/Clang.cmake)
dojo_require_clang()

# A file is read as SimGpu's build reads it, with the standard library of the compiler in use.
set(flags -nostdinc++ "-resource-dir=${DOJO_CLANG_RESOURCES}")
set(sim_gpu "${PROJECT_SOURCE_DIR}/common/sim_gpu/include")
foreach(folder IN ITEMS "${sim_gpu}/dojo/sim/overlay" "${sim_gpu}")
  list(APPEND flags "-isystem${folder}")
endforeach()
foreach(folder IN LISTS CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
  if(folder MATCHES "/c\\+\\+")
    list(APPEND flags "-isystem${folder}")
  else()
    list(APPEND flags "-idirafter${folder}")
  endif()
endforeach()
if("OPENMP" IN_LIST Kokkos_DEVICES)
  # The pragmas do not matter. GCC's omp.h gives an attribute an argument that Clang does not know.
  list(APPEND flags -D_OPENMP=201511 "-D__malloc__(...)=")
endif()
list(JOIN flags ")dojo\", R\"dojo(" configured_flags)
set(includes "$<TARGET_PROPERTY:Kokkos::kokkos,INTERFACE_INCLUDE_DIRECTORIES>")
set(configured_flags
    "R\"dojo(${configured_flags})dojo\", R\"dojo(-isystem$<JOIN:${includes},)dojo\"$<COMMA> R\"dojo(-isystem>)dojo\"")
set(prelude "${CMAKE_CURRENT_SOURCE_DIR}/prelude.hpp")
set(precompiled "${CMAKE_CURRENT_BINARY_DIR}/dojo_source_check.pch")
configure_file(configuration.hpp.in configuration.hpp.in @ONLY)
file(GENERATE OUTPUT configuration.hpp INPUT "${CMAKE_CURRENT_BINARY_DIR}/configuration.hpp.in")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(dojo_source_check ${sources})
target_include_directories(dojo_source_check PRIVATE .. "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(dojo_source_check PRIVATE dojo::clang)
dojo_set_warnings(dojo_source_check)
# Clang's headers are most of the compile, and Clang's library most of the run.
set_target_properties(dojo_source_check PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

file(GLOB_RECURSE sim_gpu_headers CONFIGURE_DEPENDS "${sim_gpu}/*")
add_custom_command(OUTPUT "${precompiled}" COMMAND dojo_source_check --precompile
                   DEPENDS dojo_source_check "${prelude}" ${sim_gpu_headers}
                   COMMENT "Precompiling Kokkos for the source check" VERBATIM)
add_custom_target(dojo_source_prelude ALL DEPENDS "${precompiled}")
set_property(GLOBAL PROPERTY DOJO_SOURCE_CHECK "${CMAKE_CURRENT_BINARY_DIR}/dojo_source_check")
set_property(GLOBAL PROPERTY DOJO_SOURCE_CHECK_FILES "${CMAKE_CURRENT_SOURCE_DIR}"
                             "${CMAKE_CURRENT_BINARY_DIR}" "${DOJO_CLANG_PREFIX}")
