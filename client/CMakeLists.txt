hopline_library(hopline_netcode netcode PUBLIC hopline_games hopline_protocol)
hopline_library(hopline_link link PUBLIC hopline_netcode hopline_net)
hopline_library(hopline_embedded embedded PUBLIC hopline_protocol PRIVATE hopline_server_net)
hopline_library(hopline_bot bot PUBLIC hopline_link hopline_replays PRIVATE hopline_embedded nlohmann_json::nlohmann_json spdlog::spdlog)
hopline_program(hopline-bot bot/main.cpp hopline_bot)
hopline_library(hopline_profile profile PUBLIC hopline_replays PRIVATE hopline_database)
hopline_library(hopline_app app PUBLIC hopline_link hopline_profile hopline_embedded)

hopline_library(hopline_terminal terminal PUBLIC hopline_app PRIVATE PkgConfig::ncursesw)

if(HOPLINE_WINDOW)
  hopline_library(hopline_sdl sdl PUBLIC hopline_app PkgConfig::sdl PRIVATE spdlog::spdlog)
  hopline_program(hopline main.cpp hopline_sdl hopline_terminal hopline_bot)

  # The program looks in ../share/hopline, so the build tree is laid out like an installation.
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/share/hopline SYMBOLIC)
  install(DIRECTORY ../assets/fonts ../assets/sounds ../assets/sprites ../assets/terminal DESTINATION share/hopline
          PATTERN synth EXCLUDE)
endif()
