// A room between matches: who is in it, how to invite more, and the host's controls.
#pragma once

#include "client/app/visit.hpp"

namespace hopline::client {

// The visit's session must be in a room.
Page lobby_page(Shell& shell, Visit& visit, const Action& leave);

}  // namespace hopline::client
