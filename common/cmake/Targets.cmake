# What every target of the project's own shares.
include_guard()
include(GoogleTest)

function(dojo_set_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra $<$<BOOL:${DOJO_WERROR}>:-Werror>)
  # This guess of g++'s takes any look-up by a temporary key for a dangling reference.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    target_compile_options(${target} PRIVATE -Wno-dangling-reference)
  endif()
endfunction()

# dojo_add_unit_tests(NAME SOURCES file... LIBRARIES target... [LABELS label...])
#
# Tests are discovered when they run, so a login node can build for a GPU node.
function(dojo_add_unit_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;LABELS")
  if(NOT arg_LABELS)
    set(arg_LABELS unit)
  endif()
  dojo_require(GTest)
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  dojo_set_warnings(${name})
  add_dependencies(dojo_tests ${name})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 120 TEST_PREFIX "${name}."
                       TEST_LIST ${name}_list)

  # Discovery flattens a list of labels, so they are set by a script that runs after it.
  set(script "${CMAKE_CURRENT_BINARY_DIR}/${name}_labels.cmake")
  file(WRITE "${script}"
       "if(${name}_list)\n"
       "  set_tests_properties(\${${name}_list} PROPERTIES LABELS \"${arg_LABELS}\" TIMEOUT 900\n"
       "    ENVIRONMENT \"${DOJO_TEST_ENVIRONMENT}\")\n"
       "endif()\n")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${script}")
endfunction()

# A few sleeping threads: enough to partition an instance, and cheap on a busy or small machine.
set(DOJO_TEST_ENVIRONMENT OMP_NUM_THREADS=4 KOKKOS_NUM_THREADS=4 OMP_PROC_BIND=false
                          OMP_WAIT_POLICY=passive KOKKOS_DISABLE_WARNINGS=1)

# dojo_label_test(TEST label...) prepares a test that starts Kokkos. Without a device it is skipped.
function(dojo_label_test test)
  set(no_device "^not_run: " "^\\[  SKIPPED \\] This Kokkos" "libcuda\\.so[.0-9]*: cannot open"
                "cudaErrorNoDevice")
  set_tests_properties(${test} PROPERTIES LABELS "${ARGN}" TIMEOUT 600
                       SKIP_REGULAR_EXPRESSION "${no_device}" ENVIRONMENT "${DOJO_TEST_ENVIRONMENT}")
endfunction()
