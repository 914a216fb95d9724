#include "client/netcode/session.hpp"

#include "common/games/list.hpp"
#include "common/protocol/reasons.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

constexpr Duration redial_interval = 500ms;
constexpr Duration search_interval = 500ms;
// How long a roaming spectator looks at the result before moving on.
constexpr Duration result_time = 5s;
constexpr Duration pause_patience = 10s;

// A server's text is no more to be trusted than a player's.
void tidy(std::string& word) { word = clean_text(word, longest_name); }

bool ends_connection(const Refusal& refusal) {
  return std::ranges::count(reasons::closing, refusal.reason) > 0;
}

}  // namespace

Hello make_hello(Participant player, bool bot, std::string password) {
  Hello hello{.player = std::move(player), .bot = bot, .password = std::move(password)};
  hello.player.name = clean_name(hello.player.name);
  for (const Game* game : games()) hello.games.push_back({std::string(game->id), game->newest_version()});
  return hello;
}

Session::Session(SessionPlan plan, Dial dial, Time now) : plan_(std::move(plan)), dial_(std::move(dial)) {
  channel_.emplace(dial_(), plan_.credentials, now);
}

void Session::update(Time now) {
  if (status_ == Status::reconnecting && !channel_ && now >= redial_at_)
    channel_.emplace(dial_(), plan_.credentials, now);
  if (channel_) {
    for (const ServerMessage& message : channel_->receive(now)) {
      std::visit([&](const auto& each) { on(each, now); }, message);
    }
    if (!channel_->fingerprint().empty()) fingerprint_ = channel_->fingerprint();
    channel_->maintain(is_in_match(), now);
    if (channel_->ended() || status_ == Status::ended) lose_link(channel_->ended().value_or(Refusal{}), now);
  }
  if (match_) match_->update(now);
  if (status_ != Status::connected) return;
  send_play(now);
  ask_for_inputs(now);
  roam(now);
}

void Session::send_play(Time now) {
  Driver* driver = is_in_match() ? match_->driver() : nullptr;
  if (!driver) return;
  if (std::optional<Inputs> inputs = driver->take_inputs(now)) {
    inputs->match = match_->start().match;
    channel_->send_inputs(*inputs, driver->is_overdue(now));
  }
  if (std::optional<Pause> pause = driver->take_pause()) {
    pause->match = match_->start().match;
    channel_->send(*pause);
  }
}

void Session::ask_for_inputs(Time now) {
  Recorder* recorder = match_ && room_ ? match_->recorder() : nullptr;
  std::optional<AskInputs> request =
      recorder ? recorder->take_request(match_->timeline().newest_tick(), now) : std::nullopt;
  if (!request) return;
  request->match = match_->start().match;
  send(*request);
}

void Session::roam(Time now) {
  if (!is_roaming() || !roam_at_ || now < *roam_at_) return;
  roam_at_.reset();
  send(*wish_);
}

// Only a seat is told of an end that it has missed.
void Session::forget_missed_match() {
  if (match_ && !match_->seat() && !match_->is_over()) match_.reset();
}

void Session::lose_link(const Refusal& trouble, Time now) {
  udp_majority_ += channel_->udp_majority();
  channel_.reset();
  if (status_ == Status::ended) return;
  if (status_ == Status::connected) lost_at_ = now;
  const bool may_return = status_ != Status::connecting && trouble.reason == troubles::unreachable;
  status_ = may_return && now - lost_at_ < seat_hold ? Status::reconnecting : Status::ended;
  redial_at_ = now + redial_interval;
  if (status_ == Status::ended) problem_ = trouble;
}

void Session::join(const Join& join) {
  leave();
  wish_ = join;
  send(join);
}

void Session::leave() {
  if (wish_) send(Leave{});
  if (status_ != Status::ended) problem_.reset();
  wish_.reset();
  place_.reset();
  roam_at_.reset();
  room_.reset();
  match_.reset();
}

