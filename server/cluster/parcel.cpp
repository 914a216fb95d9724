#include "server/cluster/parcel.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "common/games/list.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/awards.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/ballot.hpp"
#include "server/rooms/cup.hpp"
#include "server/rooms/cup_table.hpp"
#include "server/rooms/directory.hpp"
#include "server/rooms/lobby.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/room.hpp"
#include "server/rooms/roster.hpp"

namespace hopline::server {

// NOLINTBEGIN(misc-const-correctness): a reader fills what a writer only reads

// The next release reads this during an upgrade, and the one before during a roll-back. So fields are only
// ever added at a record's end. What belongs to a connection or to a match stays behind.
struct ParcelFormat {
  static constexpr bool grows = true;

  // What a room is built from.
  struct Head {
    RoomPlan plan;
    GameChoice choice;
    std::vector<int> options;
    std::optional<std::uint8_t> seconds_left;
  };

  static void fields(auto& archive, auto& record) { record.serialize(archive); }

  static void fields(auto& archive, Head& head) {
    RoomPlan& plan = head.plan;
    archive(plan.code, plan.seed, plan.is_private, plan.start_at, head.choice, head.options,
            head.seconds_left);
  }

  template <class Archive>
  static void fields(Archive& archive, Room& room) {
    bool has_cup = room.cup_.has_value();
    archive(room.lobby_, room.cups_begun_, has_cup);

    if (has_cup && Archive::reads) room.cup_.emplace(0, 0);
    if (has_cup) archive(*room.cup_);
  }

  // The lobby -----------------------------------------------------------------------------------------

  template <class Archive>
  static void fields(Archive& archive, Lobby& lobby) {
    std::vector kicked(lobby.kicked_.begin(), lobby.kicked_.end());
    archive(lobby.roster_, lobby.starter_.start_at_, kicked);
    if constexpr (Archive::reads) lobby.kicked_.assign(kicked.begin(), kicked.end());
  }

  static void fields(auto& archive, Lobby::Kicked& kicked) { archive(kicked.first, kicked.second); }

  static void fields(auto& archive, Roster& roster) {
    archive(roster.members_, roster.last_id_, roster.last_player_id_, roster.host_.holder_);
  }

  template <class Archive>
  static void fields(Archive& archive, Member& member) {
    bool is_there = member.is_connected() || member.is_expected;
    std::uint32_t protocol = member.dialect.version();

    archive(member.id, member.players, member.pilot, member.is_bot, member.token, member.subscriber);
    archive(protocol, member.games, member.ready, member.has_walked_away, is_there);

    if constexpr (Archive::reads) {
      member.dialect = Dialect(std::min(protocol, protocol_version));
      member.is_expected = is_there;
      if (member.is_human()) member.badge = std::make_shared<Badge>(0, Ip{});
    }
    if (member.is_human()) archive(*member.badge);
  }

  template <class Archive>
  static void fields(Archive& archive, Badge& badge) {
    std::vector<std::pair<std::string, std::string>> imposed(badge.imposed_.begin(), badge.imposed_.end());
    archive(badge.ip_, badge.player, badge.names_, imposed);
    if constexpr (Archive::reads) badge.imposed_.insert(imposed.begin(), imposed.end());
  }

  static void fields(auto& archive, std::pair<std::string, std::string>& two) {
    archive(two.first, two.second);
  }
  static void fields(auto& archive, Badge::Name& name) { archive(name.given, name.used, name.shown); }
  static void fields(auto& archive, Player& player) { archive(player.shown, player.id, player.given_name); }
  static void fields(auto& archive, GameVersion& entry) { archive(entry.game, entry.rules_version); }
  static void fields(auto& archive, Ip& ip) { archive(ip.bytes); }

  // The cup -------------------------------------------------------------------------------------------

  template <class Archive>
  static void fields(Archive& archive, Cup& cup) {
    std::vector<GameName> played;
    played.reserve(cup.played_.size());
    for (const Game* game : cup.played_) played.push_back({game});

    archive(cup.number_, cup.races_, played, cup.table_.rows_, cup.ballot_.candidates_, cup.ballot_.votes_);
    if constexpr (Archive::reads) {
      for (const GameName& name : played) cup.played_.push_back(name.game);
    }
  }

  static void fields(auto& archive, CupTable::Row& row) {
    archive(row.holder, row.shown, row.lowest_place, row.feats);
  }

  static void fields(auto& archive, Feats& feats) {
    archive(feats.races, feats.races_run, feats.wins, feats.podiums, feats.deaths, feats.coins, feats.emotes);
    archive(feats.places_gained, feats.closest_gap);
  }

  template <class Archive>
  static void fields(Archive& archive, Ballot::Paper& paper) {
    GameName name{paper.game};
    archive(paper.voter.id, paper.voter.member, paper.voter.player, name);
    paper.game = name.game;
  }

  // Games, by their names -----------------------------------------------------------------------------

  struct GameName {
    const Game* game = nullptr;
  };

  template <class Archive>
  static void fields(Archive& archive, GameName& name) {
    std::string id(name.game ? name.game->id : "");
    archive(id);

    if constexpr (Archive::reads) {
      name.game = find_game(id);
      archive.require(name.game != nullptr);
    }
  }

  template <class Archive>
  static void fields(Archive& archive, GameChoice& choice) {
    std::string game(choice.game ? choice.game->id : "");
    std::string mode(choice.mode ? choice.mode->id : "");
    std::uint32_t version = choice.rules ? choice.rules->version : 0;
    archive(game, mode, version);

    if constexpr (Archive::reads) {
      choice = find_choice(game, mode, version).value_or(GameChoice{});
      archive.require(choice.rules && choice.rules->version == version);
    }
  }

  // Times are each machine's own.
  static void restart_clocks(Room& room, std::optional<std::uint8_t> seconds_left, Time now) {
    for (Member& member : room.lobby_.roster().members()) member.active_at = now;
    if (seconds_left) room.lobby_.starter_.deadline_ = now + *seconds_left * 1s;
  }
};

// NOLINTEND(misc-const-correctness)

Bytes pack_room(const Room& room, Time now) {
  const Lobby& lobby = room.lobby();

  Bytes parcel;
  Writer<ParcelFormat>{parcel}(
      ParcelFormat::Head{room.plan(), lobby.choice(), lobby.options(), lobby.seconds_left(now)}, room);
  return parcel;
}

bool unpack_room(ByteView parcel, Directory& directory, Time now) {
  Reader<ParcelFormat> reader(parcel);
  ParcelFormat::Head head;
  reader(head);
  if (!reader.ok() || reader.rest().empty() || directory.has(head.plan.code)) return false;

  head.plan.number = directory.rooms_made() + 1;
  auto room = std::make_unique<Room>(head.plan, head.choice, head.options, directory.context());
  reader(*room);
  if (!reader.ok()) return false;

  ParcelFormat::restart_clocks(*room, head.seconds_left, now);
  directory.add(std::move(room), Ip{});
  return true;
}

}  // namespace hopline::server
