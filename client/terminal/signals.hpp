// The signals that a program must answer while it has taken over a terminal.
#pragma once

namespace hopline::client::terminal::signals {

// From here on, Ctrl+\ and Ctrl+Z are only noted, to be dealt with between frames.
void note_interruptions();
// From here on, a crash calls `restore_terminal` first.
void restore_on_crash(void (*restore_terminal)());
// Ctrl+Z and crashes act as usual again.
void release();

bool was_asked_to_quit();
bool was_asked_to_suspend();

// Stops the program, and returns once the shell has brought it back.
void suspend();

}  // namespace hopline::client::terminal::signals
