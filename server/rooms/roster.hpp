// Who has a place in a room, and which of them is its host.
#pragma once

#include "server/rooms/match.hpp"
#include "server/rooms/peer.hpp"

namespace hopline::server {

struct Member {
  MemberId id = 0;
  Entrant entrant;
  Secret token{};
  Peer* peer = nullptr;        // none for a bot, or while its place is held
  std::optional<SeatId> seat;  // in the room's latest match
  bool declared_bot = false;
  bool ready = false;
  Time active_at;  // its last command, or when its link dropped

  bool is_human() const { return !entrant.bot; }
  bool is_held() const { return is_human() && peer == nullptr; }
};

class Roster {
 public:
  Member& add(Peer& peer, const Secret& token, Time now);
  void add_bot(Skill skill);
  void remove(MemberId id);

  Member* find(MemberId id);
  Member* find(const Secret& token);
  std::vector<Member>& members() { return members_; }
  const std::vector<Member>& members() const { return members_; }
  std::size_t size() const { return members_.size(); }
  std::size_t count(auto which) const {
    return static_cast<std::size_t>(std::ranges::count_if(members_, which));
  }

  MemberId host() const { return host_; }
  // Passes the role on if the host has gone, has dropped or, in the lobby, idles. True if it did.
  bool review_host(bool in_lobby, Time now);

  std::vector<MemberView> views() const;

 private:
  Member& add(Entrant entrant);

  std::vector<Member> members_;
  MemberId last_id_ = 0;
  MemberId host_ = 0;
};

}  // namespace hopline::server
