// Tells who has come, gone, dropped out or become the host, by comparing each view of a room with the last.
#pragma once

#include <optional>

#include "client/screens/navigator.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class RoomNews {
 public:
  explicit RoomNews(Navigator& navigator) : navigator_(navigator) {}

  // `me` is 0 for a spectator.
  void update(const RoomView& room, MemberId me);
  bool has_seen_a_room() const { return last_.has_value(); }

 private:
  Navigator& navigator_;
  std::optional<RoomView> last_;
  Text told_;  // the latest toast
};

}  // namespace hopline::client
