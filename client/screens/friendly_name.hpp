// A name for someone who has come by a link, and should not have to fill in a form first.
#pragma once

#include <string>

#include "common/protocol/entropy.hpp"

namespace hopline::client {

// Such as "Bouncy Newt". Each fits a name's length.
std::string friendly_name(Entropy& entropy);

}  // namespace hopline::client
