# The code that needs no operating system, built as WebAssembly. This is a project of its own, for Emscripten:
# `scripts/test-debian13 wasm` makes its libraries, builds it and runs it.
cmake_minimum_required(VERSION 3.22)
project(HoplineWasm LANGUAGES CXX)

set(HOPLINE_WASM_LIBRARIES "" CACHE PATH "The folder that scripts/lib/wasm.sh has filled")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

cmake_path(SET targets NORMALIZE ${PROJECT_SOURCE_DIR}/../../cmake/targets.cmake)
include(${targets})

add_compile_options(-fwasm-exceptions)
add_compile_definitions(FMT_HEADER_ONLY XXH_INLINE_ALL)
include_directories(SYSTEM ${HOPLINE_WASM_LIBRARIES}/include)
add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXIT_RUNTIME)

# wasm_program(NAME SOURCE PATH...): links all that is in those paths, used or not, so that no symbol can be missing.
function(wasm_program name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE hopline_settings ${HOPLINE_WASM_LIBRARIES}/lib/libthird_party.a)

  foreach(path IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER ${path} library)
    if(NOT TARGET ${library})
      hopline_library(${library} ${hopline_root}/${path})
    endif()
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:${library}>)
    add_dependencies(${name} ${library})
  endforeach()
  target_link_options(${name} PRIVATE LINKER:--no-gc-sections)
endfunction()

set(rules common/codec common/text common/sim common/games/list.cpp common/games/*/rules/*.cpp common/replays)

wasm_program(check_replays check_replays.cpp ${rules})
target_link_options(check_replays PRIVATE -sNODERAWFS)

wasm_program(play_game play_game.cpp ${rules}
  common/scene common/games/titles.cpp common/games/looks.cpp common/games/*/look/*.cpp common/protocol common/database
  server/rooms client/netcode client/platform client/profile client/ui client/screens)
