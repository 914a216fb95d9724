# What all of Hopline's targets share: the include root and strict warnings.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH hopline_root)
add_library(hopline_settings INTERFACE)
target_include_directories(hopline_settings INTERFACE ${hopline_root})
target_compile_definitions(hopline_settings INTERFACE HOPLINE_RELEASE="${PROJECT_VERSION}" _GLIBCXX_ASSERTIONS)
target_compile_options(hopline_settings INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor
  -Woverloaded-virtual -Wimplicit-fallthrough
  # Designated initialisers leave fields at their defaults on purpose.
  -Wno-missing-field-initializers
  # GCC cannot tell a unity file's sources from headers.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# hopline_library(NAME PATH... [PUBLIC library...] [PRIVATE library...])
# A PATH is a source file, or a folder with all that is below it, and may hold a `*`.
# The library is built only when a program needs it.
function(hopline_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")

  set(sources)
  foreach(path IN LISTS arg_UNPARSED_ARGUMENTS)
    if(path MATCHES "\\.cpp$")
      file(GLOB found CONFIGURE_DEPENDS ${path})
    else()
      file(GLOB_RECURSE found CONFIGURE_DEPENDS ${path}/*.[ch]pp)
    endif()
    list(APPEND sources ${found})
  endforeach()
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  # A folder of headers alone gives CMake no language to infer.
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(${name} PUBLIC hopline_settings ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

function(hopline_program name main)
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE ${ARGN} CLI11::CLI11 spdlog::spdlog)
  install(TARGETS ${name} DESTINATION bin)
endfunction()
