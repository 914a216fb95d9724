cmake_minimum_required(VERSION 3.22)
project(Hopline VERSION 1.0.0 DESCRIPTION "A networked arcade game" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(HOPLINE_WINDOW "Build the SDL client" ON)
option(HOPLINE_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/libraries.cmake)
include(cmake/targets.cmake)

add_subdirectory(common)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(packaging)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
