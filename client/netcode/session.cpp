// How a session keeps its link up, and what it sends. What it hears is in session_messages.cpp.
#include "client/netcode/session.hpp"

#include <chrono>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "client/netcode/blind_driver.hpp"
#include "client/netcode/channel.hpp"
#include "client/netcode/driver.hpp"
#include "client/netcode/transport.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/prefetch.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

constexpr Duration redial_interval = 500ms;

}  // namespace

Hello make_hello(Participant player, bool bot, std::string password) {
  Hello hello{.player = std::move(player), .bot = bot, .password = std::move(password)};
  hello.player.name = clean_name(hello.player.name);

  for (const Game* game : games()) hello.games.push_back({std::string(game->id), game->newest_version()});
  return hello;
}

Session::Session(SessionPlan plan, Dial dial, Time now)
    : plan_(std::move(plan)), itinerary_(std::move(dial)) {
  call(now);
}

void Session::call(Time now) {
  if (channel_) udp_majority_ += channel_->udp_majority();
  channel_.emplace(itinerary_.dial(), plan_.credentials, now);
}

void Session::run(bool plays, Time now) try {
  const bool awaits_redial = status_ == Status::reconnecting && !channel_;
  if (awaits_redial && now >= redial_at_) call(now);

  if (channel_) listen(now);
  if (match_) match_->update(now, plays);
  if (!can_send()) return;

  send_play(plays, now);
  ask_for_inputs(now);
  roam(now);
} catch (const std::out_of_range&) {
  // No honest state leads out of its own ranges, such as from the highest score to one more.
  end(refuse_with(troubles::protocol, tr("It has sent a state that the rules cannot reach.")));
  channel_.reset();
  match_.reset();
}

// Until it has listened, it cannot know that anything is overdue.
void Session::speak(Time now) {
  BlindDriver* blind = match_ ? match_->blind_driver() : nullptr;
  if (blind && can_send()) send_blind_inputs(*blind, false, now);
}

void Session::prefetch_itself() const {
  prefetch_start_of(*this);
  prefetch_bytes(&channel_ + 1, 1);  // where it says whether there is one
}

void Session::prefetch_its_parts() const {
  if (match_) match_->prefetch_for_blind_play();
  if (channel_) channel_->prefetch_transport();
}

void Session::prefetch_its_link() const {
  if (channel_) channel_->prefetch_for_datagram();
}

void Session::listen(Time now) {
  const bool is_new_link = status_ != Status::connected;
  for (const ServerMessage& message : channel_->receive(now)) {
    if (!channel_->was_welcomed() && !std::holds_alternative<Refusal>(message)) break;  // it has moved on
    std::visit([&](const auto& each) { on(each, now); }, message);
  }
  if (is_new_link && !channel_->fingerprint().empty()) fingerprint_ = channel_->fingerprint();

  channel_->maintain(is_in_match(), now);
  if (channel_->ended() && status_ != Status::ended) lose_link(*channel_->ended(), now);

  if (channel_->ended() || status_ == Status::ended) {
    udp_majority_ += channel_->udp_majority();
    channel_.reset();
  }
}

// A server that has been reached once is called again, for as long as it holds a seat.
void Session::lose_link(const Refusal& trouble, Time now) {
  const bool has_way_round = itinerary_.note_loss(channel_->was_welcomed());
  if (has_way_round) {
    call(now);
    return;
  }

  // A server that says welcome, and then cannot reach the room, does not make the wait begin again.
  if (!lost_at_) lost_at_ = now;

  const bool may_return = status_ != Status::connecting && trouble.reason == troubles::unreachable;
  if (may_return && now - *lost_at_ < seat_hold) {
    status_ = Status::reconnecting;
    redial_at_ = now + redial_interval;
  } else {
    end(trouble);
  }
}

void Session::end(const Refusal& why) {
  status_ = Status::ended;
  problem_ = why;
}

void Session::send_play(bool plays, Time now) {
  if (!is_in_match()) return;

  if (BlindDriver* blind = match_->blind_driver()) {
    send_blind_inputs(*blind, blind->is_overdue(now), now);
  } else if (Driver* driver = plays ? match_->driver() : nullptr) {
    std::vector<Inputs> inputs = driver->take_inputs(now);
    send_inputs(inputs, driver->is_overdue(now), now);
    send_pause(driver->take_pause());
  } else {
    send_inputs({}, false, now);
  }
}

void Session::send_blind_inputs(BlindDriver& blind, bool are_overdue, Time now) {
  std::optional<Inputs> inputs = blind.take_inputs(now);
  send_inputs(inputs ? std::span(&*inputs, 1) : std::span<Inputs>(), are_overdue, now);
}

// With none, the server may still be due to hear how far this client has come.
void Session::send_inputs(std::span<Inputs> inputs, bool are_overdue, Time now) {
  for (Inputs& each : inputs) each.match = match_->start().match;
  channel_->send_play(inputs, match_->take_reached(!inputs.empty(), now), !inputs.empty() && are_overdue);
}

void Session::send_pause(std::optional<Pause> pause) {
  if (!pause) return;

  pause->match = match_->start().match;
  channel_->send(*pause);
}

void Session::ask_for_inputs(Time now) {
  if (!plan_.records || !room_ || !match_ || !match_->recorder()) return;

  std::optional<AskInputs> request = match_->recorder()->take_request(match_->timeline().newest_tick(), now);
  if (!request) return;

  request->match = match_->start().match;
  send(*request);
}

void Session::roam(Time now) {
  const bool is_time = roam_at_ && now >= *roam_at_;
  if (!is_roaming() || !is_time) return;

  roam_at_.reset();
  send_request();
}

void Session::send_request() {
  request_->hat = plan_.credentials.hello.player.hat;
  request_->trail = plan_.credentials.hello.player.trail;
  request_->routing = itinerary_.routing();
  send(*request_);
}

// A member goes back to its place. Anyone else asks again, unless that has been refused for good.
void Session::ask_for_place() {
  const bool is_member = place_ && place_->member != 0;
  const bool was_refused = problem_ && !is_roaming();

  if (is_member) {
    send(Rejoin{place_->room, place_->token, itinerary_.routing()});
  } else if (request_ && !was_refused) {
    send_request();
  } else {
    note_answered();
  }
}

void Session::join(const Join& join) {
  leave();
  request_ = join;
  send_request();
}

void Session::resume(const Joined& place) { place_ = place; }

void Session::set_players(const std::vector<Participant>& players) {
  if (status_ != Status::connected || !has_parties() || !me() || players == told_players_) return;

  told_players_ = players;
  send(SetPlayers{players});
  if (players.empty()) return;

  // A new connection is to come in as this one is now.
  plan_.credentials.hello.player = players.front();
  request_->companions.assign(players.begin() + 1, players.end());
}

void Session::leave() {
  if (request_) send(Leave{});
  if (can_send()) itinerary_.settle();
  if (status_ != Status::ended) problem_.reset();

  request_.reset();
  place_.reset();
  roam_at_.reset();
  room_.reset();
  match_.reset();
}

const MemberView* Session::me() const {
  return room_ && place_ ? member_in(*room_, place_->member) : nullptr;
}

}  // namespace hopline::client
