# The targets `docs` and `docs_with_solutions`. A student's set-up does not wait for their libraries,
# and Doxygen and Lunr are looked for only when the site is built.
option(DOJO_BUILD_SITE "Offer the site's targets even without DOJO_BUILD_TESTS" OFF)
if(NOT TARGET dojo_runner OR NOT (DOJO_BUILD_SITE OR DOJO_BUILD_TESTS))
  return()
endif()
dojo_require(md4c)
dojo_require(pugixml)

file(GLOB sources CONFIGURE_DEPENDS site/*.cpp)
add_executable(dojo_site EXCLUDE_FROM_ALL ${sources})
target_link_libraries(dojo_site PRIVATE dojo_runner md4c::md4c-html pugixml::pugixml)
# In a private prefix, md4c-html finds md4c only if the program itself asks for it.
target_link_options(dojo_site PRIVATE LINKER:--no-as-needed)
set_target_properties(dojo_site PROPERTIES UNITY_BUILD ON)
dojo_set_warnings(dojo_site)

set(build_site "${CMAKE_COMMAND}" "-DDOJO_SITE=$<TARGET_FILE:dojo_site>" "-DOUT=${PROJECT_BINARY_DIR}/docs")
set(script -P "${CMAKE_CURRENT_SOURCE_DIR}/site/BuildSite.cmake")
add_custom_target(docs COMMAND ${build_site} ${script} DEPENDS dojo_site USES_TERMINAL VERBATIM)
add_custom_target(docs_with_solutions COMMAND ${build_site} -DSOLUTIONS=ON ${script}
                  DEPENDS dojo_site USES_TERMINAL VERBATIM)
