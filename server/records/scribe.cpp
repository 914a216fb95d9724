#include "server/records/scribe.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/players.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/system/calendar.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"
#include "server/records/database.hpp"
#include "server/records/leaderboards.hpp"
#include "server/records/lookalikes.hpp"
#include "server/records/name_list.hpp"
#include "server/records/names.hpp"
#include "server/records/players.hpp"
#include "server/records/tables.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/standstills.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {
namespace {

Ranked not_ranked(const char* reason, Text explanation) {
  return {.reason = reason, .explanation = {std::move(explanation)}};
}

Ranked obstacle_in(Flow flow) {
  if (flow == Flow::too_slow)
    return not_ranked("too_slow", tr("Not ranked: this run stood still for longer than it was played."));
  if (flow == Flow::steady) return {};

  return not_ranked("stopped_often", tr("Not ranked: this run was paused or stalled more than {most} times.",
                                        {{"most", most_standstills}}));
}

}  // namespace

// A daily course counts for its own day, also if it is finished after midnight.
Scribe::Scribe(Database& database, const NameList& list, const FinishedMatch& match, WallTime now)
    : Tables(database),
      list_(list),
      match_(match),
      now_(now),
      choice_(*choice_of(match.replay.setup)),
      day_(choice_.mode->daily ? match.replay.setup.seed : utc_day(now)) {}

std::vector<Answer> Scribe::write() {
  // An earlier try may have been committed, and only its answer lost.
  if (database().run("SELECT 1 FROM matches WHERE own_id = ?", or_null(match_.id)).first_number() != 0)
    return {};

  std::vector<Entry> all = entries();
  add_match(all);

  std::vector<Answer> answers;
  for (Entry& entry : all) {
    const bool is_told = entry.seat == 0 || entry.person.connection != all[entry.seat - 1].person.connection;
    if (could_rank(entry)) {
      Ranked ranked = rank(entry);
      ranked.id = match_.id;
      ranked.match = number_;
      if (is_told) answers.push_back({entry.person.connection, std::move(ranked)});
    }
    add_seat(entry);
  }
  return answers;
}

std::vector<Scribe::Entry> Scribe::entries() const {
  std::vector<Entry> all;
  for (SeatId seat = 0; seat < match_.standings.seats.size(); ++seat) {
    Entry& entry = all.emplace_back(Entry{.seat = seat, .person = match_.people[seat]});
    entry.naming.name = match_.replay.players[seat].name;
    if (entry.person.name.empty()) continue;

    entry.holder = Players(database()).identify(entry.person);
    entry.naming = Names(database()).naming_of(entry.person.name, entry.holder, list_);

    if (!entry.naming.barred) continue;

    // A guest goes by the name that is shown.
    entry.person.name = entry.naming.name;
    entry.holder = Players(database()).identify(entry.person);
  }
  return all;
}

// A match may have begun before its room knew whose each name is, so the replay's are made afresh.
void Scribe::add_match(const std::vector<Entry>& entries) {
  constexpr const char* sql = R"(
    INSERT INTO matches (finished_at, game, mode, seed, room, private, hash, ticks, replay, own_id)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id)";

  Replay replay = match_.replay;
  TakenNames taken;
  for (const Entry& entry : entries) {
    replay.players[entry.seat].name = taken.distinct(entry.naming.shown_in_rooms());
    taken.add(replay.players[entry.seat].name);
  }

  const Setup& setup = replay.setup;
  number_ = database()
                .run(sql, iso_time(now_), setup.game, setup.mode, setup.seed, match_.room, match_.is_private,
                     fmt::format("{:016x}", replay.hash), replay.ticks, Binary{encode_replay_file(replay)},
                     or_null(match_.id))
                .first_number();
  players_ = std::move(replay.players);
}

