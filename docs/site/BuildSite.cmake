# Builds the site into OUT/html. STAGER is the dojo_site program; SOLUTIONS is ON or OFF.
cmake_minimum_required(VERSION 3.22)
get_filename_component(course "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
include("${CMAKE_CURRENT_LIST_DIR}/Tools.cmake")
dojo_find_doxygen(doxygen)
dojo_find_theme(theme)

# Stale pages go, or a site without solutions would still hold them.
file(REMOVE_RECURSE "${OUT}/html" "${OUT}/pages")
if(SOLUTIONS AND IS_DIRECTORY "${course}/solutions")
  set(choice with-solutions)
  set(capstones "${course}/solutions/11_capstones")
else()
  set(choice without-solutions)
  set(capstones "${course}/tests/stubs/11_capstones")
endif()
execute_process(COMMAND "${STAGER}" "${course}" "${OUT}" ${choice} COMMAND_ERROR_IS_FATAL ANY)

configure_file("${CMAKE_CURRENT_LIST_DIR}/Doxyfile.in" "${OUT}/Doxyfile" @ONLY)

# Doxygen's own page header, which differs from version to version, plus the theme's switch.
file(WRITE "${OUT}/header.html" "")
execute_process(COMMAND ${doxygen} -w html header.html footer.html default.css Doxyfile
                WORKING_DIRECTORY "${OUT}" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
file(READ "${OUT}/header.html" header)
file(READ "${CMAKE_CURRENT_LIST_DIR}/head.html" additions)
string(REPLACE "</head>" "${additions}</head>" header "${header}")
file(WRITE "${OUT}/header.html" "${header}")

execute_process(COMMAND ${doxygen} Doxyfile WORKING_DIRECTORY "${OUT}" RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "Doxygen gave the warnings above. The pages that it read are in ${OUT}/pages.")
endif()
message("The site is ${OUT}/html/index.html")
