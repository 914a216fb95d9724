hopline_library(hopline_rooms rooms PUBLIC hopline_games hopline_protocol)
hopline_library(hopline_server_net net PUBLIC hopline_rooms hopline_net)
hopline_program(hopline-server main.cpp hopline_server_net)
