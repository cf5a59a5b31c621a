# Stands in for the KokkosConfig.cmake of Debian's packages once they are unpacked into a private
# prefix. Theirs names /usr/include and libraries that the packages lack.
include(CMakeFindDependencyMacro)

if(NOT TARGET Kokkos::kokkos)
  get_filename_component(_kokkos_lib "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
  get_filename_component(_kokkos_include "${_kokkos_lib}/../../include/kokkos" ABSOLUTE)
  add_library(Kokkos::kokkos INTERFACE IMPORTED)
  target_include_directories(Kokkos::kokkos INTERFACE "${_kokkos_include}")
  target_compile_features(Kokkos::kokkos INTERFACE cxx_std_20)
  target_link_libraries(Kokkos::kokkos INTERFACE "${_kokkos_lib}/libkokkoscontainers.so"
                                                 "${_kokkos_lib}/libkokkoscore.so" ${CMAKE_DL_LIBS})

  # The libraries were built against a newer C library than this system's, which lies beside them.
  # An old-style rpath also serves the libraries' own dependencies.
  file(GLOB _kokkos_loader "${_kokkos_lib}/ld-linux*.so*")
  if(_kokkos_loader)
    target_link_options(
      Kokkos::kokkos INTERFACE "LINKER:--allow-shlib-undefined" "LINKER:--disable-new-dtags"
      "LINKER:-rpath=${_kokkos_lib}:${_kokkos_lib}/openmp"
      "LINKER:--dynamic-linker=${_kokkos_loader}")
  endif()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/KokkosConfigCommon.cmake")
if(Kokkos_ENABLE_OPENMP)
  find_dependency(OpenMP COMPONENTS CXX)
  target_link_libraries(Kokkos::kokkos INTERFACE OpenMP::OpenMP_CXX)
endif()
