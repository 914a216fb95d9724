// Taking the profile away and bringing one in, where it lives in no folder that a person could copy.
#pragma once

#include <string_view>

#include "client/platform/storage.hpp"
#include "client/profile/preferences.hpp"
#include "client/profile/profile.hpp"
#include "client/screens/navigator.hpp"
#include "client/ui/page.hpp"

namespace hopline::client {

Page profile_page(Navigator& navigator, Transfers& transfers, Profile& profile,
                  const PreferenceFile& preferences);

// Asks before it replaces anything. Throws if `bytes` are no profile.
void offer_profile(Navigator& navigator, Profile& profile, PreferenceFile& preferences,
                   std::string_view bytes);

}  // namespace hopline::client
