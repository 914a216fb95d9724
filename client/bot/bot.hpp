// One headless client: it joins, plays or watches a match, and prints its result line.
#pragma once

#include <filesystem>
#include <optional>
#include <ostream>
#include <string>

#include "client/bot/script.hpp"
#include "client/netcode/channel.hpp"
#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "client/netcode/transport.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

struct BotPlan {
  Credentials credentials;
  Join join;
  std::optional<Script> script;
  std::filesystem::path record;
  bool plays_on = false;  // match after match, with a line only for the last
  bool is_on_websocket = false;
  MakeTape make_tape;  // if set, it plays blind
};

class Bot {
 public:
  Bot(BotPlan plan, Dial dial, std::ostream& out, Time now);
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;

  void update(Time now);
  // Prints its result so far, and begins to leave.
  void stop(Time now);

  // In place of `update`, for less. Returns the ticks for which it can then be left alone.
  Tick update_cheaply(Time now);

  bool is_done() const { return done_; }
  // Why it has no result, or one that was cut short.
  const std::optional<Refusal>& failure() const { return failure_; }
  const Session& session() const { return session_; }

 private:
  SessionPlan session_plan();
  void note_room();

  void play(Time now);
  bool is_waiting_for_match() const;
  void say_waiting();
  void get_ready(Time now);

  void wind_up(Time now);
  void report();
  void take_result(const LiveMatch& match);
  void leave_when_ready(Time now);
  bool wants_replay() const { return !plan_.record.empty() && has_result(); }
  bool has_result() const { return !result_.empty(); }

  BotPlan plan_;
  std::ostream& out_;
  Time listened_at_;
  Session session_;

  std::string room_;    // the last that it was in
  std::string result_;  // the lines to print, one for each seat
  std::optional<Refusal> failure_;

  Time said_ready_at_;
  bool said_waiting_ = false;
  std::optional<Time> stopped_at_;
  bool has_reported_ = false;
  bool done_ = false;
};

}  // namespace hopline::client
