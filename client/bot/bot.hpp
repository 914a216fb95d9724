// One headless client: it joins, plays or watches a match, and prints its result line.
#pragma once

#include <ostream>

#include "client/bot/script.hpp"
#include "client/netcode/session.hpp"

namespace hopline::client {

struct BotPlan {
  Credentials credentials;
  Join join;
  std::optional<Script> script;
  std::filesystem::path record;
  bool plays_on = false;  // match after match, with a line only for the last
};

class Bot {
 public:
  Bot(BotPlan plan, Dial dial, std::ostream& out, Time now);
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;

  void update(Time now);
  // Time is up.
  void stop(Time now);

  bool is_done() const { return done_; }
  // Why it has no result, or one that was cut short.
  const std::optional<Refusal>& failure() const { return failure_; }
  const Session& session() const { return session_; }

 private:
  SessionPlan session_plan();
  void play(Time now);
  void save_replay(Time now);
  void match_over(const LiveMatch& match);
  void get_ready(const RoomView& room, const MemberView& me, Time now);
  std::string line_for(const LiveMatch& match) const;
  bool is_mine(const LiveMatch& match) const { return match.seat() || plan_.join.intent == Intent::watch; }

  BotPlan plan_;
  std::ostream& out_;
  Session session_;
  std::string room_;
  std::string result_;
  std::optional<Refusal> failure_;
  Time asked_at_;
  bool said_waiting_ = false;
  std::optional<Time> stopped_at_;
  bool done_ = false;
};

}  // namespace hopline::client
