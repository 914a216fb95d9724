// A room between two matches, as bytes that another server makes the same room of: its code, its members with
// their tokens, its options, and its cup.
#pragma once

#include "common/codec/bytes.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/directory.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {

// It must not be playing.
Bytes pack_room(const Room& room, Time now);

// Those who were there are expected back. False if this release lacks its game.
bool unpack_room(ByteView parcel, Directory& directory, Time now);

}  // namespace hopline::server
