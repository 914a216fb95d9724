// The addresses that a site gives out, which depend on the name by which each request reached it.
#pragma once

#include <string>

#include "common/protocol/address.hpp"
#include "server/net/web_settings.hpp"

namespace hopline::server {

struct Links {
  Address game;                     // the game's port, with its fingerprint
  bool has_public_address = false;  // if not, the host in `game` is only a guess
  std::string public_url;
  bool is_on_game_port = false;  // the site itself is

  Address game_for(const SiteRequest& request) const;
  Address site_for(const SiteRequest& request) const;
};

}  // namespace hopline::server
