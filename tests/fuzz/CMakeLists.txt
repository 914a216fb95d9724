# Compiled in every build, so that it is linted and cannot rot; linked only by the `fuzz` preset.
add_library(hopline_fuzz_targets OBJECT targets.cpp)
target_link_libraries(hopline_fuzz_targets PUBLIC hopline_test_support hopline_ui hopline_server_net)

if(HOPLINE_FUZZ)
  add_executable(hopline_fuzz)
  target_link_libraries(hopline_fuzz PRIVATE hopline_fuzz_targets)
  target_link_options(hopline_fuzz PRIVATE -fsanitize=fuzzer)
endif()
