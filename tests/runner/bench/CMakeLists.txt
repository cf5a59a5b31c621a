# Builds and verifies every benchmark on tiny arrays. It asserts nothing about their speed.
if(TARGET dojo_toolchain AND IS_DIRECTORY "${PROJECT_SOURCE_DIR}/solutions")
  add_dependencies(dojo_tests dojo_program dojo_toolchain)
  add_test(NAME bench.end_to_end
           COMMAND "${CMAKE_COMMAND}" "-DDOJO=$<TARGET_FILE:dojo_program>"
                   "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DTOOLCHAIN=${PROJECT_BINARY_DIR}/toolchain.json"
                   "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/work" -P "${CMAKE_CURRENT_SOURCE_DIR}/EndToEnd.cmake")
  dojo_label_test(bench.end_to_end full)
  set_tests_properties(bench.end_to_end PROPERTIES TIMEOUT 3600)
endif()
