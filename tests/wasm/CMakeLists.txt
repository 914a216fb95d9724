# The tests of what scripts/build-web has built: the rules under Node, and client/web/test in Chromium.
add_test(NAME web.rules COMMAND ${HOPLINE_PYTHON} -B -m unittest -v test_wasm WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(web.rules PROPERTIES PROCESSORS ${one_core}
  ENVIRONMENT "HOPLINE_BIN=${PROJECT_SOURCE_DIR}/build/wasm;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/e2e")

file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/client/web/test/*.test.ts)
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  add_test(NAME web.${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/test-web ${name}.test)
  set_tests_properties(web.${name} PROPERTIES ENVIRONMENT HOPLINE_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} TIMEOUT 1200
                       PROCESSORS ${one_core})
endforeach()

# A window and three browsers, in real time.
set_tests_properties(web.race PROPERTIES PROCESSORS ${two_cores})
