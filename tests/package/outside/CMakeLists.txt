# Somebody else's Kokkos project, which takes SimGpu by either route.
cmake_minimum_required(VERSION 3.22)
project(Outside LANGUAGES CXX)
find_package(Kokkos REQUIRED)

if(DOJO_URL)
  include(FetchContent)
  FetchContent_Declare(KokkosDojo GIT_REPOSITORY "${DOJO_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(KokkosDojo)
else()
  find_package(KokkosDojo REQUIRED)
endif()

add_executable(rotate rotate.cpp)
target_link_libraries(rotate PRIVATE dojo::sim_gpu)
