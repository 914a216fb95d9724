// Tells the player when another program keeps their profile from being saved, and when that is over.
#pragma once

#include "client/profile/profile.hpp"
#include "client/profile/working_copy.hpp"
#include "client/screens/navigator.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class SavingNews {
 public:
  void update(const Profile& profile, Navigator& navigator) {
    const Saving saving = profile.saving();

    if (saving == Saving::held_up && !is_waiting_) {
      navigator.toast(tr("Another program is using your profile. Saving waits for it."));
      is_waiting_ = true;
    } else if (saving == Saving::done && is_waiting_) {
      navigator.toast(tr("Your profile is saved."));
      is_waiting_ = false;
    }
  }

 private:
  bool is_waiting_ = false;
};

}  // namespace hopline::client
