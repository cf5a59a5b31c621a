# Finds or obtains Doxygen and the doxygen-awesome theme.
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

# Sets `out` to the folder of the theme's files.
function(dojo_find_theme out)
  set(remedy "Or install it: `sudo apt-get install doxygen-awesome-css`.")
  set(folder /usr/share/doxygen-awesome-css)
  dojo_is_debian(debian)
  if(EXISTS "${folder}/doxygen-awesome.css")
    set(${out} "${folder}" PARENT_SCOPE)
  elseif(debian)
    dojo_obtain_debian(prefix NAME doxygen-awesome SUITE stock PACKAGES doxygen-awesome-css
                       REMEDY "${remedy}")
    set(${out} "${prefix}${folder}" PARENT_SCOPE)
  else()
    dojo_obtain_release(
      prefix NAME doxygen-awesome UNPACK_ONLY REMEDY "${remedy}"
      URL https://github.com/jothepro/doxygen-awesome-css/archive/refs/tags/v2.3.4.tar.gz
      SHA256 54d515327b559cd18c6f4d3e8a46e0facc635be1967fb69526f977285922960e)
    set(${out} "${prefix}" PARENT_SCOPE)
  endif()
endfunction()
