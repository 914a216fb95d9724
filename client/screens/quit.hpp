// The way out of the program.
#pragma once

#include "client/platform/platform.hpp"
#include "client/profile/profile.hpp"
#include "client/screens/navigator.hpp"

namespace hopline::client {

// Asks first, if that would disconnect anyone or lose a game.
void quit_with_care(Navigator& navigator, Profile& profile, Quitting& quitting);

}  // namespace hopline::client
