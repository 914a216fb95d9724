#include "client/screens/alone.hpp"

#include <cstdint>

#include "client/screens/connection.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/tempo.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// A crowd's bots come by themselves.
Join with_bots(Join join) {
  const ModeInfo& mode = *choose_game(join.game, join.mode).mode;

  if (mode.is_for_a_crowd()) {
    join.start_at = 1;
    join.is_private = true;  // so that the next match waits to be asked for
  } else if (!mode.solo()) {
    join.bots = practice_bots;
  }
  return join;
}

// Only a game for one, on a course of the server's choosing, can be ranked.
Destination destination_alone(const AloneNeeds& needs, const Join& join) {
  const bool is_slow = needs.preferences.tempo_alone().is_slow();
  if (is_slow || join.bots > 0 || join.start_at > 0 || join.seed) return local_destination(needs);

  const auto unranked = [needs] {
    if (!needs.servers.unranked_notice().empty()) needs.navigator.toast(needs.servers.unranked_notice());
    return local_destination(needs);
  };
  if (!needs.servers.home()) return unranked();

  Destination home = Destination::remote(*needs.servers.home());
  home.fallback = unranked;
  return home;
}

Destination local_destination(const AloneNeeds& needs, std::uint64_t day) {
  const Tempo tempo = needs.preferences.tempo_alone();
  if (tempo.is_slow()) needs.navigator.toast(tr("At a slower speed, a game is not ranked."));
  return Destination::alone(needs.servers, day, tempo);
}

}  // namespace hopline::client
