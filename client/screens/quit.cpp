#include "client/screens/quit.hpp"

#include "client/platform/platform.hpp"
#include "client/profile/profile.hpp"
#include "client/profile/working_copy.hpp"
#include "client/screens/navigator.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// A save that is merely under way is finished on the way out.
void quit_once_saved(Navigator& navigator, Profile& profile, Quitting& quitting) {
  const Saving saving = profile.saving();
  const bool would_lose = profile.has_unsaved() && saving != Saving::under_way;
  if (!would_lose) {
    quitting.quit();
    return;
  }

  const auto quit_anyway = [&] {
    profile.stop_waiting();
    quitting.quit();
  };
  const Message cause =
      saving == Saving::held_up
          ? tr("Another program is using your profile. Close it, and your latest games are saved.")
          : tr("Your profile cannot be written, so your latest games will be lost.");
  navigator.confirm({"quit-unsaved", tr("Quit without saving?"), cause, tr("Quit"), quit_anyway});
}

}  // namespace

void quit_with_care(Navigator& navigator, Profile& profile, Quitting& quitting) {
  navigator.confirm_quitting([&] { quit_once_saved(navigator, profile, quitting); });
}

}  // namespace hopline::client
