// Who is at a connection, as far as the records have said, and under which names they are shown. A member and
// a match keep it after its connection has gone.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/players.hpp"
#include "common/sim/replay.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {

// By the server's host.
struct Renaming {
  std::function<bool(const std::string&)> applies_to;
  std::string name;
};

class Badge {
 public:
  struct Name {
    std::string given;  // by the client
    std::string used;   // that, or what the host has made of it
    std::string shown;  // that, with a tag or in place of a refused one
  };

  Badge(PeerId connection, const Ip& ip) : connection_(connection), ip_(ip) {}

  // True if any of them is new. `registry` may be null.
  bool set_names(std::span<const Participant> players, const Registry* registry);

  // For a member that has come back on this connection.
  void inherit_names(const Badge& earlier);

  // These two are true if anything is now shown otherwise.
  bool take_in(const ShownNames& answer);
  bool rename(const Renaming& renaming);

  const std::vector<Name>& names() const { return names_; }
  std::vector<std::string> names_used() const;
  Name name_for(const std::string& given) const;

  // Only the first at a connection has its token.
  Person person(const std::string& name, bool is_companion = false) const;
  // It was made for a connection to this server.
  bool is_from_here() const { return connection_ != 0; }
  const Ip& ip() const { return ip_; }

  std::optional<Secret> token;
  PlayerNumber player = 0;  // once the records have said

 private:
  friend struct ParcelFormat;

  PeerId connection_;
  Ip ip_;
  std::vector<Name> names_;
  std::map<std::string, std::string> imposed_;  // by the name given, which its client will give again
};

}  // namespace hopline::server
