// Whom each name belongs to, and what that means for anyone else who uses it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/protocol/players.hpp"
#include "server/records/name_list.hpp"
#include "server/records/players.hpp"
#include "server/records/tables.hpp"

namespace hopline::server {

// Past so many, a player lets go of the one that they have not ranked with for longest.
inline constexpr int most_names_owned = 8;

struct Naming {
  std::string name;  // the one that was asked for, unless that is barred
  std::optional<Listing> barred;
  std::string tag;              // if anyone else had the name first
  PlayerNumber first_user = 0;  // and who
  bool is_anothers = false;     // they are a player, and not a guest or a row of release 1

  // Only a real owner is reason enough to mark someone in a room.
  std::string shown_in_rooms() const;
};

class Names : public Tables {
 public:
  using Tables::Tables;

  Naming naming_of(const std::string& name, const Holder& holder, const NameList& list) const;
  std::vector<std::string> owned_by(PlayerNumber player) const;

  // It is theirs if it is free. A guest has one only until a player ranks with it.
  void claim(const std::string& name, PlayerNumber player, bool is_guest, WallTime now);

  // Whoever had it. Returns the old name that did, if one did, whose rows should go with it.
  PlayerNumber grant(const std::string& name, PlayerNumber player, WallTime now);

  // The host's list.
  std::vector<ListedName> listed() const;
  std::int64_t list_edition() const;

  // False if that changes nothing. With no listing, the pattern is taken off.
  bool set_listing(const std::string& pattern, std::optional<Listing> listing);

 private:
  struct Owner {
    // To someone who ranks with it.
    bool leaves_name_to(PlayerNumber player, bool is_guest) const {
      return number == 0 || number == player || (kind == PlayerKind::guest && !is_guest);
    }

    PlayerNumber number = 0;  // 0 if it is nobody's
    PlayerKind kind = PlayerKind::player;
  };

  Owner owner_of(const std::string& name) const;
  void set_owner(const std::string& name, PlayerNumber player, WallTime now);
};

}  // namespace hopline::server
