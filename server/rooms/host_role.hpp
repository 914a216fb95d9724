// Which member of a room is its host, and when that passes on.
#pragma once

#include <optional>
#include <span>

#include "common/protocol/party.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/member.hpp"

namespace hopline::server {

class HostRole {
 public:
  MemberId holder() const { return holder_; }

  // The first member takes it, and so does whoever runs the server.
  void offer(const Member& newcomer);
  // Passes it on if the host has gone or dropped, or keeps someone waiting in the lobby. A television
  // has it whenever it is connected.
  void review(std::span<const Member> members, bool in_lobby, Time now);

 private:
  friend struct ParcelFormat;

  void replace_absent(std::span<const Member> members, Time now);
  void replace_if_idle(const Member& host, std::span<const Member> members, Time now);
  void pass_to(const Member& heir);

  MemberId holder_ = 0;
  std::optional<Time> awaited_since_;
};

}  // namespace hopline::server
