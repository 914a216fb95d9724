# What all of Hopline's targets share: the include root and strict warnings.
add_library(hopline_settings INTERFACE)
target_include_directories(hopline_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(hopline_settings INTERFACE HOPLINE_RELEASE="${PROJECT_VERSION}" _GLIBCXX_ASSERTIONS)
target_compile_options(hopline_settings INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor
  -Woverloaded-virtual -Wimplicit-fallthrough
  # Designated initialisers leave fields at their defaults on purpose.
  -Wno-missing-field-initializers
  # GCC cannot tell a unity file's sources from headers.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# A library made of every source file in and below `folder`.
function(hopline_library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 links "" "" "PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC hopline_settings ${links_PUBLIC} PRIVATE ${links_PRIVATE})
endfunction()

function(hopline_program name main)
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE ${ARGN} CLI11::CLI11 spdlog::spdlog)
  install(TARGETS ${name} DESTINATION bin)
endfunction()
