# The system's Python, which sees the system's packages.
find_program(HOPLINE_PYTHON python3 HINTS /usr/bin REQUIRED)

function(hopline_e2e module)
  add_test(NAME e2e.${module} COMMAND ${HOPLINE_PYTHON} -B -m unittest -v test_${module}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(e2e.${module} PROPERTIES ENVIRONMENT HOPLINE_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${ARGN})
endfunction()

hopline_e2e(protocol)
hopline_e2e(protocol_2)
hopline_e2e(old_client)
hopline_e2e(bot)
hopline_e2e(operation)
hopline_e2e(records)
hopline_e2e(layers)
hopline_e2e(typed_values)
hopline_e2e(renewal)
hopline_e2e(networks)

if(HOPLINE_WINDOW)
  hopline_e2e(window)
  hopline_e2e(profile)
  hopline_e2e(terminal)
  hopline_e2e(games)
  hopline_e2e(install)
  hopline_e2e(configure)
  hopline_e2e(start)
  hopline_e2e(linking)
  hopline_e2e(page)
  # Three windows, and a race in real time.
  hopline_e2e(race PROCESSORS 2)
  hopline_e2e(search)
endif()
