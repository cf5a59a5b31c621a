cmake_minimum_required(VERSION 3.22)
project(Smoothing LANGUAGES CXX)
find_package(Kokkos REQUIRED)

option(IN_PLACE "Smooth without a second View" ON)
add_library(smooth smooth.cpp)
target_link_libraries(smooth PUBLIC Kokkos::kokkos)
if(IN_PLACE)
  target_compile_definitions(smooth PRIVATE IN_PLACE)
endif()

add_executable(spike spike.cpp)
target_link_libraries(spike PRIVATE smooth)

enable_testing()
add_test(NAME spike_is_flattened COMMAND spike)
