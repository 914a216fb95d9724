// What is on show between a room's matches: its lobby, the pond, a cup's vote or its prize-giving.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "client/netcode/session.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/gestures.hpp"
#include "client/screens/lobby.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "client/ui/pager.hpp"
#include "client/ui/view.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Interval {
 public:
  Interval(const Lobby::Needs& needs, Connection& connection, Gestures& gestures)
      : needs_(needs), connection_(connection), gestures_(gestures), lobby_(needs, connection, gestures) {}

  // Once a frame.
  void update();
  // The next interval begins as usual, wherever this one had got to.
  void end() { chosen_.reset(); }

  // For these the session must be in a room.
  Page page(const Action& leave);
  bool stage(View& view, Time now);
  bool press(Key key);
  bool has_field() const;
  // The cup's prize-giving is on show, or waits to be.
  bool has_prizes() const;

 private:
  enum class Showing : std::uint8_t { lobby, invite, options, pond, television, vote, prizes };

  Session& session() const { return connection_.session(); }
  const RoomView& room() const { return *session().room(); }
  bool has_pond() const;
  Showing usual() const;
  Showing showing() const;
  Action shower_of(std::optional<Showing> showing);

  Page lobby_page(const Action& leave);
  std::vector<Item> pastimes();
  std::optional<Item> television_item();
  Page pond_page();
  Page television_page();
  Page ballot_page();
  void vote(std::size_t candidate);
  Page prizes_page();
  Page warning_page();
  void stage_prizes(View& view, Time now);

  Lobby::Needs needs_;
  Connection& connection_;
  Gestures& gestures_;
  Lobby lobby_;

  std::optional<Showing> chosen_;
  bool is_television_ = false;  // as asked for
  bool has_come_in_ = false;
  std::optional<WouldLeaveOut> warning_;
  std::optional<std::uint32_t> cup_seen_;  // the number of the last whose prizes are done with
  std::optional<Time> prizes_since_;
  Pager awards_{6};
};

}  // namespace hopline::client
