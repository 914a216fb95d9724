// Who has a place in a room, and which of them is its host.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/contestant.hpp"
#include "server/rooms/host_role.hpp"
#include "server/rooms/member.hpp"

namespace hopline::server {

class Roster {
 public:
  // Gives it an id, and those players.
  Member& add(Member member, const std::vector<Participant>& players);
  void add_bot(Skill skill);
  // They get clean names, and names and frogs that tell them apart from the rest.
  void set_players(Member& member, const std::vector<Participant>& players);

  // After their badges have changed.
  void review_names();

  void remove(MemberId id);

  Member* find(MemberId id);
  Member* find(const Secret& token);
  std::vector<Member>& members() { return members_; }
  const std::vector<Member>& members() const { return members_; }

  std::size_t count(auto which) const {
    return static_cast<std::size_t>(std::ranges::count_if(members_, which));
  }
  // For going through those members while some are removed.
  std::vector<MemberId> ids_of(auto which) const {
    std::vector<MemberId> ids;
    for (const Member& member : members_) {
      if (std::invoke(which, member)) ids.push_back(member.id);
    }
    return ids;
  }
  // One for each seat that is taken.
  std::vector<Participant> players() const;
  std::vector<Contestant> contestants() const;
  std::size_t seats_taken() const;
  // Without those that are only held.
  std::size_t seats_present() const;
  const Member* television() const;
  // More members have seats than a race could take.
  bool is_a_crowd() const;
  // The newest that they all have.
  std::uint32_t rules_version_of(std::string_view game) const;

  MemberId host() const { return host_.holder(); }
  void review_host(bool in_lobby, Time now) { host_.review(members_, in_lobby, now); }

  std::vector<MemberView> views() const;

 private:
  friend struct ParcelFormat;

  void identify(std::vector<Player>& players, std::vector<Player> before);

  std::vector<Member> members_;
  MemberId last_id_ = 0;
  PlayerId last_player_id_ = 0;
  HostRole host_;
};

}  // namespace hopline::server
