# The lesson pages' code blocks only have to compile.
if(TARGET Kokkos::kokkos)
  # One page includes <dojo/backend.hpp>, which stands for the default space here.
  set(backend default)
  set(exec_space Kokkos::DefaultExecutionSpace)
  set(pinned_space Kokkos::SharedHostPinnedSpace)
  set(shared_space Kokkos::SharedSpace)
  configure_file("${PROJECT_SOURCE_DIR}/common/checks/backend.hpp.in" include/dojo/backend.hpp @ONLY)

  set(stubs "${CMAKE_CURRENT_BINARY_DIR}/stubs")
  execute_process(COMMAND bash "${PROJECT_SOURCE_DIR}/common/cmake/package/stubs.sh"
                          "${PROJECT_SOURCE_DIR}" "${stubs}" COMMAND_ERROR_IS_FATAL ANY)
  foreach(stub IN ITEMS heat_solver.hpp portable_settings.hpp tracked_array.hpp)
    file(COPY_FILE "${stubs}/11_capstones/${stub}" "${CMAKE_CURRENT_BINARY_DIR}/include/${stub}" ONLY_IF_DIFFERENT)
  endforeach()

  add_library(lesson_fragments OBJECT fragments.cpp)
  target_include_directories(lesson_fragments PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")
  target_link_libraries(lesson_fragments PRIVATE Kokkos::kokkos)
  dojo_set_warnings(lesson_fragments)
  add_dependencies(dojo_tests lesson_fragments)
endif()

if(TARGET dojo::checks::SimGpu)
  add_subdirectory(library)
endif()

if(TARGET dojo::checks::SimGpu AND TARGET dojo_program)
  add_dependencies(dojo_tests dojo_program dojo_toolchain)
  add_test(NAME gallery CONFIGURATIONS system
           COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/gallery_test.js" "$<TARGET_FILE:dojo_program>")
  set_tests_properties(gallery PROPERTIES LABELS system TIMEOUT 900
                       ENVIRONMENT "DOJO_COURSE=${PROJECT_SOURCE_DIR};DOJO_BUILD=${PROJECT_BINARY_DIR}")
endif()

if(NOT TARGET dojo_site)
  return()
endif()

dojo_add_unit_tests(docs_tests SOURCES pages_test.cpp LIBRARIES dojo_runner)
target_compile_definitions(docs_tests PRIVATE COURSE_ROOT="${PROJECT_SOURCE_DIR}")

add_dependencies(dojo_tests dojo_site dojo_program)
add_test(NAME site CONFIGURATIONS system
         COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/site_test.sh" "${PROJECT_SOURCE_DIR}"
                 "$<TARGET_FILE:dojo_site>" "$<TARGET_FILE:dojo_program>")
set_tests_properties(site PROPERTIES LABELS system TIMEOUT 900)
