// Who made Hopline, and the licences of what it is built on.
#pragma once

#include "client/screens/navigator.hpp"

namespace hopline::client {

Page credits_page(Navigator& navigator);

}  // namespace hopline::client
