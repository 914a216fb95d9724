// The kept games, and the viewer.
#pragma once

#include "client/screens/shell.hpp"

namespace hopline::client {

void open_replays(Shell& shell);

// Throws if it does not match its own hashes.
void view_replay(Shell& shell, const Replay& replay);

}  // namespace hopline::client
