// Plays a replay, with controls that get out of the way.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "client/screens/frame_clock.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/blend.hpp"
#include "client/ui/crowd.hpp"
#include "client/ui/effects.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/outfitter.hpp"
#include "client/ui/page.hpp"
#include "client/ui/replay_player.hpp"
#include "client/ui/view.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class ViewerScreen final : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    Routes& routes;
    const FrameClock& clock;
  };

  // Throws if the replay does not match its own hashes.
  ViewerScreen(const Needs& needs, const Replay& replay);

  void update(Time now) override;
  bool stage(View& view, Time now) override;
  std::optional<Page> page() override;
  bool press(Key key) override;
  void on_pointer_moved() override { touched_at_ = needs_.clock.now(); }
  void cover() override { is_playing_ = false; }

 private:
  static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
  static constexpr std::size_t usual_speed = 2;

  Tick length() const { return player_.replay().ticks; }
  bool shows_controls() const;
  std::vector<Item> transport_items();
  Item position_item();
  float progress() const;

  void follow_next();
  void toggle_play();
  void change_speed(int step);
  void step(int ticks);
  void seek(double position);

  Needs needs_;
  ReplayPlayer player_;
  CueFilter cues_;
  Effects effects_;
  Outfitter outfitter_;
  Crowd crowd_;

  double position_ = 0;              // in ticks
  std::size_t speed_ = usual_speed;  // an index into `speeds`
  SeatId followed_ = 0;
  bool is_playing_ = true;
  bool has_sought_ = false;
  Time updated_at_;
  Time touched_at_;
};

}  // namespace hopline::client
