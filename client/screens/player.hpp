// Who is playing: the name and the frog that others see, and whether the pilot plays for them.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "client/profile/preferences.hpp"
#include "client/profile/profile.hpp"
#include "client/screens/sofa.hpp"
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

  // The first on the sofa, if anyone is.
  Participant participant() const {
    return sofa_.sitters().empty() ? owner() : sofa_.sitters().front().player;
  }

  // Those after the first.
  std::vector<Participant> companions() const {
    std::vector<Participant> others;
    for (std::size_t index = 1; index < sofa_.sitters().size(); ++index)
      others.push_back(sofa_.sitters()[index].player);
    return others;
  }

  // Of the profile.
  Participant owner() const {
    const std::string& name = name_for_this_run_.empty() ? preferences_->name : name_for_this_run_;
    Participant player = profile_.belongings().look;
    player.name = clean_name(name);
    return player;
  }

  bool has_own_name() const {
    return !name_for_this_run_.empty() || preferences_->name != Preferences{}.name;
  }

  void rename(const std::string& name) {
    name_for_this_run_.clear();
    if (!sofa_.sitters().empty()) sofa_.sitters().front().player.name = clean_name(name);
    preferences_.edit([&](Preferences& all) { all.name = clean_name(name); });
  }

  bool is_autoplay() const { return autoplay_; }
  Sofa& sofa() { return sofa_; }
  const Sofa& sofa() const { return sofa_; }

 private:
  PreferenceFile& preferences_;
  const Profile& profile_;
  std::string name_for_this_run_;
  bool autoplay_;
  Sofa sofa_;
};

}  // namespace hopline::client
