# The target `docs`. Doxygen and its theme are looked for when it is built, and not before.
if(NOT TARGET dojo_runner)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS site/*.cpp)
add_executable(dojo_site EXCLUDE_FROM_ALL ${sources})
target_link_libraries(dojo_site PRIVATE dojo_runner)
set_target_properties(dojo_site PROPERTIES UNITY_BUILD ON)
dojo_set_warnings(dojo_site)

option(DOJO_DOCS_SOLUTIONS "Show the reference solutions on the site" ON)
add_custom_target(
  docs
  COMMAND "${CMAKE_COMMAND}" "-DSTAGER=$<TARGET_FILE:dojo_site>" "-DOUT=${PROJECT_BINARY_DIR}/docs"
          "-DSOLUTIONS=${DOJO_DOCS_SOLUTIONS}" -P "${CMAKE_CURRENT_SOURCE_DIR}/site/BuildSite.cmake"
  DEPENDS dojo_site
  USES_TERMINAL VERBATIM)
