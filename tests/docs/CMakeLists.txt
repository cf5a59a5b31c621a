if(NOT TARGET dojo_site)
  return()
endif()

dojo_add_unit_tests(docs_tests SOURCES pages_test.cpp dialect_test.cpp
                    "${PROJECT_SOURCE_DIR}/docs/site/dialect.cpp" LIBRARIES dojo_runner)
target_include_directories(docs_tests PRIVATE "${PROJECT_SOURCE_DIR}/docs")
target_compile_definitions(docs_tests PRIVATE COURSE_ROOT="${PROJECT_SOURCE_DIR}")

add_dependencies(dojo_tests dojo_site)
add_test(NAME site COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/site_test.sh" "${PROJECT_SOURCE_DIR}"
                           "$<TARGET_FILE:dojo_site>")
set_tests_properties(site PROPERTIES LABELS system TIMEOUT 900)
