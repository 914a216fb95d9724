#include "client/native/pin_keeper.hpp"

#include <exception>
#include <filesystem>
#include <future>
#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "client/native/futures.hpp"
#include "client/native/known_servers.hpp"
#include "common/protocol/address.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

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

  return with_unsaved();
}

std::string PinKeeper::fingerprint_for(const Address& address) {
  if (!address.fingerprint.empty()) return address.fingerprint;

  const std::vector<Address> servers = all();
  if (reading_fault_) std::rethrow_exception(reading_fault_);

  return pin_among(servers, address);
}

void PinKeeper::remember(const Address& address) {
  settle();
  put_in_front(unsaved_, address);

  auto save = [known = known_, pins = unsaved_, earlier = std::move(saving_)] {
    if (earlier.valid()) earlier.wait();
    for (const Address& pin : std::views::reverse(pins)) known.remember(pin, pin.fingerprint);
  };
  saving_ = std::async(std::launch::async, std::move(save));
}

std::optional<Text> PinKeeper::take_trouble() {
  settle();
  return std::exchange(trouble_, std::nullopt);
}

std::vector<Address> PinKeeper::with_unsaved() const {
  std::vector<Address> servers = saved_;
  for (const Address& pin : std::views::reverse(unsaved_)) put_in_front(servers, pin);
  return servers;
}

// A reading is older than any save that is under way, so it is taken first.
void PinKeeper::settle() {
  if (has_result(reading_)) take_reading();
  if (has_result(saving_) && !reading_.valid()) take_saving();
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
    saved_ = with_unsaved();
    unsaved_.clear();
  } catch (const std::exception& error) {
    trouble_ = text_of(error);
  }
}

}  // namespace hopline::client