void Scribe::add_seat(const Entry& entry) {
  constexpr const char* sql = R"(
    INSERT INTO seats (match, seat, name, character, score, place, deaths, bot, board, name_key, tag, player, day, won)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))";

  const Setup& setup = match_.replay.setup;
  const Participant& player = players_[entry.seat];
  const Standing& standing = match_.standings.seats[entry.seat];
  const std::string board =
      entry.is_ranked ? fmt::format("{}/{}/{}", setup.game, setup.mode, board_day(setup)) : "";

  database().run(sql, number_, entry.seat, entry.naming.is_anothers ? entry.naming.name : player.name,
                 player.character, standing.score, standing.place, standing.deaths, match_.bots[entry.seat],
                 or_null(board), or_null(name_key(entry.person.name)), entry.naming.tag,
                 or_null(entry.holder.number), day_, entry.has_won);
}

// Whoever chose the seed may have practised it.
bool Scribe::could_rank(const Entry& entry) const {
  if (match_.is_private || !match_.own_seed || !has_usual_options(match_.replay.setup)) return false;
  return !match_.bots[entry.seat] && match_.standings.seats[entry.seat].score != 0;
}

// Easy bots are no rivals, nor is one's own other seat. A royale's crowd is not of anyone's choosing.
bool Scribe::is_a_win(const Entry& entry) const {
  if (!choice_.mode->ranks_by_wins() || !match_.standings.seats[entry.seat].won) return false;
  if (choice_.mode->is_for_a_crowd()) return true;

  for (SeatId seat = 0; seat < match_.bots.size(); ++seat) {
    if (!match_.bots[seat] && match_.people[seat].connection != entry.person.connection) return true;
  }
  return false;
}

// A row that is there is never replaced, so these keep a newcomer out instead.
Ranked Scribe::obstacle(const Entry& entry, const BoardKey& board) const {
  const Leaderboards boards(database());
  if (entry.holder.is_guest && boards.guest_rows(board, entry.holder) >= most_guest_rows_an_address)
    return not_ranked("guest_rows",
                      tr("Not ranked: guests at your address have all the rows that they may."));

  const Naming& naming = entry.naming;
  if (naming.first_user != 0 && boards.namesake_rows(board, entry.holder, naming.name, naming.first_user) > 0)
    return not_ranked("namesake", tr("Not ranked: others have this name here. Choose one of your own."));
  return {};
}

Ranked Scribe::rank(Entry& entry) {
  Ranked refusal = obstacle_in(match_.flows[entry.seat]);
  if (!refusal.reason.empty()) return refusal;

  std::vector<Period> open;
  for (const Period period : every_period) {
    refusal = obstacle(entry, {choice_, period, day_});
    if (refusal.reason.empty()) open.push_back(period);
  }
  if (open.empty()) return refusal;

  enter(entry, open);
  return {.by_wins = choice_.mode->ranks_by_wins(), .ranks = ranks_of(entry)};
}

void Scribe::enter(Entry& entry, const std::vector<Period>& periods) {
  const Participant shown{entry.naming.name, players_[entry.seat].character};
  const PlayerNumber player = Players(database()).note_ranking(entry.holder, shown, now_);
  Names(database()).claim(shown.name, player, entry.holder.is_guest, now_);

  entry.holder.number = player;
  entry.is_ranked = true;
  entry.has_won = is_a_win(entry);

  Leaderboards boards(database());
  for (const Period period : periods) {
    boards.enter({choice_, period, day_}, player, match_.standings.seats[entry.seat].score, number_, now_);
    if (entry.has_won) boards.enter({choice_, period, day_, true}, player, 1, number_, now_);
  }
}

// Only a race's winner has news.
std::vector<int> Scribe::ranks_of(const Entry& entry) const {
  std::vector<int> ranks;
  if (choice_.mode->ranks_by_wins() && !entry.has_won) return ranks;

  for (const Period period : every_period) {
    const BoardKey board(choice_, period, day_, entry.has_won);
    ranks.push_back(Leaderboards(database()).row_of(entry.holder.number, board).value_or(Score{}).rank);
  }
  return ranks;
}

}  // namespace hopline::server
