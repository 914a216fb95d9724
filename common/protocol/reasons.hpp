// Why a server refuses, in words that programs can compare. A client shows any other reason's text too.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace hopline::reasons {

// The connection is closed after these, and after any refusal of a hello.
inline constexpr const char* version = "version";
inline constexpr const char* password = "password";
inline constexpr const char* server_full = "server_full";
inline constexpr const char* address_full = "address_full";
inline constexpr const char* banned = "banned";
inline constexpr const char* removed = "removed";
inline constexpr const char* stopping = "stopping";
inline constexpr const char* malformed = "malformed";
inline constexpr const char* frame_too_large = "frame_too_large";
inline constexpr const char* too_fast = "too_fast";
inline constexpr const char* handshake_timeout = "handshake_timeout";
inline constexpr const char* idle = "idle";
inline constexpr auto closing =
    std::to_array<std::string_view>({version, password, server_full, address_full, banned, removed, stopping,
                                     malformed, frame_too_large, too_fast, handshake_timeout, idle});

inline bool is_closing(std::string_view reason) { return std::ranges::count(closing, reason) > 0; }

// After these the client is in no room, and may ask for another.
inline constexpr const char* no_such_room = "no_such_room";
inline constexpr const char* rules_version = "rules_version";
inline constexpr const char* bad_request = "bad_request";
inline constexpr const char* room_full = "room_full";
inline constexpr const char* room_taken = "room_taken";
inline constexpr const char* room_closed = "room_closed";
inline constexpr const char* too_many_rooms = "too_many_rooms";
inline constexpr const char* too_many_spectators = "too_many_spectators";
inline constexpr const char* too_many_guesses = "too_many_guesses";
inline constexpr const char* nothing_live = "nothing_live";
inline constexpr const char* seat_gone = "seat_gone";
inline constexpr const char* replaced = "replaced";
inline constexpr const char* kicked = "kicked";
inline constexpr const char* match_too_long = "match_too_long";

inline constexpr auto staying = std::to_array<std::string_view>(
    {no_such_room, rules_version, bad_request, room_full, room_taken, room_closed, too_many_rooms,
     too_many_spectators, too_many_guesses, nothing_live, seat_gone, replaced, kicked, match_too_long});

}  // namespace hopline::reasons
