file(GLOB sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
dojo_add_unit_tests(runner_tests SOURCES ${sources} LIBRARIES dojo_runner)
target_include_directories(runner_tests PRIVATE .)
target_compile_definitions(
  runner_tests
  PRIVATE DOJO_PROGRAM="$<TARGET_FILE:dojo_program>"
          DOJO_FAKE_TOOLCHAIN="${CMAKE_CURRENT_SOURCE_DIR}/fake_toolchain"
          DOJO_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
          DOJO_CMAKE="${CMAKE_COMMAND}"
          DOJO_CMAKE_GENERATOR="${CMAKE_GENERATOR}")
set_target_properties(runner_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(runner_tests dojo_program)

# Tests that need Kokkos have folders of their own.
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

add_executable(save_to_verdict EXCLUDE_FROM_ALL ../benchmarks/save_to_verdict.cpp)
target_link_libraries(save_to_verdict PRIVATE dojo_runner)
dojo_set_warnings(save_to_verdict)
