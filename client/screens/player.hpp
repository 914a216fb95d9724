// Who is playing: the name and the frog that others see, and whether the pilot plays for them.
#pragma once

#include <string>
#include <utility>

#include "client/profile/preferences.hpp"
#include "client/profile/profile.hpp"
#include "common/sim/replay.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {

class Player {
 public:
  // A `name_for_this_run` that is not empty stands in for the one in the settings.
  Player(PreferenceFile& preferences, const Profile& profile, std::string name_for_this_run, bool autoplay)
      : preferences_(preferences),
        profile_(profile),
        name_for_this_run_(std::move(name_for_this_run)),
        autoplay_(autoplay) {}

  Participant participant() const {
    const std::string& name = name_for_this_run_.empty() ? preferences_->name : name_for_this_run_;
    return {clean_name(name), profile_.belongings().character};
  }

  bool has_own_name() const {
    return !name_for_this_run_.empty() || preferences_->name != Preferences{}.name;
  }

  void rename(const std::string& name) {
    name_for_this_run_.clear();
    preferences_.edit([&](Preferences& all) { all.name = clean_name(name); });
  }

  bool is_autoplay() const { return autoplay_; }

 private:
  PreferenceFile& preferences_;
  const Profile& profile_;
  std::string name_for_this_run_;
  bool autoplay_;
};

}  // namespace hopline::client
