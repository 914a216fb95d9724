// Who has a place in a room, and which of them is its host.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/peer.hpp"

namespace hopline::server {

// One connection's place in a room, or a bot's.
struct Member {
  MemberId id = 0;
  Peer* peer = nullptr;                     // none for a bot, or while its place is held
  std::vector<SeatId> seats;                // in the room's latest match
  std::vector<Participant> players;         // one for each seat that it is to have
  std::optional<Skill> pilot;               // one of the server's own bots
  bool is_bot = false;                      // that, or a client that says so
  std::uint32_t rules_version = any_rules;  // the newest that it can play
  Secret token{};
  bool ready = false;
  Time active_at;  // its last command, or when its link dropped

  bool is_human() const { return !pilot; }
  bool is_held() const { return is_human() && peer == nullptr; }
};

class Roster {
 public:
  // Gives it an id, and names and frogs that tell its players apart from the rest.
  Member& add(Member member);
  void add_bot(Skill skill);
  void remove(MemberId id);

  Member* find(MemberId id);
  Member* find(const Secret& token);
  std::vector<Member>& members() { return members_; }
  const std::vector<Member>& members() const { return members_; }

  std::size_t count(auto which) const {
    return static_cast<std::size_t>(std::ranges::count_if(members_, which));
  }
  // One for each seat that is taken.
  std::vector<Participant> players() const;
  std::size_t seats_taken() const;
  // Without those that are only held.
  std::size_t seats_present() const;

  MemberId host() const { return host_; }
  // Passes the role on if the host has gone, has dropped or, in the lobby, idles.
  void review_host(bool in_lobby, Time now);

  std::vector<MemberView> views() const;

 private:
  std::vector<Member> members_;
  MemberId last_id_ = 0;
  MemberId host_ = 0;
};

}  // namespace hopline::server
