# Finds or obtains Doxygen and Lunr, the search library.
include("${CMAKE_CURRENT_LIST_DIR}/../../common/cmake/dependencies/Obtain.cmake")

# Sets `out` to the command, which may be a list.
function(dojo_find_doxygen out)
  set(remedy "Or install it: `sudo apt-get install doxygen`.")
  find_program(installed doxygen NO_CACHE)
  dojo_is_debian(debian)
  if(installed)
    set(${out} "${installed}" PARENT_SCOPE)
  elseif(debian)
    dojo_obtain_debian(prefix NAME Doxygen SUITE stock PACKAGES doxygen REMEDY "${remedy}")
    file(GLOB libraries "${prefix}/usr/lib/*-linux-*" "${prefix}/lib/*-linux-*")
    list(JOIN libraries ":" libraries)
    set(${out} "${CMAKE_COMMAND}" -E env "LD_LIBRARY_PATH=${libraries}" "${prefix}/usr/bin/doxygen"
        PARENT_SCOPE)
  else()
    dojo_obtain_release(
      prefix NAME Doxygen REMEDY "Building it needs flex, bison and Python. ${remedy}"
      URL https://github.com/doxygen/doxygen/releases/download/Release_1_9_8/doxygen-1.9.8.src.tar.gz
      SHA256 05e3d228e8384b5f3af9c8fd6246d22804acb731a3a24ce285c8986ed7e14f62)
    set(${out} "${prefix}/bin/doxygen" PARENT_SCOPE)
  endif()
endfunction()

# Sets `out` to the script.
function(dojo_find_lunr out)
  set(remedy "Or install it: `sudo apt-get install libjs-lunr`.")
  set(script /usr/share/javascript/lunr/lunr.js)
  dojo_is_debian(debian)
  if(EXISTS "${script}")
    set(${out} "${script}" PARENT_SCOPE)
  elseif(debian)
    dojo_obtain_debian(prefix NAME Lunr SUITE stock PACKAGES libjs-lunr REMEDY "${remedy}")
    set(${out} "${prefix}${script}" PARENT_SCOPE)
  else()
    dojo_obtain_file(
      script NAME Lunr REMEDY "${remedy}"
      URL https://raw.githubusercontent.com/olivernn/lunr.js/v2.3.9/lunr.js
      SHA256 9431726f05c0eae2a6e54dc197709422869f25cad44f2430d2fb7ddae80cc717)
    set(${out} "${script}" PARENT_SCOPE)
  endif()
endfunction()
