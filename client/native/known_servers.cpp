#include "client/native/known_servers.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/system/files.hpp"
#include "common/system/toml_file.hpp"

namespace hopline::client {
namespace {

std::vector<Address> servers_in(const std::filesystem::path& file) {
  const toml::table table = read_toml(file);
  const toml::node* entry = table.get("servers");
  if (!entry) return {};

  const toml::array* links = entry->as_array();
  if (!links) throw error_at(file, entry->source(), "servers must be a list of links");

  std::vector<Address> servers;
  for (const toml::node& link : *links) {
    try {
      servers.push_back(parse_address(link.value_or("")));
    } catch (const std::invalid_argument& error) {
      throw error_at(file, link.source(), error.what());
    }
  }
  return servers;
}

}  // namespace

std::string pin_among(const std::vector<Address>& servers, const Address& address) {
  const auto found = std::ranges::find(servers, address.server(), &Address::server);
  return found == servers.end() ? "" : found->fingerprint;
}

void put_in_front(std::vector<Address>& servers, const Address& address) {
  const Address entry{
      .host = address.host, .port = address.port, .fingerprint = address.fingerprint, .web = address.web};

  std::erase_if(servers, [&](const Address& other) { return other.server() == entry.server(); });
  servers.insert(servers.begin(), entry);
}

std::vector<Address> KnownServers::all() const try {
  if (!is_there(file_)) return {};
  return servers_in(file_);
} catch (const BadFile& damage) {
  throw BadFile(std::string(damage.what()) + "; mend that file, or delete it");
}

std::string KnownServers::fingerprint_for(const Address& address) const {
  return address.fingerprint.empty() ? pin_among(all(), address) : address.fingerprint;
}

void KnownServers::remember(Address address, const std::string& fingerprint) const {
  const FolderLock lock(file_.parent_path());
  const std::vector<Address> before = all();

  std::vector<Address> servers = before;
  address.fingerprint = fingerprint;
  put_in_front(servers, address);
  if (servers == before) return;

  toml::array links;
  for (const Address& server : servers) links.push_back(server.link());
  write_toml(file_, toml::table{{"servers", links}});
}

}  // namespace hopline::client
