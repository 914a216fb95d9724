// A room's emotes and hops on the pond: those of this screen's people, and everyone else's.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "client/netcode/session.hpp"
#include "client/profile/preferences.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/frame_clock.hpp"
#include "client/screens/key_bindings.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/sofa.hpp"
#include "client/ui/bubbles.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "client/ui/pond.hpp"
#include "client/ui/view.hpp"
#include "common/protocol/allowance.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Gestures {
 public:
  struct Needs {
    Navigator& navigator;
    PreferenceFile& preferences;
    const Sofa& sofa;
    const KeyBindings& key_bindings;
    const FrameClock& clock;
  };

  Gestures(const Needs& needs, Connection& connection) : needs_(needs), connection_(connection) {}

  // Once a frame. Where there is no field to show it on, a spectator's emote is a toast.
  void update(bool has_field);
  // True if it was an emote's key. A pad's Y repeats the last.
  bool press(Key key);
  void hop(Button direction);

  // Whether the room has anyone to see them.
  bool are_of_use() const;
  // It opens the page of emotes, and does `then` once one is chosen.
  Item emote_item(const Action& then = {});

  std::vector<Bubble> bubbles() const;
  // That player's face, or the emote that they are showing.
  Picture face_of(const Participant& player) const;
  void stage_pond(View& view, Time now);

 private:
  struct Shown {
    PlayerId id;
    std::optional<Participant> player;
    Emote emote = Emote::wave;
    Time at;
  };

  static constexpr Duration burst_time = emotes_in_a_burst * emote_interval;

  struct Own {
    Emote last = Emote::laugh;
    Allowance emotes{emotes_in_a_burst, burst_time};
  };

  Session& session() const { return connection_.session(); }
  PlayerId own_id(std::size_t own_seat) const;
  void take(const GestureSeen& seen, bool has_field);
  void show(PlayerId id, Emote emote);
  void emote(Emote emote);
  void tell_spots();
  Page emotes_page(const Action& then);

  Needs needs_;
  Connection& connection_;
  Pond pond_;
  std::vector<Shown> shown_;
  std::array<Own, most_on_a_sofa> own_{};
  std::size_t audience_ = 0;  // when it was last told where this screen's frogs are
  bool has_hopped_ = false;
};

}  // namespace hopline::client
