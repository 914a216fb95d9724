// Shows emotes on a field: over their frogs, or along its top for those who are not in sight.
#pragma once

#include <chrono>
#include <optional>
#include <span>

#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

inline constexpr Duration bubble_time = 2500ms;

struct Bubble {
  std::optional<Participant> player;  // none for someone who watches
  Emote emote = Emote::wave;
  Duration age{};
};

inline Picture picture_of(Emote emote) { return {"party/emote", static_cast<int>(emote)}; }

// `seats` says who has each seat of the scene.
void add_bubbles(FieldView& view, std::span<const Bubble> bubbles, std::span<const Participant> seats);

}  // namespace hopline::client
