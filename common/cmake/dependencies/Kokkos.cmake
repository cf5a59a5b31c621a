# Finds Kokkos: an installed one, else Debian's packages on Debian, else the upstream release.
# Sets DOJO_KOKKOS_ORIGIN to say which.
include("${CMAKE_CURRENT_LIST_DIR}/Obtain.cmake")

set(DOJO_KOKKOS_BACKENDS "" CACHE STRING
    "Build the upstream Kokkos release with these backends, such as Serial,OpenMP,CUDA")
set(DOJO_KOKKOS_OPTIONS "" CACHE STRING
    "More options for that build, such as -DKokkos_ARCH_HOPPER90=ON")
set(DOJO_KOKKOS_PACKAGE libkokkos-dev CACHE STRING
    "Debian's Kokkos: libkokkos-dev (OpenMP) or libtrilinos-kokkos-dev (older, Serial)")
set(DOJO_KOKKOS_URL https://github.com/kokkos/kokkos/releases/download/5.2.2/kokkos-5.2.2.tar.gz
    CACHE STRING "The upstream release; file:// serves a machine with no network")
set(DOJO_KOKKOS_SHA256 d6557aaef39302282a15f9c770433d1fcdf4e961dfd6d9ed726b9d0d0f546b9f
    CACHE STRING "The hash of DOJO_KOKKOS_URL")

set(kokkos_remedy
    "Or install Kokkos 4.5 or later (as with `spack install kokkos`) and set Kokkos_ROOT to it.")

function(_dojo_mend_debian_kokkos prefix)
  file(GLOB config "${prefix}/usr/lib/*/cmake/Kokkos/KokkosConfig.cmake")
  file(COPY_FILE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/DebianKokkosConfig.cmake" "${config}")

  # Beside Kokkos, the newer OpenMP runtime would make CMake warn that it hides the compiler's.
  file(GLOB runtime "${prefix}/usr/lib/*/libgomp.so*")
  if(runtime)
    get_filename_component(folder "${config}/../../../openmp" ABSOLUTE)
    file(COPY ${runtime} DESTINATION "${folder}")
    file(REMOVE ${runtime})
  endif()
endfunction()

function(_dojo_kokkos_release_options out)
  string(REPLACE "," ";" backends "${DOJO_KOKKOS_BACKENDS}")
  if(NOT backends)
    find_package(OpenMP QUIET COMPONENTS CXX)
    set(backends Serial)
    if(OpenMP_CXX_FOUND)
      set(backends OpenMP)
    endif()
  endif()
  separate_arguments(options UNIX_COMMAND "${DOJO_KOKKOS_OPTIONS}")
  foreach(backend IN LISTS backends)
    string(TOUPPER "${backend}" upper)
    if(NOT upper MATCHES "^(SERIAL|OPENMP|THREADS|CUDA|HIP|SYCL)$")
      message(FATAL_ERROR "DOJO_KOKKOS_BACKENDS names '${backend}'. "
                          "Kokkos has Serial, OpenMP, Threads, CUDA, HIP and SYCL.")
    endif()
    list(APPEND options -DKokkos_ENABLE_${upper}=ON)
  endforeach()
  set(${out} ${options} PARENT_SCOPE)
endfunction()

# Kokkos's version file may accept only its own major version, so ask for each.
macro(_dojo_find_kokkos)
  find_package(Kokkos 5 QUIET CONFIG ${ARGN})
  if(NOT Kokkos_FOUND)
    find_package(Kokkos 4.5 QUIET CONFIG ${ARGN})
  endif()
endmacro()

if(TARGET Kokkos::kokkos)
  set(DOJO_KOKKOS_ORIGIN "the enclosing project")
  return()
endif()

# An obtained Kokkos is chosen afresh each time, so that a change of the options above counts.
if(DOJO_KOKKOS_OBTAINED)
  unset(Kokkos_DIR CACHE)
endif()
if(NOT Kokkos_ROOT)
  set(Kokkos_ROOT "$ENV{Kokkos_ROOT}")
endif()

if(Kokkos_ROOT)
  # A Kokkos that was asked for by name is never replaced by another.
  _dojo_find_kokkos(PATHS "${Kokkos_ROOT}" "${Kokkos_ROOT}/usr" NO_DEFAULT_PATH)
  if(NOT Kokkos_FOUND)
    message(FATAL_ERROR "Kokkos_ROOT is ${Kokkos_ROOT}, which holds no usable Kokkos 4.5 or later. "
                        "Point it at the prefix that Kokkos was installed into, or unset it. "
                        "${Kokkos_NOT_FOUND_MESSAGE}")
  endif()
elseif(NOT DOJO_KOKKOS_BACKENDS)
  _dojo_find_kokkos()
endif()

if(Kokkos_FOUND)
  set(DOJO_KOKKOS_ORIGIN installed)
  set(DOJO_KOKKOS_OBTAINED FALSE CACHE INTERNAL "")
else()
  dojo_is_debian(debian)
  if(debian AND NOT DOJO_KOKKOS_BACKENDS)
    set(DOJO_KOKKOS_ORIGIN "Debian's ${DOJO_KOKKOS_PACKAGE}")
    dojo_obtain_debian(kokkos_prefix NAME Kokkos SUITE sid PACKAGES ${DOJO_KOKKOS_PACKAGE}
                       MEND _dojo_mend_debian_kokkos
                       REMEDY "Connect to the network and try again. ${kokkos_remedy}")
  else()
    set(DOJO_KOKKOS_ORIGIN "the upstream release")
    _dojo_kokkos_release_options(kokkos_options)
    dojo_obtain_release(kokkos_prefix NAME Kokkos URL "${DOJO_KOKKOS_URL}"
                        SHA256 ${DOJO_KOKKOS_SHA256} OPTIONS ${kokkos_options}
                        REMEDY "Mend that and try again. ${kokkos_remedy}")
  endif()
  set(DOJO_KOKKOS_OBTAINED TRUE CACHE INTERNAL "")
  _dojo_find_kokkos(PATHS "${kokkos_prefix}" "${kokkos_prefix}/usr" NO_DEFAULT_PATH)
  if(NOT Kokkos_FOUND)
    message(FATAL_ERROR "The Kokkos in ${kokkos_prefix} cannot be used: ${Kokkos_NOT_FOUND_MESSAGE}\n"
                        "With clang, OpenMP needs `sudo apt-get install libomp-dev`. ${kokkos_remedy}")
  endif()
endif()
message(STATUS "dojo: Kokkos ${Kokkos_VERSION} with ${Kokkos_DEVICES} (${DOJO_KOKKOS_ORIGIN})")