const MemberView* Session::me() const {
  if (!room_ || !place_) return nullptr;
  const auto found = std::ranges::find(room_->members, place_->member, &MemberView::id);
  return found == room_->members.end() ? nullptr : &*found;
}

void Session::on(const Welcome& welcome, Time /*now*/) {
  reconnects_ += status_ == Status::reconnecting ? 1 : 0;
  status_ = Status::connected;
  public_address_ = clean_text(welcome.public_address, longest_refusal);
  // The old connection's numbers mean nothing on this one, and no match is number 0.
  if (match_) match_->reconnected(0);
  if (place_ && place_->member != 0) {
    send(Rejoin{place_->room, place_->token});
  } else if (wish_ && (!problem_ || is_roaming())) {
    send(*wish_);
  }
}

void Session::on(const Refusal& refusal, Time now) {
  problem_ = {clean_text(refusal.reason, longest_refusal), clean_text(refusal.text, longest_refusal),
              refusal.message};
  if (status_ != Status::connected || ends_connection(refusal)) status_ = Status::ended;
  place_.reset();
  room_.reset();
  if (status_ != Status::ended) forget_missed_match();
  if (!roam_at_) roam_at_ = now + search_interval;
}

void Session::on(const Joined& joined, Time /*now*/) {
  if (!wish_) return;
  place_ = joined;
  problem_.reset();
  roam_at_.reset();
}

void Session::on(const RoomView& view, Time /*now*/) {
  if (!place_ || view.members.size() > max_seats) return;
  room_ = view;
  if (!view.playing) forget_missed_match();
  tidy(room_->code);
  for (MemberView& member : room_->members) tidy(member.player.name);
}

void Session::on(const MatchStart& start, Time /*now*/) {
  if (!place_) return;
  roam_at_.reset();
  if (match_ && match_->start().id == start.id) {
    match_->reconnected(start.match);
    return;
  }
  std::unique_ptr<Simulation> simulation = start_simulation(start.setup);
  if (!simulation || start.players.size() != start.setup.seats ||
      (!start.seats.empty() && start.seats.front() >= start.setup.seats)) {
    problem_ = refuse_with(troubles::protocol, tr("It has started a game that this release cannot play."));
    status_ = Status::ended;
    return;
  }
  MatchStart clean = start;
  for (Participant& player : clean.players) tidy(player.name);
  match_ = std::make_unique<LiveMatch>(std::move(clean), std::move(simulation), plan_.make_controller);
  if (plan_.records) match_->record();
}

void Session::on(const Snapshot& snapshot, Time now) {
  if (!is_in_match()) return;
  match_->receive(snapshot, channel_->round_trip(), now);
  roam_at_ = match_->is_waiting() ? std::optional(roam_at_.value_or(now + pause_patience)) : std::nullopt;
}

void Session::on(const MatchEnd& end, Time now) {
  if (!match_ || match_->is_over()) return;
  match_->receive(end, now);
  if (!match_->is_over()) return;
  roam_at_ = now + (match_->timeline().newest().finished() ? result_time : search_interval);
  if (plan_.on_match_over) plan_.on_match_over(*match_);
}

void Session::on(const CommittedInputs& piece, Time /*now*/) {
  if (match_ && match_->recorder() && piece.match == match_->start().match)
    match_->recorder()->receive(piece);
}

void Session::on(const Boards& boards, Time /*now*/) {
  boards_ = boards;
  for (Board& board : boards_->boards) {
    for (BoardScore& score : board.scores) tidy(score.player.name);
  }
}

void Session::on(const RoomList& list, Time /*now*/) {
  room_list_ = list;
  for (RoomSummary& room : room_list_->rooms) {
    for (std::string* word : {&room.code, &room.game, &room.mode}) tidy(*word);
    std::ranges::for_each(room.players, tidy);
  }
}

}  // namespace hopline::client
