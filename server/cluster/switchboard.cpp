// Which server a request is for.
#include "server/cluster/switchboard.hpp"

#include <spdlog/spdlog.h>

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "server/cluster/atlas.hpp"
#include "server/cluster/cards.hpp"
#include "server/cluster/neighbours.hpp"
#include "server/cluster/overflow.hpp"
#include "server/cluster/parcel.hpp"
#include "server/rooms/exchange.hpp"
#include "server/rooms/gate.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {
namespace {

// After so many, quick match makes a room where it is: those elsewhere may only seem to suit.
constexpr int most_hops_to_gather = 4;

const std::string& room_in(const PlaceRequest& request) {
  return std::visit([](const auto& each) -> const std::string& { return each.room; }, request);
}

bool may_make_room(const PlaceRequest& request) {
  const auto* const join = std::get_if<Join>(&request);
  return join != nullptr && (join->intent == Intent::make || join->intent == Intent::join_or_make);
}

// Nothing if it is for no room that strangers share.
std::optional<Wish> wish_in(const Join& join) {
  const std::optional<GameChoice> choice = find_choice(join.game, join.mode);
  const std::size_t seats = 1 + join.companions.size();
  if (!choice || join.intent == Intent::make || join.is_private) return std::nullopt;
  if (seats >= choice->mode->most_seats) return std::nullopt;

  return Wish{.kind = kind_of(*choice),
              .seed = seed_text(join.seed),
              .start_at = join.start_at,
              .seats = static_cast<int>(seats),
              .whole_lobby = join.start_at != 0 ? join.start_at : static_cast<int>(choice->mode->most_seats)};
}

}  // namespace

void Switchboard::tick(Time now) {
  for (const Overflow::Party& party : overflow_.take_overdue(now)) send_all(party.tickets(), party.next, now);
  for (const PeerId id : std::exchange(closed_, {})) {
    if (!hub_.find(id)) lines_.erase(id);
  }
}

void Switchboard::closed(Peer& peer) {
  close_bridge(peer);
  overflow_.remove(peer.id);
  line_of(peer).stage = Stage::settled;
  closed_.push_back(peer.id);
}

Peer* Switchboard::holder_of(Ticket ticket) {
  Peer* peer = hub_.find(ticket.peer);
  return peer && line_of(*peer).errand == ticket.errand ? peer : nullptr;
}

void Switchboard::begin_errand(Peer& peer, PlaceRequest request) {
  close_bridge(peer);

  Line& line = line_of(peer);
  line.request = std::move(request);
  line.stage = Stage::searching;
  line.held.clear();
  ++line.errand;
}

// A redirect shows that a room exists, so whoever has guessed too often learns of none.
void Switchboard::route(Peer& peer, const PlaceRequest& request, Time now) {
  begin_errand(peer, request);
  if (!line_of(peer).first_asked_at) line_of(peer).first_asked_at = now;
  if (peer.way != Way::bridge)
    line_of(peer).routing = std::visit([](const auto& each) { return each.routing; }, request);

  const bool is_by_code = !room_in(request).empty();
  const std::optional<Refusal> refusal = is_by_code ? hub_.gate().check_guesses(peer.ip, now) : std::nullopt;
  if (refusal && std::holds_alternative<Join>(request)) {
    turn_down(peer, *refusal);
    return;
  }

  // A seat must not be lost to someone else's guesses, and a bridge shows nothing to a wrong token.
  if (refusal) line_of(peer).routing.wants_bridge = true;
  search(peer, now);
}

void Switchboard::follow_room(Peer& peer, const PlaceRequest& request, Time now) {
  begin_errand(peer, request);
  search(peer, now);
}

void Switchboard::search(Peer& peer, Time now) {
  const PlaceRequest& request = line_of(peer).request;
  const std::optional<std::string> code = room_code(room_in(request));
  const auto* const join = std::get_if<Join>(&request);

  if (code && hub_.directory().find(*code)) {
    send_to(peer, neighbours_.own(), now);
  } else if (code) {
    look_up(peer, *code);
  } else if (join && join->room.empty() && is_known(join->intent)) {
    search_without_code(peer, *join, now);
  } else {
    seat_here(peer, now);  // to be told what is wrong with it
  }
}

void Switchboard::search_without_code(Peer& peer, const Join& join, Time now) {
  const bool is_placed = line_of(peer).routing.hops > 0;

  if (join.intent == Intent::watch) {
    const std::optional<ServerCard> server = is_placed ? std::nullopt : neighbours_.server_to_watch(peer);
    send_to_or_seat(peer, server, now);
    return;
  }

  const std::optional<Wish> wish = wish_in(join);
  if (wish) {
    gather(peer, *wish, now);
  } else {
    place_new_room(peer, now);
  }
}

bool Switchboard::has_room_for(const Peer& peer) {
  return hub_.usher().room_for_quick_match(peer, std::get<Join>(line_of(peer).request)) != nullptr;
}

void Switchboard::gather(Peer& peer, Wish wish, Time now) {
  const int hops = line_of(peer).routing.hops;
  wish.lacks_lobby = !has_room_for(peer);
  wish.lacks_space = !can_make_room();

  if (hops > 0 && (!wish.lacks_lobby || hops >= most_hops_to_gather)) {
    take_gathering(peer, wish, std::nullopt, now);
    return;
  }

  const auto go_on = [this, wish, ticket = ticket_of(peer)](const std::optional<Location>& location,
                                                            Time then) {
    take_in(location, then);
    if (Peer* const asker = holder_of(ticket)) take_gathering(*asker, wish, location, then);
  };
  courier_.send([wish, spare = spare_server()](Atlas& atlas) { return atlas.gather(wish, spare); }, go_on);
}

