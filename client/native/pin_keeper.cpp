#include "client/native/pin_keeper.hpp"

#include <algorithm>
#include <chrono>
#include <exception>
#include <future>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/native/known_servers.hpp"
#include "common/protocol/address.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

void drop_server(std::vector<Address>& servers, const Address& address) {
  std::erase_if(servers, [&](const Address& other) { return other.server() == address.server(); });
}

}  // namespace

std::vector<Address> PinKeeper::all() const {
  std::vector<Address> servers = known_.all();
  for (const Address& pin : unsaved_) {
    drop_server(servers, pin);
    servers.insert(servers.begin(), pin);
  }
  return servers;
}

std::string PinKeeper::fingerprint_for(const Address& address) const {
  if (!address.fingerprint.empty()) return address.fingerprint;

  const auto unsaved = std::ranges::find(unsaved_, address.server(), &Address::server);
  return unsaved == unsaved_.end() ? known_.fingerprint_for(address) : unsaved->fingerprint;
}

void PinKeeper::remember(const Address& address) {
  settle();
  drop_server(unsaved_, address);
  unsaved_.push_back({.host = address.host, .port = address.port, .fingerprint = address.fingerprint});

  auto save = [known = known_, pins = unsaved_, earlier = std::move(saving_)] {
    if (earlier.valid()) earlier.wait();
    for (const Address& pin : pins) known.remember(pin, pin.fingerprint);
  };
  saving_ = std::async(std::launch::async, std::move(save));
}

std::optional<Text> PinKeeper::take_trouble() {
  settle();
  return std::exchange(trouble_, std::nullopt);
}

// Takes the outcome of a save that has ended.
void PinKeeper::settle() {
  if (!saving_.valid()) return;
  if (saving_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;

  try {
    saving_.get();
    unsaved_.clear();
  } catch (const std::exception& error) {
    trouble_ = text_of(error);
  }
}

}  // namespace hopline::client
