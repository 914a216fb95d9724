#include "client/bot/bot.hpp"

#include <spdlog/spdlog.h>

#include "client/report/result_line.hpp"
#include "common/protocol/reasons.hpp"
#include "common/replays/replay_file.hpp"
#include "common/system/files.hpp"

namespace hopline::client {
namespace {

constexpr Duration replay_patience = 60s;

}  // namespace

Bot::Bot(BotPlan plan, Dial dial, std::ostream& out, Time now)
    : plan_(std::move(plan)), out_(out), session_(session_plan(), std::move(dial), now) {
  session_.join(plan_.join);
}

SessionPlan Bot::session_plan() {
  SessionPlan plan{.credentials = plan_.credentials,
                   .on_match_over = [this](const LiveMatch& match) { match_over(match); },
                   .records = !plan_.record.empty()};
  if (plan_.script) {
    plan.make_controller = [this](const Simulation&, SeatId) {
      return std::make_shared<Script>(*plan_.script);
    };
  }
  return plan;
}

void Bot::update(Time now) {
  if (done_) return;
  session_.update(now);
  stopped_at_ ? save_replay(now) : play(now);
}

void Bot::play(Time now) {
  if (session_.room()) room_ = session_.room()->code;
  const std::optional<Refusal>& problem = session_.problem();
  const bool waits = problem && session_.is_roaming() && session_.status() != Session::Status::ended;
  if (waits && !std::exchange(said_waiting_, true)) spdlog::info("{} Waiting for one.", problem->text);
  if (!result_.empty() && !plan_.plays_on) {
    stop(now);
  } else if (problem && !waits) {
    failure_ = problem;
    stop(now);
  } else if (const MemberView* me = session_.me()) {
    get_ready(*session_.room(), *me, now);
  }
}

void Bot::get_ready(const RoomView& room, const MemberView& me, Time now) {
  const bool has_played = !result_.empty();
  if (room.playing || me.ready || (!has_played && room.members.size() < plan_.join.start_at)) return;
  // The room's answer takes a round trip to show.
  if (now - asked_at_ < 1s) return;
  asked_at_ = now;
  session_.send(Command{Order::ready});
}

void Bot::match_over(const LiveMatch& match) {
  if (session_.room()) room_ = session_.room()->code;
  if (is_mine(match) && (result_.empty() || plan_.plays_on)) result_ = line_for(match);
}

std::string Bot::line_for(const LiveMatch& match) const {
  return result_line(match.timeline().newest(), match.timeline().newest_tick(), room_, match.seat(),
                     LinkReport{session_.played_on_udp(), match.corrections(), session_.reconnects()});
}

void Bot::stop(Time now) {
  if (stopped_at_) return;
  stopped_at_ = now;
  LiveMatch* match = session_.match();
  if (match && is_mine(*match) && (result_.empty() || plan_.plays_on)) result_ = line_for(*match);
  if (!result_.empty()) {
    out_ << result_ << '\n' << std::flush;
  } else if (!failure_) {
    failure_ = {reasons::nothing_live, "Time was up before a match began."};
  }
  if (match && match->recorder()) match->recorder()->close_at(match->timeline().newest_tick());
  save_replay(now);
}

// The bot stays until the server has sent the last of the committed inputs.
void Bot::save_replay(Time now) {
  if (!plan_.record.empty() && !result_.empty()) {
    const Replay* replay = session_.match() ? session_.match()->replay() : nullptr;
    if (replay == nullptr && session_.room() && now - *stopped_at_ < replay_patience) return;
    if (replay) write_file(plan_.record, encode_replay_file(*replay));
    if (!replay && !failure_) failure_ = {troubles::unreachable, "It did not send the rest of the replay."};
  }
  done_ = true;
  session_.leave();
}

}  // namespace hopline::client
