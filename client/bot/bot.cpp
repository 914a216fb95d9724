#include "client/bot/bot.hpp"

#include <spdlog/spdlog.h>

#include "client/bot/result_line.hpp"
#include "common/protocol/reasons.hpp"

namespace hopline::client {

Bot::Bot(BotPlan plan, Dial dial, std::ostream& out, Time now)
    : plan_(std::move(plan)), out_(out), session_(session_plan(), std::move(dial), now) {
  session_.join(plan_.join);
}

SessionPlan Bot::session_plan() {
  SessionPlan plan{.credentials = plan_.credentials,
                   .on_match_over = [this](const LiveMatch& match) { match_over(match); }};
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
  if (session_.room()) room_ = session_.room()->code;
  const std::optional<Refusal>& problem = session_.problem();
  const bool waits = problem && session_.is_roaming() && session_.status() != Session::Status::ended;
  if (waits && !std::exchange(said_waiting_, true)) spdlog::info("{} Waiting for one.", problem->text);
  if (!result_.empty() && !plan_.plays_on) {
    stop();
  } else if (problem && !waits) {
    failure_ = problem;
    stop();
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

void Bot::stop() {
  if (std::exchange(done_, true)) return;
  const LiveMatch* match = session_.match();
  if (match && is_mine(*match) && (result_.empty() || plan_.plays_on)) result_ = line_for(*match);
  if (!result_.empty()) {
    out_ << result_ << '\n' << std::flush;
  } else if (!failure_) {
    failure_ = {reasons::nothing_live, "Time was up before a match began."};
  }
  session_.leave();
}

}  // namespace hopline::client
