# A project of its own, which `dojo bench` configures on its first use, so that set-up never waits for
# Google Benchmark. It builds nothing. It finds the libraries and writes their flags to libraries.txt:
# a line each, as "LIBRARY<tab>compile|link<tab>FLAG".
cmake_minimum_required(VERSION 3.22...3.31)
project(KokkosDojoBench LANGUAGES CXX)

include(../../cmake/dependencies/Libraries.cmake)

set(flags "schema\t1\n")

function(add_flags name include_folders library)
  foreach(folder IN LISTS include_folders)
    # Naming one of the compiler's own folders again would upset their order.
    if(NOT folder IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
      string(APPEND flags "${name}\tcompile\t-I${folder}\n")
    endif()
  endforeach()
  # By folder and name, since nvcc does not take a versioned library's path for a library.
  cmake_path(GET library PARENT_PATH folder)
  foreach(flag IN ITEMS "-L${folder}" "-Wl,-rpath,${folder}" "-l${name}")
    string(APPEND flags "${name}\tlink\t${flag}\n")
  endforeach()
  set(flags "${flags}" PARENT_SCOPE)
endfunction()

dojo_require(benchmark)
get_target_property(include_folders benchmark::benchmark INTERFACE_INCLUDE_DIRECTORIES)
get_target_property(library benchmark::benchmark LOCATION)
add_flags(benchmark "${include_folders}" "${library}")
string(APPEND flags "benchmark\tlink\t-lpthread\n")

if(DOJO_FIND_CUBLAS)
  find_program(nvcc nvcc HINTS ENV CUDA_ROOT ENV CUDA_HOME PATHS /usr/local/cuda PATH_SUFFIXES bin
               NO_CACHE)
  set(toolkit "")
  if(nvcc)
    file(REAL_PATH "${nvcc}" nvcc)
    get_filename_component(toolkit "${nvcc}/../.." ABSOLUTE)
  endif()
  set(places HINTS ${toolkit} ENV CUDA_ROOT ENV CUDA_HOME)
  find_path(cublas_headers cublas_v2.h ${places} PATH_SUFFIXES include NO_CACHE)
  find_library(cublas_library cublas ${places} PATH_SUFFIXES lib64 lib NO_CACHE)
  if(cublas_headers AND cublas_library)
    add_flags(cublas "${cublas_headers}" "${cublas_library}")
  endif()
endif()

file(WRITE "${PROJECT_BINARY_DIR}/libraries.txt" "${flags}")
