// Choosing other keys.
#pragma once

#include "client/screens/key_bindings.hpp"
#include "client/screens/navigator.hpp"
#include "client/ui/page.hpp"

namespace hopline::client {

Page keys_page(Navigator& navigator, KeyBindings& bindings);

}  // namespace hopline::client
