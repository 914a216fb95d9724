// The signals by which a service is run. They are blocked, and wait in the kernel until the tick asks for
// them, so none is lost or fatal while the server starts or stops, even as process 1.
#pragma once

namespace hopline::server {

// Call these before any thread starts, since threads inherit the mask.
void hold_stop_signals();   // SIGTERM and SIGINT
void hold_reload_signal();  // SIGHUP

// Whether the signal has come since the last call.
bool take_stop_signal();
bool take_reload_signal();

}  // namespace hopline::server