void Switchboard::take_gathering(Peer& peer, const Wish& wish, const std::optional<Location>& location,
                                 Time now) {
  const bool is_found = location && location->state == Location::State::found;
  const bool is_elsewhere = is_found && location->server.id != neighbours_.own_id();
  const bool was_sent_here = line_of(peer).routing.hops > 0;

  // Whoever has come a long way takes a room that was made here meanwhile.
  if (has_room_for(peer) && (!is_elsewhere || was_sent_here)) {
    send_to(peer, neighbours_.own(), now);
  } else if (is_elsewhere && was_sent_here && can_make_room()) {
    const std::vector<Ticket> whole_lobby = overflow_.add(ticket_of(peer), wish, location->server, now);
    send_all(whole_lobby, neighbours_.own(), now);
  } else if (is_elsewhere || (is_found && can_make_room())) {
    send_to(peer, location->server, now);
  } else {
    place_new_room(peer, now);
  }
}

void Switchboard::send_all(const std::vector<Ticket>& tickets, const ServerCard& server, Time now) {
  for (const Ticket ticket : tickets) {
    if (Peer* const peer = holder_of(ticket)) send_to(*peer, server, now);
  }
}

ServerId Switchboard::spare_server() const {
  return neighbours_.server_for_new_room().value_or(ServerCard{}).id;
}

bool Switchboard::can_make_room() const {
  return !hub_.directory().is_full() && !hub_.directory().is_draining();
}

// Whoever has been sent here stays, if there is any room at all.
void Switchboard::place_new_room(Peer& peer, Time now) {
  const bool stays = line_of(peer).routing.hops > 0 && can_make_room();
  send_to_or_seat(peer, stays ? neighbours_.own() : neighbours_.server_for_new_room(), now);
}

void Switchboard::look_up(Peer& peer, const std::string& code) {
  const Offer offer{spare_server(), may_make_room(line_of(peer).request), !can_make_room()};

  const auto go_on = [this, code, ticket = ticket_of(peer)](const std::optional<Location>& location,
                                                            Time now) {
    take_in(location, now);
    if (Peer* const asker = holder_of(ticket)) take_location(*asker, code, location, now);
  };
  courier_.send([=](Atlas& atlas) { return atlas.locate(code, offer); }, go_on);
}

// A lobby that has come is unpacked, even if whoever asked for it has gone.
void Switchboard::take_in(const std::optional<Location>& location, Time now) {
  if (!location || location->parcel.empty()) return;

  const bool is_unpacked = unpack_room(location->parcel, hub_.directory(), now);
  if (is_unpacked) {
    neighbours_.report_on(*hub_.directory().find(location->code));
  } else {
    spdlog::error(
        "a lobby from another server is lost: this release lacks its game, or has a room with its code");
  }
}

// With no `location`, the directory has not answered.
void Switchboard::take_location(Peer& peer, const std::string& code, const std::optional<Location>& location,
                                Time now) {
  const PlaceRequest& request = line_of(peer).request;
  const bool is_found = location && location->state == Location::State::found;

  // Where it is sent shows that the code was free, even if it never goes there.
  if (is_found && location->is_new) hub_.gate().count_guess(peer.ip, chosen_code_weight, now);

  if (hub_.directory().find(code)) {
    send_to(peer, neighbours_.own(), now);
  } else if (is_found && (location->server.id != neighbours_.own_id() || may_make_room(request))) {
    send_to(peer, location->server, now);
  } else if (location && location->state == Location::State::parked) {
    hub_.close(peer, "moving", now);  // it calls again by itself
  } else if (may_make_room(request) && (location || !courier_.is_up())) {
    seat_here(peer, now);
  } else {
    answer_missing_room(peer, code, location, now);
  }
}

void Switchboard::answer_missing_room(Peer& peer, const std::string& code,
                                      const std::optional<Location>& location, Time now) {
  const bool is_rejoin = std::holds_alternative<Rejoin>(line_of(peer).request);
  const bool is_unknown = location && location->state != Location::State::lost;

  // This shows that a code is nobody's. The hub counts that itself only for a join.
  if (location && (is_rejoin || !is_unknown)) hub_.gate().count_guess(peer.ip, chosen_code_weight, now);

  if (is_unknown) {
    seat_here(peer, now);
  } else if (location) {
    turn_down(peer, refuse_with(is_rejoin ? reasons::seat_gone : reasons::no_such_room,
                                tr("The server that had this room has gone. You can play on in another.")));
  } else if (is_rejoin && courier_.time_down(now) < seat_hold) {
    hub_.close(peer, "no_directory", now);  // it calls again by itself, and may then reach the right server
  } else {
    turn_down(peer, refuse_with(reasons::no_such_room,
                                tr("This server cannot look for room {room} just now. Try again in a minute.",
                                   {{"room", code}})));
  }
}

void Switchboard::turn_down(Peer& peer, const Refusal& refusal) {
  line_of(peer).stage = Stage::settled;
  hub_.refuse(peer, refusal);
}

}  // namespace hopline::server
