#include "client/native/lookup.hpp"

#include <boost/asio/error.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include <cstddef>
#include <future>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "client/native/dial_failure.hpp"
#include "common/net/asio.hpp"
#include "common/protocol/address.hpp"

namespace hopline::client {
namespace {

using asio::ip::tcp;

constexpr std::size_t most_addresses_a_family = 8;

// So that a family which is dead costs one try, however many addresses it has.
std::vector<tcp::endpoint> families_in_turns(const tcp::resolver::results_type& found) {
  std::vector<tcp::endpoint> preferred;
  std::vector<tcp::endpoint> others;
  for (const auto& entry : found) {
    const bool is_preferred = entry.endpoint().protocol() == found.begin()->endpoint().protocol();
    std::vector<tcp::endpoint>& family = is_preferred ? preferred : others;
    family.push_back(entry.endpoint());
  }

  std::vector<tcp::endpoint> endpoints;
  for (std::size_t turn = 0; turn < most_addresses_a_family; ++turn) {
    if (turn < preferred.size()) endpoints.push_back(preferred[turn]);
    if (turn < others.size()) endpoints.push_back(others[turn]);
  }
  return endpoints;
}

DialFault fault_of_lookup(const ErrorCode& error) {
  if (error == asio::error::host_not_found || error == asio::error::no_data) return DialFault::no_such_name;
  if (error.category() == asio::error::get_netdb_category()) return DialFault::no_name_server;
  return DialFault::system;
}

Lookup resolve(const Address& address, tcp::resolver::flags flags) {
  asio::io_context context;
  ErrorCode error;
  const auto found = tcp::resolver(context).resolve(address.host, std::to_string(address.port), flags, error);

  if (error) return {.failure = DialFailure{fault_of_lookup(error), error}};
  return {.endpoints = families_in_turns(found), .is_name = (flags & tcp::resolver::numeric_host) == 0};
}

std::future<Lookup> already(Lookup lookup) {
  std::promise<Lookup> promise;
  promise.set_value(std::move(lookup));
  return promise.get_future();
}

}  // namespace

std::future<Lookup> look_up(const Address& address) {
  Lookup numeric = resolve(address, tcp::resolver::numeric_host | tcp::resolver::numeric_service);
  if (!numeric.failure) return already(std::move(numeric));

  const bool may_be_name = address.host.find(':') == std::string::npos;
  if (!may_be_name) return already({.failure = DialFailure{DialFault::bad_ipv6_address}});

  std::packaged_task<Lookup()> by_name(
      [address] { return resolve(address, tcp::resolver::numeric_service); });
  std::future<Lookup> lookup = by_name.get_future();
  std::thread(std::move(by_name)).detach();
  return lookup;
}

}  // namespace hopline::client
