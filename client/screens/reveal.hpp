// The unwrapping of something that has just been bought: a box shakes and bursts, and there is the frog.
#pragma once

#include <optional>
#include <vector>

#include "client/profile/wares.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/outfitter.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class RevealScreen final : public Screen {
 public:
  struct Prize {
    Ware ware;
    Participant look;  // with it on
    std::vector<Text> news;
  };

  RevealScreen(Navigator& navigator, Prize prize, bool is_still, Time now);

  bool stage(View& view, Time now) override;
  std::optional<Page> page() override;

 private:
  void stage_prize(View& view, float seconds, Time now);

  Navigator& navigator_;
  Prize prize_;
  bool is_still_;
  Time since_;
  bool is_open_ = false;
  Outfitter outfitter_;
};

}  // namespace hopline::client
