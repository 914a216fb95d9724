#include "client/native/known_servers.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/system/files.hpp"
#include "common/system/toml_file.hpp"

namespace hopline::client {

std::vector<Address> KnownServers::all() const {
  if (!is_there(file_)) return {};

  const toml::table table = read_toml(file_);
  const toml::node* entry = table.get("servers");
  if (!entry) return {};

  const toml::array* links = entry->as_array();
  if (!links) throw error_at(file_, entry->source(), "servers must be a list of links");

  std::vector<Address> servers;
  for (const toml::node& link : *links) {
    try {
      servers.push_back(parse_address(link.value_or("")));
    } catch (const std::invalid_argument& error) {
      throw error_at(file_, link.source(), error.what());
    }
  }
  return servers;
}

std::string KnownServers::fingerprint_for(const Address& address) const {
  if (!address.fingerprint.empty()) return address.fingerprint;

  const std::vector<Address> servers = all();
  const auto found = std::ranges::find(servers, address.server(), &Address::server);
  return found == servers.end() ? "" : found->fingerprint;
}

void KnownServers::remember(const Address& address, const std::string& fingerprint) const {
  const FolderLock lock(file_.parent_path());
  const Address entry{
      .host = address.host, .port = address.port, .fingerprint = fingerprint, .web = address.web};
  const std::vector<Address> servers = all();

  const bool is_up_to_date = !servers.empty() && servers.front() == entry;
  if (is_up_to_date) return;

  toml::array links{entry.link()};
  for (const Address& other : servers) {
    if (other.server() != entry.server()) links.push_back(other.link());
  }
  write_toml(file_, toml::table{{"servers", links}});
}

}  // namespace hopline::client
