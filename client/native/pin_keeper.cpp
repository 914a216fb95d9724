#include "client/native/pin_keeper.hpp"

#include <algorithm>
#include <chrono>
#include <exception>
#include <filesystem>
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

void put_in_front(std::vector<Address>& servers, const std::vector<Address>& pins) {
  for (const Address& pin : pins) {
    drop_server(servers, pin);
    servers.insert(servers.begin(), pin);
  }
}

bool has_ended(const auto& work) {
  return work.valid() && work.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

PinKeeper::PinKeeper(const std::filesystem::path& data_folder) : known_(data_folder) {
  refresh();
  take_reading();
}

// A reading begun during a save might miss that pin.
void PinKeeper::refresh() {
  settle();
  if (reading_.valid() || saving_.valid()) return;

  reading_ = std::async(std::launch::async, &KnownServers::all, known_);
}

std::vector<Address> PinKeeper::all() {
  settle();

  std::vector<Address> servers = saved_;
  put_in_front(servers, unsaved_);
  return servers;
}

std::string PinKeeper::fingerprint_for(const Address& address) {
  if (!address.fingerprint.empty()) return address.fingerprint;

  const std::vector<Address> servers = all();
  if (reading_fault_) std::rethrow_exception(reading_fault_);

  const auto found = std::ranges::find(servers, address.server(), &Address::server);
  return found == servers.end() ? "" : found->fingerprint;
}

void PinKeeper::remember(const Address& address) {
  settle();
  drop_server(unsaved_, address);
  unsaved_.push_back(
      {.host = address.host, .port = address.port, .fingerprint = address.fingerprint, .web = address.web});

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

// A reading is older than any save that is under way, so it is taken first.
void PinKeeper::settle() {
  if (has_ended(reading_)) take_reading();
  if (has_ended(saving_) && !reading_.valid()) take_saving();
}

void PinKeeper::take_reading() {
  try {
    saved_ = reading_.get();
    reading_fault_ = nullptr;
  } catch (const std::exception&) {
    saved_.clear();
    reading_fault_ = std::current_exception();
  }
}

void PinKeeper::take_saving() {
  try {
    saving_.get();
    put_in_front(saved_, unsaved_);
    unsaved_.clear();
  } catch (const std::exception& error) {
    trouble_ = text_of(error);
  }
}

}  // namespace hopline::client
