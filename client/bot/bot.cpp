#include "client/bot/bot.hpp"

#include <spdlog/spdlog.h>

#include <chrono>
#include <memory>
#include <ostream>
#include <utility>

#include "client/bot/script.hpp"
#include "client/netcode/blind_driver.hpp"
#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "client/netcode/transport.hpp"
#include "client/report/match_report.hpp"
#include "client/report/result_line.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/timing.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "common/system/files.hpp"

namespace hopline::client {
namespace {

constexpr Duration replay_patience = 60s;
constexpr Duration look_patience = 5s;
// To the server, a bot that hears so seldom is like a player 100 ms away.
constexpr Duration listening_interval = 190ms;
// The room's answer to "ready" takes a round trip to show.
constexpr Duration ready_interval = 1s;

Carriage carriage_of(const Session& session) {
  return session.played_on_udp() ? Carriage::udp : Carriage::tcp;
}

}  // namespace

Bot::Bot(BotPlan plan, Dial dial, std::ostream& out, Time now)
    : plan_(std::move(plan)), out_(out), session_(session_plan(), std::move(dial), now) {
  session_.join(plan_.join);
}

SessionPlan Bot::session_plan() {
  SessionPlan plan{
      .credentials = plan_.credentials, .make_tape = plan_.make_tape, .records = !plan_.record.empty()};
  plan.on_match_over = [this](const LiveMatch& match) {
    note_room();
    take_result(match);
  };

  if (plan_.script) {
    plan.make_controller = [this](const Simulation&, SeatId) {
      return std::make_shared<Script>(*plan_.script);
    };
  }
  return plan;
}

void Bot::note_room() {
  if (session_.room()) room_ = session_.room()->code;
}

void Bot::update(Time now) {
  if (done_) return;
  session_.update(now);

  if (stopped_at_) {
    wind_up(now);
  } else {
    play(now);
  }
}

Tick Bot::update_cheaply(Time now) {
  const auto blind_driver = [&] { return session_.match() ? session_.match()->blind_driver() : nullptr; };

  if (blind_driver() != nullptr && now - listened_at_ < listening_interval) {
    session_.speak(now);
  } else {
    listened_at_ = now;
    update(now);
  }
  return blind_driver() ? blind_driver()->ticks_to_next_inputs() : ticks_per_packet;
}

void Bot::play(Time now) {
  const bool has_nothing_to_decide =
      session_.match() != nullptr && session_.match()->is_blind() && !session_.problem();
  if (has_nothing_to_decide) return;

  note_room();
  if (is_waiting_for_match()) say_waiting();

  const bool has_played_enough = has_result() && !plan_.plays_on;
  const bool has_failed = session_.problem() && !is_waiting_for_match();
  if (has_played_enough) {
    stop(now);
  } else if (has_failed) {
    failure_ = session_.problem();
    stop(now);
  } else {
    get_ready(now);
  }
}

// A spectator who names no room is refused while nothing is live, and its session keeps asking.
bool Bot::is_waiting_for_match() const {
  return session_.problem() && session_.is_roaming() && session_.status() != Session::Status::ended;
}

void Bot::say_waiting() {
  if (said_waiting_) return;

  said_waiting_ = true;
  spdlog::info("{} Waiting for one.", session_.problem()->text);
}

void Bot::get_ready(Time now) {
  const MemberView* me = session_.me();
  if (!me || me->ready) return;

  const RoomView& room = *session_.room();
  if (room.playing) return;

  // Only the first match waits for the room to fill.
  const bool is_filling = !has_result() && seats_taken(room) < plan_.join.start_at;
  if (is_filling) return;
  if (now - said_ready_at_ < ready_interval) return;

  said_ready_at_ = now;
  session_.send(Command{Order::ready});
}

void Bot::take_result(const LiveMatch& match) {
  const bool took_part = match.seat() || plan_.join.intent == Intent::watch;
  if (!took_part) return;
  if (has_result() && !plan_.plays_on) return;  // its one match has been played

  const Carriage carriage = plan_.is_on_websocket ? Carriage::websocket : carriage_of(session_);
  result_ = result_lines(match, room_, carriage, session_.reconnects());
}

void Bot::stop(Time now) {
  if (stopped_at_) return;
  stopped_at_ = now;

  note_room();
  if (LiveMatch* match = session_.match()) match->look();
  wind_up(now);
}

void Bot::wind_up(Time now) {
  const bool is_blind = session_.match() != nullptr && session_.match()->is_blind();
  if (is_blind && session_.room() && !session_.problem() && now - *stopped_at_ < look_patience) return;

  if (!std::exchange(has_reported_, true)) report();
  leave_when_ready(now);
}

// A match that is still running counts as far as it has come.
void Bot::report() {
  if (LiveMatch* match = session_.match()) {
    take_result(*match);
    if (match->recorder()) match->recorder()->close_at(match->timeline().newest_tick());
  }

  if (has_result()) {
    out_ << result_ << '\n' << std::flush;
  } else if (!failure_) {
    failure_ = {reasons::nothing_live, "Time was up before a match began."};
  }
}

// A bot that records stays until the server has sent the last of the committed inputs.
void Bot::leave_when_ready(Time now) {
  if (wants_replay()) {
    const Replay* replay = session_.match() ? session_.match()->replay() : nullptr;
    const bool may_still_come = session_.room() && now - *stopped_at_ < replay_patience;

    if (replay) {
      write_file(plan_.record, encode_replay_file(*replay));
    } else if (may_still_come) {
      return;
    } else if (!failure_) {
      failure_ = {troubles::unreachable, "It did not send the rest of the replay."};
    }
  }

  done_ = true;
  session_.leave();
}

}  // namespace hopline::client
