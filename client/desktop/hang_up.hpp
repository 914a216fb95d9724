// SIGHUP, which comes when the terminal that started the game closes. The game must then leave by its usual
// way out, so that all is saved.
#pragma once

namespace hopline::client {

// From here on it is only noted. Under `nohup` it stays ignored.
void note_hang_ups();
bool was_hung_up();

}  // namespace hopline::client
