hopline_library(hopline_codec codec PRIVATE fmt::fmt PkgConfig::xxhash)
hopline_library(hopline_text text PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc)
hopline_library(hopline_sim sim PUBLIC hopline_codec)
hopline_library(hopline_scene scene PUBLIC hopline_sim hopline_text)

hopline_library(hopline_games games/list.cpp games/*/rules/*.cpp PUBLIC hopline_sim hopline_text)
hopline_library(hopline_titles games/titles.cpp PUBLIC hopline_games)
hopline_library(hopline_looks games/looks.cpp games/*/look/*.cpp PUBLIC hopline_titles hopline_scene)

hopline_library(hopline_protocol protocol PUBLIC hopline_sim hopline_text)
hopline_library(hopline_crypto crypto PUBLIC hopline_protocol PRIVATE OpenSSL::Crypto)
hopline_library(hopline_system system PUBLIC hopline_text tomlplusplus::tomlplusplus)
hopline_library(hopline_net net PUBLIC hopline_crypto hopline_system asio)
hopline_library(hopline_http http PUBLIC hopline_net)
hopline_library(hopline_replays replays PUBLIC hopline_games hopline_protocol)

if(HOPLINE_SERVER OR HOPLINE_SCREENS)
  hopline_library(hopline_database database PUBLIC SQLiteCpp PRIVATE fmt::fmt)
endif()
